"""A round of `moves`: Force moves first, then both blades at once."""

from typing import NamedTuple

from sheets.d6.fighter import Fighter, Pair
from sheets.d6.rounds import in_turn
from sheets.engine.chance import Chance
from sheets.games.moves import pools, resolve
from sheets.games.moves.legal import is_legal
from sheets.games.moves.pools import rules_of
from sheets.games.moves.resolve import Swing
from sheets.games.moves.schema import BladeMove
from sheets.games.moves.stance import next_round
from sheets.rules.caching import cached_per_rules


class Plan(NamedTuple):
    move: str = ""  # with none, a disarmed duelist picks the weapon up
    attempt: int = 0


def declares_first(a: Fighter, b: Fighter) -> Fighter | None:
    """Return who declares first, or None when they are level and declare in secret."""
    lead = pools.awareness(a).code.in_pips - pools.awareness(b).code.in_pips
    return (b if lead > 0 else a) if lead else None


def play_round(chance: Chance, a: Fighter, b: Fighter, plans: tuple[Plan, Plan]) -> Pair:
    picks_up = [who.disarmed and not plan.move for who, plan in zip((a, b), plans, strict=True)]
    if chance.listening and declares_first(a, b) is b:
        second, first = _declare(chance, b, plans[1]), _declare(chance, a, plans[0])
    else:
        first, second = _declare(chance, a, plans[0]), _declare(chance, b, plans[1])
    a, b = _force_moves(chance, a, b, (first, second))
    if not (a.out or b.out):
        a, b = chance.settle(_blade_moves, a, b, first.move, second.move)
    return _end(chance, a, picks_up[0]), _end(chance, b, picks_up[1])


def _declare(chance: Chance, me: Fighter, plan: Plan) -> Plan:
    if plan.move and is_legal(plan.move, me):
        chance.tell("{} declares {}.", me, rules_of(me).maneuvers[plan.move].name)
        return plan
    chance.tell("{} goes for the weapon." if me.disarmed and not plan.move else "{} makes no move.", me)
    return Plan()


def _force_moves(chance: Chance, a: Fighter, b: Fighter, plans: tuple[Plan, Plan]) -> Pair:
    moves = [rules_of(a).force_moves.get(plan.move) for plan in plans]
    if not any(moves):
        return a, b

    def turn(side: int, me: Fighter, foe: Fighter) -> Pair:
        move = moves[side]
        if not (move and me.can_attack):
            return me, foe
        return chance.settle(resolve.force_move, me, foe, move, move.attempts[plans[side].attempt])[1:]

    slower = declares_first(a, b)
    a_first = bool(moves[0]) if not all(moves) else chance.coin() if slower is None else slower is b
    return in_turn(a, b, a_first, turn)


@cached_per_rules
def _swing(me: Fighter, foe: Fighter, name: str) -> tuple[BladeMove | None, Swing | None]:
    move = rules_of(me).blade_moves.get(name)
    if move and me.can_attack and not me.disarmed and (swing := Swing.of(me, foe, move)).pool.rollable:
        return move, swing
    return None, None


def _blade_moves(chance: Chance, a: Fighter, b: Fighter, *names: str) -> Pair:
    (one, first), (other, second) = _swing(a, b, names[0]), _swing(b, a, names[1])
    if one and other and first and second:
        chance.tell("{} needs {}, and {} needs {}.", a, first.bands.cuts[0], b, second.bands.cuts[0])
        results = chance.settle(resolve.contest, first, second, rules_of(a).switches.who_lands == "higher-roll")
        _, a, b = chance.settle(resolve.finish_blade_move, a, b, one, results[0])
        _, b, a = chance.settle(resolve.finish_blade_move, b, a, other, results[1])
    elif one:
        _, a, b = resolve.blade_move_alone(chance, a, b, one)
    elif other:
        _, b, a = resolve.blade_move_alone(chance, b, a, other)
    return a, b


def _end(chance: Chance, me: Fighter, picks_up: bool) -> Fighter:
    if picks_up and me.can_attack:
        chance.tell("{} picks the weapon up.", me)
        me = me._replace(disarmed=False)
    return next_round(me)
