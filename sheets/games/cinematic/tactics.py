"""How each tactic plays a round of `cinematic`."""

from sheets.d6 import tactics
from sheets.d6.fighter import Fighter, Spend
from sheets.d6.system import Pair
from sheets.d6.tactics import BOLD, CAUTIOUS, PLAIN, SHREWD
from sheets.engine.chance import Chance
from sheets.engine.dice import Dice
from sheets.engine.exact import outcomes
from sheets.games.cinematic import strikes
from sheets.games.cinematic.base import Action
from sheets.games.cinematic.checks import Checks
from sheets.games.cinematic.effects import FullDodge, HighGround
from sheets.games.cinematic.feints import FeintDodge
from sheets.games.cinematic.forcing import Forcing
from sheets.games.cinematic.play import Plan, attack, play_round, rules_of
from sheets.games.cinematic.stance import stance, with_stance
from sheets.games.cinematic.strikes import DODGE, PARRY
from sheets.rules.caching import cached_per_rules

ABOUT = {
    PLAIN: "strikes whenever it wins initiative, parries, and spends no points",
    BOLD: "picks at random among the strike and the attacking maneuvers, and spends its points at once",
    CAUTIOUS: "mixes strikes with waiting, slipping away and high ground, and spends points to stay whole",
    SHREWD: "takes the maneuver, the defense and the points with the best exact odds",
}
Choice = tuple[Action | None, str]


def play_by_tactics(chance: Chance, pair: Pair) -> Pair:
    a, b = pair
    return play_round(chance, a, b, (plan(chance, a, b), plan(chance, b, a)))


def plan(chance: Chance, me: Fighter, foe: Fighter) -> Plan:
    strike = rules_of(me).strike
    if me.tactic == PLAIN:
        return Plan(None if me.disarmed else strike)
    lock = stance(me).lock
    losing_lock = bool(lock and lock.marker < 0)
    if me.tactic == SHREWD:
        return _shrewd(_simply(tactics.with_points(me)), _simply(tactics.without_points(foe)))._replace(
            breaks_off=losing_lock
        )
    gentle = me.tactic == CAUTIOUS
    liked = [each for each in _choices(me, foe) if _evasive(*each) == gentle] + (
        [(strike, ""), (None, "")] if gentle else []
    )
    action, way = (None, "") if me.disarmed else chance.pick(liked or [(strike, "")])
    dodges = gentle and strikes.defense_pool(me, DODGE).code.in_pips > strikes.defense_pool(me).code.in_pips
    counter = None if gentle else next(iter(_counters(me, foe)), None)
    return Plan(action, way, DODGE if dodges else PARRY, counter, gentle and losing_lock, tactics.usual_spend(me))


def _choices(me: Fighter, foe: Fighter) -> list[Choice]:
    actions = (each for each in rules_of(me).maneuvers.values() if not each.defends and each.allowed(me, foe))
    return [(each, way) for each in actions for way in each.ways() or [""]]


def _counters(me: Fighter, foe: Fighter) -> list[Action]:
    return [each for each in rules_of(me).maneuvers.values() if each.defends and each.allowed(me, foe)]


def _evasive(action: Action | None, way: str) -> bool:
    effects = (action.variants[way] if way else action).then if isinstance(action, Checks) else ()
    return isinstance(action, FeintDodge) or any(isinstance(each, FullDodge | HighGround) for each in effects)


def _simply(me: Fighter) -> Fighter:
    return with_stance(me, momentum=False, lock=None)


def _edge(me: Fighter) -> float:
    return 0.2 * stance(me).momentum + stance(me).cover / 7


def _attack(chance: Chance, me: Fighter, foe: Fighter, action: Action, way: str) -> Pair:
    return attack(chance, me, foe, action, way, Plan(None))


def _defend(chance: Chance, me: Fighter, foe: Fighter, mine: Plan) -> Pair:
    foe, me = attack(chance, foe, me, rules_of(me).strike, "", mine)
    return me, foe


def _attack_prospects(me: Fighter, foe: Fighter, action: Action | None, way: str) -> float:
    if action is None:
        return tactics.worth(me._replace(disarmed=False), foe, _edge)
    if not isinstance(action, Forcing):
        return tactics.prospects(me, foe, _attack, _edge, action, way)
    ends = _whole_lock(me, foe, action).items()
    return sum(
        p * q * tactics.worth(*after[1:], _edge)
        for end, p in ends
        for after, q in outcomes(action.finish, me, foe, end).items()
    )


@cached_per_rules
def _whole_lock(me: Fighter, foe: Fighter, forcing: Forcing) -> dict[str, float]:
    return forcing.whole_lock(me, foe)


@cached_per_rules
def _shrewd(me: Fighter, foe: Fighter) -> Plan:
    """Each choice is weighed alone, since it is not yet known who will attack."""
    bare = with_stance(tactics.without_points(me), was_parried=False)
    foe = with_stance(foe, was_parried=False, style=Dice())
    # A feint that hides a beat has a hundred times the paths of the others, so it is not weighed.
    choices = [each for each in _choices(me, foe) if each[1] not in me.rules.maneuvers or each[1] == "strike"]
    choices += [(None, "")] if me.disarmed else []
    action, way = tactics.best(choices or [(None, "")], lambda each: _attack_prospects(bare, foe, *each))
    defenses = [Plan(None, "", each) for each in (PARRY, DODGE)] + [
        Plan(None, counter=each) for each in _counters(me, foe)
    ]
    defense = tactics.best(defenses, lambda each: tactics.prospects(bare, foe, _defend, _edge, each))

    def either_way(spend: Spend) -> float:
        spent = with_stance(me, was_parried=False).spending(spend)
        attacking = tactics.prospects(spent, foe, _attack, _edge, rules_of(me).strike, "")
        return attacking + tactics.prospects(spent, foe, _defend, _edge, defense)

    return defense._replace(action=action, way=way, spend=tactics.best(tactics.spends(me), either_way))


def advice(me: Fighter, foe: Fighter) -> list[object]:
    chosen = _shrewd(tactics.without_points(me), tactics.without_points(foe))
    return [(chosen.action, chosen.way if getattr(chosen.action, "variants", None) else ""), (chosen.counter, "")]
