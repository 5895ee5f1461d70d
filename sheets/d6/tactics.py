"""What the tactics share: their names, and how they open a round."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, TypeVar

from sheets.d6.fighter import Fighter
from sheets.d6.pools import NO_POINTS, Spend, Use
from sheets.d6.power import may_raise, raise_power, raising
from sheets.d6.rounds import pay
from sheets.engine.chance import Chance

PLAIN, BOLD, CAUTIOUS, SHREWD = TACTICS = ("plain", "bold", "cautious", "shrewd")
SHREWD_PLAY = "takes whatever choice wins most often, and spends points when they help"
ALL_ALLOWED = 10  # Character Points; the rules' limits cut this down
_AS_GOOD = 0.001
Option = TypeVar("Option", bound=Hashable)


def usual_spend(me: Fighter, guards_with: Use = Use.DEFENSE) -> Spend:
    """`bold` spends all that it can on attack. `cautious` spends on staying whole, and a Force Point once hurt."""
    if me.tactic == BOLD:
        return Spend(True, ALL_ALLOWED, Use.ATTACK)
    if me.tactic == CAUTIOUS:
        return Spend(bool(me.wounds or me.dazed), ALL_ALLOWED, guards_with)
    return NO_POINTS


def best(options: Iterable[Option], score: Callable[[Option], float]) -> Option:
    """Return the first of the best. A later option must be better by more than the error of a rough solution."""
    scores = {option: score(option) for option in options}
    top = max(scores.values())
    return next(option for option, each in scores.items() if each >= top - _AS_GOOD)


class RoundOpening(NamedTuple):
    """What a duelist commits to as a round opens."""

    spend: Spend = NO_POINTS
    raises: bool = False


def usual_opening(me: Fighter, guards_with: Use = Use.DEFENSE) -> RoundOpening:
    """Try to raise the power when both rolls together have an even chance."""
    spend = usual_spend(me, guards_with)
    return RoundOpening(spend, may_raise(me) and raising(me.spending(spend)).success >= 0.5 - 1e-9)


def open_round(chance: Chance, me: Fighter, opening: RoundOpening) -> Fighter:
    me = pay(chance, me, opening.spend)
    return raise_power(chance, me) if opening.raises else me
