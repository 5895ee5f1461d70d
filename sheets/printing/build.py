"""Many documents at once, on every core."""

import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import NamedTuple

from sheets.loading.problems import MachineFault
from sheets.printing.documents import Document
from sheets.printing.look import Look
from sheets.printing.press import Printed, press
from sheets.printing.recipe import Recipe

MOST_WORKERS = 4
_SLOW = ("book", "balance", "compare", "tables")


class Job(NamedTuple):
    file: Path
    source: Document | Recipe
    look: Look


def _press(source: Document | Recipe, look: Look, form: str) -> Printed:
    return press(source.document() if isinstance(source, Recipe) else source, look, form)


def press_all(jobs: Sequence[Job], form: str) -> Iterator[Printed]:
    """In the order of the jobs."""
    workers = min(os.cpu_count() or 1, MOST_WORKERS, len(jobs))
    if workers < 2 or not isinstance(jobs[0].source, Recipe):
        yield from (_press(job.source, job.look, form) for job in jobs)
        return
    # Ctrl-C is the parent's to answer.
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        # The slow ones start first, so that no core is left alone with one at the end.
        order = sorted(range(len(jobs)), key=lambda n: getattr(jobs[n].source, "kind", "") not in _SLOW)
        futures = {n: pool.submit(_press, jobs[n].source, jobs[n].look, form) for n in order}
        for number in range(len(jobs)):
            yield futures.pop(number).result()
    except BrokenProcessPool:
        raise MachineFault(
            "a printing process was stopped", "The computer may be short of memory. Try again."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)
