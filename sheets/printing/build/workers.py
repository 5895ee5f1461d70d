"""Many documents at once, on every core."""

import multiprocessing
import os
import signal
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sheets.loading.problems import MachineFault, Report
from sheets.printing.build.cache import Cache
from sheets.printing.build.plan import Job
from sheets.printing.press.run import Printed, press
from sheets.rules.memory import remember_in
from sheets.validation.checked import Checked

MOST_WORKERS = 4
# The slow ones start early, so that no core is left alone with one at the end. A book reuses the tables' duels.
_FIRST = ("balance", "tables", "book")


class Made(NamedTuple):
    job: Job
    printed: Printed
    sources: str  # as the worker read them, in case a file was saved meanwhile
    stamp: str


def make_all(jobs: Sequence[Job], form: str, kept: Cache) -> Iterator[Made]:
    """As each is finished."""
    if not jobs:
        return
    scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)  # workers are stopped, and cannot tidy up
    pool = ProcessPoolExecutor(
        min(_cores(), MOST_WORKERS, len(jobs)), initializer=_start, initargs=(kept, scratch.name)
    )
    try:
        order = sorted(jobs, key=lambda job: (*_FIRST, job.recipe.kind).index(job.recipe.kind))
        for future in as_completed([pool.submit(_make, job, form) for job in order]):
            yield future.result()
    except BrokenProcessPool:
        hint = "The computer may be short of memory. No file was changed; try again."
        raise MachineFault("a printing process was stopped", hint) from None
    finally:
        for worker in multiprocessing.active_children():  # after Ctrl-C or a fault, one may be deep in a book
            worker.terminate()
        pool.shutdown(cancel_futures=True)
        scratch.cleanup()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start(kept: Cache, scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
    tempfile.tempdir = scratch
    remember_in(kept)


def _make(job: Job, form: str) -> Made:
    checked = _checked(job.recipe.group, job.recipe.wild_die)
    sources, document = job.recipe.sources(checked), job.recipe.document(checked)
    return Made(job, press(document, job.look, form), sources, document.stamp)


@cache
def _checked(group: Path | None, wild_die: str | None) -> Checked:
    return Checked(group, Report(), wild_die)
