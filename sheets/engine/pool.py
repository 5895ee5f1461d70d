"""A pool of dice that remembers how it was made, so that a page can show its working."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple

from sheets.engine.dice import Dice, add
from sheets.engine.roll import SIDES, Roll, WildDie


class Kind(IntEnum):
    OWN = auto()  # a character's own dice, which a multiplier multiplies
    EXTRA = auto()  # a weapon, armor, a bonus or a penalty
    FLAT = auto()  # points on the total, which never carry into dice


class Part(NamedTuple):
    label: str
    code: Dice
    kind: Kind = Kind.EXTRA


@lru_cache(maxsize=1024)
def flat(label: str, points: int) -> Part:
    return Part(label, Dice(0, points), Kind.FLAT)


@dataclass(frozen=True, eq=False)
class Pool:
    parts: tuple[Part, ...]
    wild: WildDie = WildDie.NONE
    carry: bool = True
    times: int = 1
    bought: int = 0
    who: str = ""
    what: str = ""
    sides: int = SIDES

    @cached_property
    def code(self) -> Dice:
        own, extra, points = ([part.code for part in self.parts if part.kind is kind] for kind in Kind)
        if self.times == 1:
            return add([add(own + extra, carry=self.carry), *points], carry=False)
        multiplied = add(own, carry=self.carry).times(self.times)
        return add([multiplied, add(extra, carry=self.carry), *points], carry=False)

    @cached_property
    def roll(self) -> Roll:
        return Roll(self.code.dice, self.code.pips, self.wild, self.bought, self.sides)

    @cached_property
    def rollable(self) -> bool:
        return self.code.dice >= 1

    @property
    def working(self) -> str:
        """List the parts, as in "lightsaber 7D+2, Sense 4D+2, actions −1D"."""
        parts = [part for index, part in enumerate(self.parts) if part.code or not index]
        return ", ".join(self._show(part, first=not index) for index, part in enumerate(parts))

    def _show(self, part: Part, first: bool) -> str:
        own = part.kind is Kind.OWN
        code = str(part.code) if own or first else part.code.signed
        times = f" ×{self.times}" if own and self.times != 1 else ""
        return f"{part.label} {code}{times}".strip().replace(" ", "\N{NO-BREAK SPACE}")

    def __str__(self) -> str:
        return str(self.code) if self.rollable else "no roll"


@lru_cache(maxsize=1024)
def fixed(total: int) -> Pool:
    """Return a total that is already known, where a pool is expected: one die with one face."""
    return Pool((Part("", Dice(1, total - 1)),), sides=1)
