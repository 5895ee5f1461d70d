"""What each document was last made from, so that a build makes only what has changed."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sheets.render.options import Deck
from sheets.render.weasy import can_print, system_libraries
from sheets.workspace.build.plan import Job
from sheets.workspace.build.workers import Made
from sheets.workspace.cache import Cache, digest
from sheets.workspace.output import named


def is_fresh(job: Job, kept: Cache) -> bool:
    entry = kept.get(_name(job.file, kept))
    if not entry or entry["key"] != _key(job, job.sources):
        return False
    files = {named(job.file, ending): was for ending, was in entry["files"].items()}
    return all(file.is_file() and digest(file.read_bytes()) == was for file, was in files.items())


def left_over(jobs: Sequence[Job], kept: Cache) -> list[Path]:
    """Return what an earlier build made, and this one does not: the sheet of a character who is gone, say."""
    planned = {job.file for job in jobs}
    there = (file for suffix in {file.suffix for file in planned} for file in kept.output.rglob(f"*{suffix}"))
    return sorted(file for file in there if file not in planned and kept.get(_name(file, kept)))


def last_stamp(job: Job, kept: Cache) -> str:
    return str((kept.get(_name(job.file, kept)) or {}).get("stamp", ""))


def record(made: Made, kept: Cache) -> None:
    # Warnings are to be told every time, and the computer's own fonts can change without our knowing.
    lasting = not (made.printed.warnings or made.printed.system_fonts)
    files = {ending: digest(data) for ending, data in made.printed.files.items()}
    entry = {"key": _key(made.job, made.sources) if lasting else "", "files": files, "stamp": made.stamp}
    kept.put(_name(made.job.file, kept), entry)


def _name(file: Path, kept: Cache) -> str:
    return file.relative_to(kept.output).as_posix()


def _key(job: Job, sources: str) -> str:
    deck = job.options.deck if job.request.document == "cards" else None
    return digest((sources, replace(job.options, folder=None, deck=Deck()), deck, can_print() and system_libraries()))
