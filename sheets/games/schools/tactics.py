"""How each tactic plays a round of `schools`."""

from functools import lru_cache

from sheets.d6 import tactics
from sheets.d6.fighter import NO_POINTS, Fighter, Spend
from sheets.d6.rules import AnyManeuver
from sheets.d6.system import Pair
from sheets.d6.tactics import BOLD, CAUTIOUS, PLAIN, SHREWD
from sheets.engine.chance import Chance
from sheets.engine.exact import branches, outcomes
from sheets.engine.pool import Pool
from sheets.engine.readings import Bands
from sheets.engine.roll import Roll
from sheets.games.schools import pools, resolve
from sheets.games.schools.play import Player, play_round
from sheets.games.schools.pools import stance, with_stance
from sheets.games.schools.resolve import Answer
from sheets.games.schools.schema import CLOSE, RANGES, Attack, Defense, Disarm, Dodge, Feint
from sheets.games.schools.training import training
from sheets.games.schools.trials import usual_attack, usual_defense
from sheets.rules.caching import cached_per_rules

ABOUT = {
    PLAIN: "steps toward its best range, slashes and parries, and spends no points",
    BOLD: "feints, takes the quickest attack, presses in after a parry, and spends its points at once",
    CAUTIOUS: "disarms, dodges when a parry would be late, buys a late defense, and spends points to stay whole",
    SHREWD: "takes the attack, the defense, the feint and the points with the best exact odds",
}


def play_by_tactics(chance: Chance, pair: Pair) -> Pair:
    a, b = pair
    return play_round(chance, a, b, (PLAYERS[a.tactic], PLAYERS[b.tactic]))


def _known(me: Fighter, kind: type[AnyManeuver]) -> list[AnyManeuver]:
    return [each for each in training(me.duelist).lessons if isinstance(each, kind)]


def _reach(me: Fighter, step: int) -> float:
    points = pools.reach(me, step)
    return -99 if points is None else points


def _can_attack(me: Fighter) -> bool:
    return pools.reach(me, stance(me).range) is not None


class Plain:
    def spend(self, me: Fighter, foe: Fighter) -> Spend:
        return tactics.usual_spend(me)

    def feint(self, me: Fighter, foe: Fighter) -> Feint | None:
        return None

    def move_to(self, me: Fighter, foe: Fighter) -> int:
        return _toward_best_range(me, foe)

    def attack(self, me: Fighter, foe: Fighter, lead: int) -> Attack | None:
        return usual_attack(me) if _can_attack(me) else None

    def answer(self, me: Fighter, foe: Fighter, attack: Attack, gap: int) -> Answer:
        return Answer(usual_defense(me))


class Bold(Plain):
    def feint(self, me: Fighter, foe: Fighter) -> Feint | None:
        return next(iter(_known(me, Feint)), None)

    def move_to(self, me: Fighter, foe: Fighter) -> int:
        """Go all the way, even when that takes an action."""
        return max(range(len(RANGES)), key=lambda step: (_reach(me, step), -abs(step - stance(me).range)))

    def attack(self, me: Fighter, foe: Fighter, lead: int) -> Attack | None:
        strikes: list[Attack] = [
            each for each in _known(me, Attack) if not isinstance(each, Disarm) and _can_attack(me)
        ]
        return max(strikes, key=lambda each: pools.attack_initiative(me, each), default=None)

    def answer(self, me: Fighter, foe: Fighter, attack: Attack, gap: int) -> Answer:
        return _and_move(me, foe, Answer(usual_defense(me)))


class Cautious(Plain):
    def attack(self, me: Fighter, foe: Fighter, lead: int) -> Attack | None:
        disarms: list[Attack] = [each for each in _known(me, Attack) if isinstance(each, Disarm) and foe.weapon.armed]
        return disarms[0] if disarms and _can_attack(me) else super().attack(me, foe, lead)

    def answer(self, me: Fighter, foe: Fighter, attack: Attack, gap: int) -> Answer:
        usual = usual_defense(me)
        in_time: list[Defense] = [each for each in _known(me, Defense) if each.in_time(gap)]
        if in_time and (usual not in in_time or not me.weapon.armed):
            return Answer(in_time[-1], moves=isinstance(in_time[-1], Dodge))
        return Answer(usual, force_point=not in_time and _can_buy(me))


class Shrewd(Plain):
    """It weighs attacks and defenses by the chance that each lands, given the Perception rolls."""

    def spend(self, me: Fighter, foe: Fighter) -> Spend:
        if not (me.force_points or me.character_points):
            return NO_POINTS
        return _best_spend(tactics.with_points(me), tactics.without_points(foe))

    def feint(self, me: Fighter, foe: Fighter) -> Feint | None:
        return _best_feint(tactics.without_points(me), tactics.without_points(foe))

    def move_to(self, me: Fighter, foe: Fighter) -> int:
        return _best_step(me, foe)

    def attack(self, me: Fighter, foe: Fighter, lead: int) -> Attack | None:
        return _best_attack(_seen(me), _seen(foe), lead) if _can_attack(me) else None

    def answer(self, me: Fighter, foe: Fighter, attack: Attack, gap: int) -> Answer:
        return _best_answer(tactics.with_points(me), _seen(foe), attack, gap)


PLAYERS: dict[str, Player] = {PLAIN: Plain(), BOLD: Bold(), CAUTIOUS: Cautious(), SHREWD: Shrewd()}
_seen = tactics.without_points


def _can_buy(me: Fighter) -> bool:
    return bool(me.force_points) and me.spend == NO_POINTS


def _and_move(me: Fighter, foe: Fighter, answer: Answer) -> Answer:
    """Take the change of range if it suits this weapon better than theirs."""
    if answer.defense is None:
        return answer
    now = 0 if pools.has_knife(foe) else CLOSE
    then = resolve.range_after(answer.defense, now)
    better = _reach(me, then) - _reach(foe, then) > _reach(me, now) - _reach(foe, now)
    return answer._replace(moves=better and pools.reach(me, then) is not None)


def _lands(ready: resolve.Clash | None, gap: int) -> float:
    if not (ready and ready.attack.rollable):
        return 0
    number, theirs = ready.target(gap)
    return _meets(ready.attack.roll, theirs.roll, number, ready.fumble)


@lru_cache(maxsize=65536)
def _meets(mine: Roll, theirs: Roll, number: int, fumble: int | None) -> float:
    return sum(chance for band, chance in branches(Bands((number,), fumble), mine, theirs) if band > 0)


@cached_per_rules
def _clashes(me: Fighter, foe: Fighter, attack: Attack) -> list[tuple[resolve.Clash | None, Defense | None]]:
    defenses: list[Defense | None] = [
        each for each in _known(me, Defense) if me.weapon.armed or isinstance(each, Dodge)
    ]
    return [(resolve.clash(foe, me, attack, each), each) for each in defenses or [None]]


@cached_per_rules
def _stopped_best(me: Fighter, foe: Fighter, attack: Attack, gap: int) -> tuple[float, Defense | None]:
    """Return the least chance that the foe's attack can be held to, and by which defense."""
    risks = [(_lands(ready, gap), each) for ready, each in _clashes(me, foe, attack)]
    return min(risks, key=lambda each: round(each[0], 9))


@cached_per_rules
def _best_answer(me: Fighter, foe: Fighter, attack: Attack, gap: int) -> Answer:
    risk, defense = _stopped_best(me, foe, attack, gap)
    usual = usual_defense(me)
    if _can_buy(me) and usual and usual.initiative < gap:
        bought = _lands(resolve.clash(foe, me.spending(Spend(force_point=True)), attack, usual), gap)
        if bought < risk - _FORCE_POINT_IS_WORTH:
            return _and_move(me, foe, Answer(usual, force_point=True))
    return _and_move(me, foe, Answer(defense))


_FORCE_POINT_IS_WORTH = 0.15  # in chance of being hit
_DISARM_IS_WORTH = 0.45  # of a hit with the blade


def _exchange_score(me: Fighter, foe: Fighter, attack: Attack, lead: int) -> float:
    """Return the chance to land first, less the chance to be hit first, against the foe's plain attack."""
    me = with_stance(me, exposed=attack.parries) if attack.parries else me
    mine, theirs = pools.attack_initiative(me, attack), usual_attack(foe)
    hit = _stopped_best(foe, me, attack, lead + mine)[0]
    gain = (_DISARM_IS_WORTH if foe.weapon.armed else 0) if isinstance(attack, Disarm) else 1
    if theirs is None or foe.disarmed:
        return gain * hit
    reply = pools.attack_initiative(foe, theirs)
    risk, ahead = _stopped_best(me, foe, theirs, reply - lead)[0], lead + mine - reply
    return gain * hit * (1 - risk * (ahead < 0)) - risk * (1 - hit * (ahead > 0))


@cached_per_rules
def _best_attack(me: Fighter, foe: Fighter, lead: int) -> Attack | None:
    attacks: list[Attack] = _known(me, Attack)
    return tactics.best(attacks, lambda each: _exchange_score(me, foe, each, lead)) if attacks else None


@cached_per_rules
def _best_feint(me: Fighter, foe: Fighter) -> Feint | None:
    """Return one that gains initiative on average."""
    known: list[Feint] = _known(me, Feint)
    return next(
        (each for each in known if _mean_gain(pools.feint_pool(me, each), foe.reflex("perception"), each) > 0.05), None
    )


def _mean_gain(mine: Pool, theirs: Pool, feint: Feint) -> float:
    return sum(gain * chance for gain, chance in outcomes(resolve.feint, mine, theirs, feint).items())


@cached_per_rules
def _best_spend(me: Fighter, foe: Fighter) -> Spend:
    attack = usual_attack(me) or pools.rules_of(me).strikes[0]
    me, foe = resolve.at_range(me, foe, CLOSE)

    def score(spend: Spend) -> float:
        spent = me.spending(spend)
        leads = outcomes(Chance.margin, spent.initiative(), foe.initiative(), -15, 15)
        cost = tactics.worth(me, foe) - tactics.worth(spent, foe)
        return sum(chance * _exchange_score(spent, foe, attack, lead) for lead, chance in leads.items()) / 2 - cost / 2

    return tactics.best(tactics.spends(me), score)


@cached_per_rules
def _toward_best_range(me: Fighter, foe: Fighter) -> int:
    now, free = stance(me).range, pools.rules_of(me).movement.free_steps
    wanted = max(range(len(RANGES)), key=lambda step: (_reach(me, step), -abs(step - now)))
    return max(now - free, min(now + free, wanted))


@cached_per_rules
def _best_step(me: Fighter, foe: Fighter) -> int:
    now, free = stance(me).range, pools.rules_of(me).movement.free_steps
    steps = range(max(now - free, 0), min(now + free, len(RANGES) - 1) + 1)
    return max(
        steps,
        key=lambda step: (
            pools.reach(me, step) is not None,
            _reach(me, step) - _reach(foe, step),
            -abs(step - now),
        ),
    )


def advice(me: Fighter, foe: Fighter) -> list[object]:
    me, foe = resolve.at_range(_seen(me), _seen(foe), CLOSE)
    theirs = usual_attack(foe)
    defense = _best_answer(me, foe, theirs, 0).defense if theirs else None
    return [_best_attack(me, foe, 0), defense, _best_feint(me, foe)]
