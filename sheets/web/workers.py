"""Work is done in other processes, so that a slow page or a group's template never holds up the app."""

import gc
import multiprocessing
import os
import secrets
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from multiprocessing.connection import wait
from queue import LifoQueue
from typing import Any

from sheets.problems import FileError, Refusal, SystemFailure, UsageError

_PROGRESS, _DONE, _FAILED = "progress", "done", "failed"
_LOOK_EVERY = 0.2  # seconds, for whether a job is still wanted
_UNWANTED = ("this was stopped, because something newer was asked for", "Ask for it again.")


@dataclass
class Job:
    task: Callable[..., Any]  # takes a function to tell its progress to, and then the arguments
    arguments: tuple[Any, ...]
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    progress: float = 0
    wanted: bool = True
    result: Future[Any] = field(default_factory=Future)


class Workers:
    def __init__(self, count: int, yielding: bool = False) -> None:
        """Workers that are `yielding` give way to the others when the computer is busy."""
        self._all, self._threads = [_Worker(yielding) for _ in range(count)], ThreadPoolExecutor(count)
        self._idle = LifoQueue[_Worker]()  # The last one used has the most in memory, and the rest may never start.
        for each in self._all:
            self._idle.put(each)

    def start(self, task: Callable[..., Any], *arguments: Any) -> Job:
        job = Job(task, arguments)
        job.result = self._threads.submit(self._do, job)
        return job

    def run(self, task: Callable[..., Any], *arguments: Any) -> Any:
        return self.start(task, *arguments).result.result()

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for each in self._all:
            each.stop()

    def _do(self, job: Job) -> Any:
        worker = self._idle.get()
        try:
            return worker.do(job)
        finally:
            self._idle.put(worker)


class _Worker:
    def __init__(self, yielding: bool) -> None:
        self._yielding = yielding
        self._process: Any = None
        self._pipe: Any = None

    def do(self, job: Job) -> Any:
        if not job.wanted:
            raise UsageError(*_UNWANTED)
        if not (self._process and self._process.is_alive()):
            context = multiprocessing.get_context("spawn")  # A fork would copy the server's threads in mid-step.
            self._pipe, theirs = context.Pipe()
            self._process = context.Process(target=_serve, args=(theirs, self._yielding))
            self._process.start()
            theirs.close()
        try:
            kind, value = self._answer_to(job)
        except (EOFError, OSError):
            self._process.join()
            raise SystemFailure("the work was stopped", "The computer may be short of memory. Try again.") from None
        if kind == _FAILED:
            raise value
        return value

    def _answer_to(self, job: Job) -> tuple[str, Any]:
        self._pipe.send((job.task, job.arguments))
        told = False
        while True:
            if not (job.wanted or told):
                self._pipe.send(None)
                told = True
            if self._pipe.poll(_LOOK_EVERY):
                kind, value = self._pipe.recv()
                if kind != _PROGRESS:
                    return kind, value
                job.progress = value

    def stop(self) -> None:
        if self._process:
            self._process.terminate()


def _serve(pipe: Any, yielding: bool) -> None:
    def progress(share: float) -> None:
        if pipe.poll():  # The only thing sent in mid-job is the word to stop.
            raise UsageError(*_UNWANTED)
        pipe.send((_PROGRESS, share))

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The app itself answers Ctrl-C.
    gc.set_threshold(200_000, 20, 100)
    threading.Thread(target=_end_with_the_app, daemon=True).start()
    if yielding and hasattr(os, "nice"):
        os.nice(10)
    try:
        while True:
            if asked := pipe.recv():
                pipe.send(_outcome(asked[0], progress, *asked[1]))
    except (EOFError, OSError):
        return


def _outcome(task: Callable[..., Any], *arguments: Any) -> tuple[str, Any]:
    try:
        return _DONE, task(*arguments)
    except (FileError, Refusal, OSError) as error:
        return _FAILED, error
    except Exception as error:  # It may be of a kind that cannot be sent between processes.
        return _FAILED, RuntimeError(traceback.format_exc() if os.environ.get("SHEETS_DEBUG") else repr(error))


def _end_with_the_app() -> None:
    if app := multiprocessing.parent_process():
        wait([app.sentinel])
        os._exit(0)
