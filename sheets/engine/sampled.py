"""Luck for a simulation: each reading is drawn at once from its exact odds, which is quicker than throwing dice."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate

from sheets.engine.chance import NOBODY
from sheets.engine.exact import branches
from sheets.engine.pool import Pool
from sheets.engine.readings import Reading
from sheets.engine.roll import Roll
from sheets.engine.seeded import Seeded


class Sampled(Seeded):
    def read(self, reading: Reading, first: Pool, second: Pool = NOBODY, again: int | None = None) -> int:
        answers, steps = _ladder(reading, first.roll, second.roll, again)
        return answers[bisect_right(steps, self._random.random())]


@lru_cache(maxsize=16384)
def _ladder(reading: Reading, first: Roll, second: Roll, again: int | None) -> tuple[list[int], list[float]]:
    found = branches(reading, first, second, again)
    return [answer for answer, _ in found], list(accumulate(chance for _, chance in found))[:-1]
