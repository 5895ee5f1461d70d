"""How each tactic plays a round of `moves`."""

from sheets.d6 import tactics
from sheets.d6.fighter import Fighter, Use
from sheets.d6.system import Pair
from sheets.d6.tactics import BOLD, CAUTIOUS, PLAIN, SHREWD
from sheets.engine.chance import Chance
from sheets.games.moves.effects import Guard, GuardByMargin
from sheets.games.moves.legal import legal_moves
from sheets.games.moves.play import Plan, declares_first, play_round
from sheets.games.moves.pools import rules_of
from sheets.games.moves.schema import BladeMove, ForceMove, Move, MovesRules
from sheets.games.moves.stance import stance
from sheets.games.moves.trials import force_trial, trial
from sheets.rules.caching import cached_per_rules

ABOUT = {
    PLAIN: "takes the easiest legal blade move that deals damage, and spends no points",
    BOLD: "picks at random among the harmful moves that it makes one time in three, and spends its points at once",
    CAUTIOUS: "mixes the easiest move with those that disarm, drive back or guard, and spends points to stay whole",
    SHREWD: "takes the move and the points with the best exact odds for the round",
}
_WORTH_TRYING = 1 / 3


def play_by_tactics(chance: Chance, pair: Pair) -> Pair:
    a, b = pair
    if a.tactic == b.tactic == PLAIN:
        return play_round(chance, a, b, (plain(a), plain(b)))
    first = declares_first(a, b)
    if first is b:
        theirs = plan(chance, b, a, None)
        return play_round(chance, a, b, (plan(chance, a, b, theirs), theirs))
    mine = plan(chance, a, b, None)
    return play_round(chance, a, b, (mine, plan(chance, b, a, mine if first else None)))


@cached_per_rules
def plain(me: Fighter) -> Plan:
    blades = rules_of(me).blade_moves
    damaging = [name for name in legal_moves(me) if name in blades and blades[name].damaging]
    return Plan(min(damaging, key=lambda name: blades[name].modifier, default=""))


def plan(chance: Chance, me: Fighter, foe: Fighter, declared: Plan | None) -> Plan:
    if me.tactic == PLAIN:
        return plain(me)
    if me.tactic == SHREWD:
        theirs = Plan(*declared[:2]) if declared else plain(foe)
        return _shrewd(tactics.with_points(me), _unbound(tactics.without_points(foe)), theirs)
    spend = tactics.usual_spend(me, Use.RESISTANCE)
    return chance.pick(_by_temper(me.spending(spend), tactics.without_points(foe)))._replace(spend=spend)


def _options(me: Fighter) -> list[Plan]:
    rules = rules_of(me)
    ways = {name: len(move.attempts) for name, move in rules.force_moves.items()}
    return [Plan(name, attempt) for name in legal_moves(me) for attempt in range(ways.get(name, 1))]


def _chance(me: Fighter, foe: Fighter, option: Plan) -> float:
    move = rules_of(me).maneuvers[option.move]
    if isinstance(move, ForceMove):
        return force_trial(move, move.attempts[option.attempt], me, foe).success
    return trial(move, me, foe).success


def _harms(move: Move) -> bool:
    if isinstance(move, ForceMove):
        return bool(move.opponent) or any(each.damage != "none" for each in move.attempts)
    return isinstance(move, BladeMove) and move.damaging


def _guards(move: Move) -> bool:
    return not _harms(move) or any(isinstance(each, Guard | GuardByMargin) for each in move.you)


@cached_per_rules
def _by_temper(me: Fighter, foe: Fighter) -> list[Plan]:
    suits, moves = _harms if me.tactic == BOLD else _guards, rules_of(me).maneuvers
    liked = [each for each in _options(me) if suits(moves[each.move]) and _chance(me, foe, each) >= _WORTH_TRYING]
    return liked if liked and me.tactic == BOLD and not me.disarmed else [plain(me), *liked]


def _unbound(me: Fighter) -> Fighter:
    """Drop the limits that have already narrowed the choice, so that more positions are alike."""
    old = stance(me)
    return me._replace(stance=old._replace(now=old.now._replace(barred=frozenset(), hurt=True)))


@cached_per_rules
def _easiest(rules: MovesRules, barred: frozenset[str]) -> int:
    usable = (
        move.modifier
        for name, move in rules.blade_moves.items()
        if move.damaging and not move.requires and name not in barred
    )
    return min(usable, default=20)


def _edge(me: Fighter) -> float:
    """Guard, and the easiest move left, each help one half of a round; a Dark Side Point is dear."""
    now = stance(me).now
    return (min(now.guard, 15) - _easiest(rules_of(me), now.barred)) / 10 - stance(me).dark_side_points


@cached_per_rules
def _shrewd(me: Fighter, foe: Fighter, theirs: Plan) -> Plan:
    options = _options(me)
    options = [Plan(), *options] if me.disarmed or not options else options
    me = _unbound(me)

    def score(mine: Plan) -> float:
        return tactics.prospects(me, foe, play_round, _edge, (mine, theirs))

    usual = tactics.best(options, score)
    spends = tactics.spends(me, Use.RESISTANCE)
    # A Force Point changes which move is best; a few bought dice seldom do.
    blades = [each for each in options if each.move in rules_of(me).blade_moves] or [usual]
    return tactics.best(
        (each._replace(spend=spend) for spend in spends for each in (blades if spend.force_point else [usual])), score
    )


def advice(me: Fighter, foe: Fighter) -> list[object]:
    chosen = _shrewd(tactics.without_points(me), _unbound(tactics.without_points(foe)), plain(foe))
    move = rules_of(me).maneuvers.get(chosen.move)
    return [move.attempts[chosen.attempt] if isinstance(move, ForceMove) else move]
