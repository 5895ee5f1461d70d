"""Building all that a group asks for. Only what has changed is made again."""

from pathlib import Path
from typing import NamedTuple

from sheets.engine.progress import Progress
from sheets.options import HTML, PDF, PrintOptions
from sheets.problems import FileError, Problem, SystemFailure
from sheets.render.output import Printed
from sheets.render.weasy import weasyprint
from sheets.workspace import Workspace
from sheets.workspace.build import workers
from sheets.workspace.build.manifest import is_fresh, last_stamp, left_over, record
from sheets.workspace.build.plan import plan_build
from sheets.workspace.build.reprint import reprint_advice
from sheets.workspace.build.workers import Made
from sheets.workspace.cache import FOLDER as CACHE_FOLDER
from sheets.workspace.cache import Cache
from sheets.workspace.output import check_writable, named, write_all


class Written(NamedTuple):
    file: Path
    printed: Printed
    advice: str  # which pages to reprint


class Built(NamedTuple):
    written: list[Written]
    unchanged: int
    left_over: list[Path]  # made by an earlier build, and now out of date
    warnings: list[Problem]
    failures: list[SystemFailure]  # One file that a viewer holds open does not keep the others back.


def build(
    workspace: Workspace,
    only: str | None,
    asked: PrintOptions,
    folder: Path | None = None,
    force: bool = False,
    progress: Progress | None = None,
) -> Built:
    """Nothing is written until every document is made."""
    kept, form = (
        Cache(workspace.library.here / folder if folder else workspace.library.output),
        asked.output_format or PDF,
    )
    jobs = plan_build(workspace, only, asked, kept.output)
    if not folder:
        workspace.check_output(kept.output / CACHE_FOLDER, *(job.file for job in jobs))
    if form != HTML:
        weasyprint()
    stale, made = [job for job in jobs if not is_fresh(job, kept)], dict[Path, Made]()
    for job in stale:
        check_writable(job.file, force)
    for each in workers.make_all(stale, form, kept):
        made[each.job.file] = each
        if progress:
            progress(len(made) / len(stale))
    in_order = [made[job.file] for job in stale]
    warnings = [warning for each in in_order for warning in each.printed.warnings]
    if workspace.report.strict and warnings:
        raise FileError(*warnings)
    for each in in_order:
        for ending in each.printed.files:
            check_writable(named(each.job.file, ending), force)
    written, failures = list[Written](), []
    for each in in_order:
        try:
            written += _write(each, kept)
        except SystemFailure as failure:
            failures.append(failure)
    return Built(written, len(jobs) - len(written), [] if only else left_over(jobs, kept), warnings, failures)


def _write(made: Made, kept: Cache) -> list[Written]:
    file, files = made.job.file, made.printed.files
    old = {ending: named(file, ending).read_bytes() for ending in files if named(file, ending).is_file()}
    write_all(file, files, unless=old)
    was, old_stamp = old.get(".pdf"), last_stamp(made.job, kept)
    record(made, kept)
    if old == files:
        return []
    return [Written(file, made.printed, reprint_advice(was, old_stamp, files[".pdf"], made.stamp) if was else "")]
