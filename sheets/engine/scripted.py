"""Dice that fall as a worked example says."""

from collections.abc import Iterable

from sheets.engine.pool import Pool
from sheets.engine.roll import Throw
from sheets.engine.seeded import Seeded


class OutOfRolls(Exception):
    """Its argument is the pool that play asked for."""


class Scripted(Seeded):
    """Gives these totals in order, and remembers the pools that were asked for."""

    def __init__(self, totals: Iterable[int]) -> None:
        super().__init__(0)
        self.totals, self.asked = list(totals), list[str]()

    def throw(self, pool: Pool) -> Throw:
        if not pool.rollable or pool.roll.sides == 1:
            return super().throw(pool)
        if not self.totals:
            raise OutOfRolls(pool)
        self.asked.append(str(pool))
        return Throw(pips=self.totals.pop(0))
