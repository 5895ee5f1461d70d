"""What tactics share: when points are spent, and how `shrewd` weighs a choice."""

import math
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from sheets.d6.blows import Exchange
from sheets.d6.duelist import Duelist
from sheets.d6.fighter import NO_POINTS, Fighter, Spend, Use
from sheets.d6.system import Pair
from sheets.engine.chance import Chance
from sheets.engine.dice import PIPS_PER_DIE
from sheets.engine.exact import outcomes
from sheets.rules.caching import cached_per_rules

PLAIN, BOLD, CAUTIOUS, SHREWD = TACTICS = ("plain", "bold", "cautious", "shrewd")
ALL_ALLOWED = 10  # Character Points; the rules' limits cut this down
Option = TypeVar("Option")
Edge = Callable[[Fighter], float]  # what a system's own state is worth to a duelist, in dice

# `shrewd` needs a score for a duel that is not over. These are rules of thumb, in dice of skill.
_ODDS_PER_DIE = 0.6
_STUN, _DISARMED, _FORCE_POINT, _CHARACTER_POINT = 0.6, 1.5, 0.8, 0.06


def usual_spend(me: Fighter, guards_with: Use = Use.DEFENSE) -> Spend:
    """`bold` spends all that it can on attack. `cautious` spends on staying whole, and a Force Point once hurt."""
    if me.tactic == BOLD:
        return Spend(True, ALL_ALLOWED, Use.ATTACK)
    if me.tactic == CAUTIOUS:
        return Spend(bool(me.wounds or me.dazed), ALL_ALLOWED, guards_with)
    return NO_POINTS


def spends(me: Fighter, guards_with: Use = Use.DEFENSE) -> list[Spend]:
    """Return the ways of spending that `shrewd` weighs."""
    bought = [Spend(False, ALL_ALLOWED, use) for use in (Use.ATTACK, guards_with) if me.character_points]
    return [NO_POINTS, *([Spend(force_point=True)] if me.force_points else []), *bought]


@cached_per_rules
def with_points(me: Fighter) -> Fighter:
    """Keep one round's worth of points, which is all that this round's choice depends on."""
    points = min(me.character_points, ALL_ALLOWED // 2)
    return me._replace(tactic=PLAIN, force_points=min(me.force_points, 1), character_points=points)


@cached_per_rules
def without_points(me: Fighter) -> Fighter:
    return me._replace(tactic=PLAIN, force_points=0, character_points=0)


def no_edge(me: Fighter) -> float:
    return 0


def worth(me: Fighter, foe: Fighter, edge: Edge = no_edge) -> float:
    """Score a position, from 0 for a lost duel to 1 for a won one."""
    if me.out or foe.out:
        return 0.5 if me.out and foe.out else float(bool(foe.out))
    lead = _strength(me) + edge(me) - _strength(foe) - edge(foe)
    return 0.5 + 0.5 * math.tanh(_ODDS_PER_DIE * lead / 2)


@cached_per_rules
def _skill(duelist: Duelist) -> float:
    fresh = Fighter.fresh(duelist)
    return fresh.roll(*fresh.attack_skills).code.in_pips / PIPS_PER_DIE


def _strength(me: Fighter) -> float:
    hurts = me.wounds + _STUN * me.stuns + _DISARMED * me.disarmed + 0.5 * (me.prone + me.busy + len(me.dazed))
    return _skill(me.duelist) - hurts + _FORCE_POINT * me.force_points + _CHARACTER_POINT * me.character_points


@cached_per_rules
def prospects(me: Fighter, foe: Fighter, play: Callable[..., Pair | Exchange], edge: Edge, *choice: Hashable) -> float:
    """Return the worth of where `play(chance, me, foe, *choice)` leads, averaged by its exact odds."""

    def pair(chance: Chance) -> Pair:
        result = play(chance, me, foe, *choice)
        return result[-2], result[-1]

    return sum(chance * worth(*after, edge) for after, chance in outcomes(pair).items())


def best(options: Iterable[Option], score: Callable[[Option], float]) -> Option:
    """Return the first of the best. Scores are rounded, so that a float's last digit decides nothing."""
    return max(options, key=lambda option: round(score(option), 9))
