"""Exact odds: replay a piece of play once for each way that its readings can fall."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Any, Concatenate

import numpy as np

from sheets.engine.chance import NOBODY, Arguments, Chance, Result
from sheets.engine.distribution import difference, distribution
from sheets.engine.pool import Pool
from sheets.engine.readings import Bands, Reading
from sheets.engine.roll import Roll

Branches = Sequence[tuple[Any, float]]


class OverBudget(Exception):
    """More paths than were allowed."""


class Exact:
    """Works out outcomes, remembers the parts that it has settled, and counts the paths that it has walked."""

    def __init__(self) -> None:
        self.paths = 0
        self.most_paths = math.inf
        self._settled: dict[Hashable, Branches] = {}

    def outcomes(
        self,
        play: Callable[Concatenate[Chance, Arguments], Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> dict[Result, float]:
        found: dict[Result, float] = defaultdict(float)
        walk = _Walk(self)
        while True:
            self.paths += 1
            if self.paths > self.most_paths:
                raise OverBudget
            result = play(walk, *args, **kwargs)
            found[result] += walk.weight
            if not walk.turn_to_next_path():
                return dict(found)

    def branches(self, reading: Reading, first: Roll, second: Roll, again: int | None) -> Branches:
        return branches(reading, first, second, again)

    def settled(self, play: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Branches:
        key = (play, args, *kwargs.items())
        branches = self._settled.get(key)
        if branches is None:
            branches = self._settled[key] = tuple(self.outcomes(play, *args, **kwargs).items())
        return branches


def outcomes(
    play: Callable[Concatenate[Chance, Arguments], Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
) -> dict[Result, float]:
    """Return each result that `play` can have, with its chance."""
    return Exact().outcomes(play, *args, **kwargs)


@lru_cache(maxsize=16384)
def branches(reading: Reading, first: Roll, second: Roll, again: int | None = None) -> Branches:
    """Return each answer that the reading can give, with its chance."""
    if isinstance(reading, Bands) and reading.fumble is None:
        margins, weights = difference(first, second)
        answers = reading(margins, 0)
    else:
        one, other = distribution(first), distribution(second)
        weights = np.outer(one.chances, other.chances)
        answers = np.broadcast_to(reading(one.totals[:, None], other.totals[None, :]), weights.shape).ravel()
    least = int(answers.min())
    chances = np.bincount(answers - least, weights.ravel())
    found = {index + least: chance for index, chance in enumerate(chances.tolist()) if chance}
    if again is not None:
        found.pop(again, None)
    whole = sum(found.values())
    return tuple((answer, chance / whole) for answer, chance in found.items())


class _Walk(Chance):
    """One path through the forks, which turns like an odometer. Play is pure, so a fork once met is met again."""

    def __init__(self, exact: Exact) -> None:
        self.weight = 1.0
        self._exact = exact
        self._forks: list[Branches] = []
        self._taken: list[int] = []
        self._depth = 0

    def read(self, reading: Reading, first: Pool, second: Pool = NOBODY, again: int | None = None) -> int:
        if self._depth == len(self._forks):
            self._add_fork(self._exact.branches(reading, first.roll, second.roll, again))
        answer: int = self._follow()
        return answer

    def settle(
        self,
        play: Callable[Concatenate[Chance, Arguments], Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        if self._depth == len(self._forks):
            self._add_fork(self._exact.settled(play, args, kwargs))
        result: Result = self._follow()
        return result

    def tell(self, sentence: str, *values: object) -> None:
        """Nobody listens to the odds."""

    def turn_to_next_path(self) -> bool:
        while self._forks and self._taken[-1] == len(self._forks[-1]) - 1:
            self._forks.pop()
            self._taken.pop()
        if not self._forks:
            return False
        self._taken[-1] += 1
        self._depth, self.weight = 0, 1.0
        return True

    def _add_fork(self, fork: Branches) -> None:
        self._forks.append(fork)
        self._taken.append(0)

    def _follow(self) -> Any:
        answer, chance = self._forks[self._depth][self._taken[self._depth]]
        self._depth += 1
        self.weight *= chance
        return answer
