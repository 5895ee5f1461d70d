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

MOST_WORKERS = 4


class Job(NamedTuple):
    file: Path
    document: Document


def press_all(jobs: Sequence[Job], look: Look, form: str) -> Iterator[Printed]:
    """In the order of the jobs."""
    workers = min(os.cpu_count() or 1, MOST_WORKERS, len(jobs))
    if workers < 2:
        yield from (press(job.document, look, form) for job in jobs)
        return
    # Ctrl-C is the parent's to answer.
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        for future in [pool.submit(press, job.document, look, form) for job in jobs]:
            yield future.result()
    except BrokenProcessPool:
        raise MachineFault(
            "a printing process was stopped", "The computer may be short of memory. Try again."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)
