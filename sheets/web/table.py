"""What the app keeps while it runs: the group that is open, its secret, and its workers."""

import secrets
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from multiprocessing import get_context
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

from flask import abort, current_app, request

from sheets.files.library import id_of
from sheets.problems import UsageError
from sheets.web import jobs
from sheets.workspace import Workspace

Result = TypeVar("Result")


def _worker() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, get_context("spawn"), jobs.start)


@dataclass
class Table:
    folder: Path
    token: str = field(default_factory=secrets.token_urlsafe)
    saving: Lock = field(default_factory=Lock)
    quick: ProcessPoolExecutor = field(default_factory=_worker)  # for the page beside a form
    slow: ProcessPoolExecutor = field(default_factory=_worker)

    def run(self, job: Callable[..., Result], *args: Any, quick: bool = False) -> Result:
        return (self.quick if quick else self.slow).submit(job, self.folder, *args).result()

    def close(self) -> None:
        for worker in (self.quick, self.slow):
            worker.shutdown(wait=False, cancel_futures=True)


def table() -> Table:
    found: Table = current_app.extensions["table"]
    return found


def workspace() -> Workspace:
    return Workspace(table().folder)


def group_folder() -> Path:
    if not (folder := workspace().library.folder):
        raise UsageError("the bundled library cannot be changed", "Start a group first, and make it there.")
    return folder


def file_of(kind: str, name: str) -> Path:
    """The browser names things only by id, so it can never reach a file of its own choosing."""
    return workspace().library.files(kind).get(name) or abort(404)


def chosen_rules() -> str:
    opened, name = workspace(), request.values.get("rules") or request.cookies.get("rules")
    return name if name and name in opened.library.files("rules") else id_of(opened.rules_file(None))
