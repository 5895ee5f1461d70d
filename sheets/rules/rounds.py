"""Who goes first, and taking turns."""

from collections.abc import Callable

from sheets.engine.chance import Chance
from sheets.rules.fighter import Fighter
from sheets.rules.system import Pair


def wins_initiative(chance: Chance, a: Fighter, b: Fighter) -> bool:
    won = chance.higher(a.initiative(), b.initiative())
    chance.tell("{} has the initiative.", a if won else b)
    return won


def in_turn(a: Fighter, b: Fighter, a_first: bool, turn: Callable[[int, Fighter, Fighter], Pair]) -> Pair:
    """Give each a turn, as `turn(side, me, foe)`, until one is out."""
    for side in (0, 1) if a_first else (1, 0):
        if a.out or b.out:
            break
        if side:
            b, a = turn(side, b, a)
        else:
            a, b = turn(side, a, b)
    return a, b
