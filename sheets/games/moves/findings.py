"""Searching `moves` for dead ends, and for moves that nobody can or would use."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from sheets.d6.findings import Finding, never_legal, outclassed
from sheets.d6.standard_fighter import USUAL_SKILL, standard_fighter
from sheets.engine.dice import Dice
from sheets.games.moves import pools
from sheets.games.moves.effects import DarkSidePoints, DropWeapon, Effect, Guard, Limit, TookDamage
from sheets.games.moves.legal import barred_by, dead_ends, legal_moves
from sheets.games.moves.schema import BladeMove, MovesRules


def findings(rules: MovesRules) -> Iterator[Finding]:
    for mine, theirs in dead_ends(rules):
        made, suffered = rules.maneuvers[mine].name, rules.maneuvers[theirs].name
        message = f"no blade move is legal after {made}, when hit by {suffered}"
        hint = "That duelist must use a Force move, or lose the action."
        yield Finding("note", "dead-end", (("maneuvers", mine), ("maneuvers", theirs)), message, hint)
    usable = _ever_legal(rules)
    for name in rules.maneuvers:
        if name not in usable:
            yield never_legal(rules, name, "no duelist can meet its needs and make it")
    for (worse, one), (better, other) in permutations(rules.blade_moves.items(), 2):
        open_as_often = _barring(rules, better) <= _barring(rules, worse)
        if open_as_often and _at_least(rules, other, one) and not _at_least(rules, one, other):
            yield outclassed(rules, worse, better)


def _ever_legal(rules: MovesRules) -> set[str]:
    fresh = standard_fighter(rules, USUAL_SKILL)
    states = [fresh, TookDamage().arrange(fresh)]
    found = {name for each in states for name in legal_moves(each)}
    effects = (effect for name in found for effect in (*rules.maneuvers[name].opponent, *rules.maneuvers[name].you))
    if any(isinstance(each, DropWeapon) for each in effects):
        found |= {name for each in states for name in legal_moves(each._replace(disarmed=True))}
    return found


def _barring(rules: MovesRules, name: str) -> set[tuple[str, int]]:
    """Return the effects that bar this move."""
    sides = (
        (key, side, effects)
        for key, move in rules.maneuvers.items()
        for side, effects in enumerate((move.you, move.opponent))
    )
    return {(key, side) for key, side, effects in sides if name in barred_by(effects, rules)}


def _at_least(rules: MovesRules, one: BladeMove, other: BladeMove) -> bool:
    """Say whether `one` is no worse than `other` in anything, for weak and strong duelists alike."""
    duelists = [
        standard_fighter(rules, USUAL_SKILL, scores=(("strength", Dice(s)), ("control", Dice(c))))
        for s in (1, 9)
        for c in (0, 9)
    ]
    damage = all(
        one.damaging * pools.damage_pool(me, one).code.in_pips
        >= other.damaging * pools.damage_pool(me, other).code.in_pips
        for me in duelists
    )
    return (
        damage
        and one.modifier <= other.modifier
        and one.gm_call == other.gm_call
        and {each.tag for each in one.requires} <= {each.tag for each in other.requires}
        and _costs(rules, one.opponent) >= _costs(rules, other.opponent)
        and _costs(rules, one.you) <= _costs(rules, other.you)
        and _guard(one.you) - _guard(one.opponent) >= _guard(other.you) - _guard(other.opponent)
    )


def _costs(rules: MovesRules, effects: Sequence[Effect]) -> set[object]:
    points = sum(each.dark_side_points for each in effects if isinstance(each, DarkSidePoints))
    return {
        *barred_by(effects, rules),
        *range(points),
        *(each.tag for each in effects if not isinstance(each, Limit | Guard)),
    }


def _guard(effects: Sequence[Effect]) -> int:
    return sum(each.guard.in_pips for each in effects if isinstance(each, Guard))
