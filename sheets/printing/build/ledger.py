"""What each document was last made from, so that a build makes only what has changed."""

from dataclasses import replace

from sheets.printing.build.cache import Cache, digest
from sheets.printing.build.plan import Job
from sheets.printing.build.workers import Made
from sheets.printing.look import Deck
from sheets.printing.output import named
from sheets.printing.press.pango import versions


def is_fresh(job: Job, kept: Cache) -> bool:
    entry = kept.get(_name(job, kept))
    if not entry or entry["key"] != _key(job, job.sources):
        return False
    files = {named(job.file, ending): was for ending, was in entry["files"].items()}
    return all(file.is_file() and digest(file.read_bytes()) == was for file, was in files.items())


def last_stamp(job: Job, kept: Cache) -> str:
    return str((kept.get(_name(job, kept)) or {}).get("stamp", ""))


def record(made: Made, kept: Cache) -> None:
    # Warnings are to be told every time, and the computer's own fonts can change without our knowing.
    lasting = not (made.printed.warnings or made.printed.system_fonts)
    files = {ending: digest(data) for ending, data in made.printed.files.items()}
    entry = {"key": _key(made.job, made.sources) if lasting else "", "files": files, "stamp": made.stamp}
    kept.put(_name(made.job, kept), entry)


def _name(job: Job, kept: Cache) -> str:
    return job.file.relative_to(kept.output).as_posix()


def _key(job: Job, sources: str) -> str:
    deck = job.look.deck if job.recipe.kind == "cards" else None
    return digest((sources, replace(job.look, folder=None, deck=Deck()), deck, versions()))
