"""`sheets build`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from sheets.cli.options import Form, Printing
from sheets.cli.terminal import complain, tell, working
from sheets.loading.problems import MachineFault, Place, Report, WrongCall

if TYPE_CHECKING:
    from sheets.printing.build.cache import Cache
    from sheets.printing.build.workers import Made


@dataclass(frozen=True)
class Building(Printing):
    rules: Annotated[str | None, Option("--rules", metavar="ID|FILE", help="Only this rule set.")] = None
    output: Annotated[Path | None, Option("--output", "-o", metavar="FOLDER", help="Default: output/.")] = None


def build(
    *,
    folder: Annotated[Path | None, Argument(help="A group's folder. Default: the one you are in, if any.")] = None,
    watch: Annotated[bool, Option("--watch", help="Build again whenever a file is saved, until Ctrl-C.")] = False,
    asked: Building,
) -> None:
    """Everything that a group asks for; with no group, the bundled library. Only what has changed is made again."""
    from sheets.cli.watch import watch_folder
    from sheets.loading.group import GROUP_FILE, find_group

    if folder and not (folder / GROUP_FILE).is_file():
        raise WrongCall(f"{folder} holds no {GROUP_FILE}", "Name a group's folder, or none for the bundled library.")
    group = find_group(folder or Path.cwd())
    if not watch:
        return _build(group, asked)
    if not group:
        raise WrongCall("there is no group's folder to watch", "Go to yours, or make one with sheets init.")
    return watch_folder(group, asked.output or group / "output", lambda: _build(group, asked))


def _build(group: Path | None, asked: Building) -> None:
    """Nothing is written until every document is made."""
    from sheets.cli.inputs import go_on
    from sheets.cli.printer import themes_of, weigh
    from sheets.printing import output
    from sheets.printing.book.make import check_chapters
    from sheets.printing.build.cache import Cache
    from sheets.printing.build.ledger import is_fresh, left_over
    from sheets.printing.build.plan import plan_build
    from sheets.printing.build.workers import make_all
    from sheets.printing.press.pango import weasyprint
    from sheets.rules.text import count
    from sheets.validation.checked import Checked
    from sheets.validation.strays import check_strays
    from sheets.validation.wanted import wanted

    checked, form = Checked(group, Report(asked.strict), asked.wild_die), asked.form or Form.PDF
    casts = wanted(checked, asked.rules)
    _ = checked.livery
    check_strays(checked)
    if "book" in checked.library.group.print:
        check_chapters(checked)
    go_on(checked.report)
    if form != Form.HTML:
        weasyprint()
    kept = Cache(asked.output or checked.library.output)
    jobs = plan_build(checked, casts, kept.output, form, asked.paper, themes_of(asked))
    stale = [job for job in jobs if not is_fresh(job, kept)]
    for job in stale:
        output.claim(job.file, asked.force)
    made: dict[Path, Made] = {}
    with working("Printing") as progress:
        for each in make_all(stale, form, kept):
            made[each.job.file] = each
            progress(len(made) / len(stale))
    in_order = [made[job.file] for job in stale]
    weigh([warning for each in in_order for warning in each.printed.warnings], asked.strict)
    for each in in_order:
        output.claim_pictures(each.job.file, each.printed.files, asked.force)
    written = _write(in_order, kept)
    for file in [] if asked.rules else left_over(jobs, kept):
        tell(f"{Place(file.absolute()).shown_file} is no longer made, and is out of date. Delete it when you like.")
    same = f"{count(len(jobs) - written, 'document')} had not changed." if written < len(jobs) else ""
    tell(f"Wrote {count(written, 'document')}. {same}".strip() if written else f"Nothing to reprint: {same}")


def _write(made: Sequence[Made], kept: Cache) -> int:
    """One file that a viewer holds open does not keep the others back."""
    from sheets.cli.printer import show_written
    from sheets.printing import output
    from sheets.printing.build.ledger import last_stamp, record
    from sheets.printing.build.reprint import reprint_advice

    written, failures = 0, list[MachineFault]()
    for each in made:
        file, files = each.job.file, each.printed.files
        there = {ending: output.named(file, ending) for ending in files}
        old = {ending: path.read_bytes() for ending, path in there.items() if path.is_file()}
        try:
            output.write_all(file, files, unless=old)
        except MachineFault as failure:
            failures.append(failure)
            continue
        if old != files:
            was = old.get(".pdf")
            advice = reprint_advice(was, last_stamp(each.job, kept), files[".pdf"], each.stamp) if was else ""
            show_written(file, each.printed, advice)
            written += 1
        record(each, kept)
    for earlier in failures[:-1]:
        complain(earlier.message)
    if failures:
        raise failures[-1]
    return written
