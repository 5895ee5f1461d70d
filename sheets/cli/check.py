"""`sheets check`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sheets.cli.faults import FILE_FAULT
from sheets.cli.options import JsonOption, RulesOption, StrictOption
from sheets.cli.terminal import show, show_json, tell, tell_problems
from sheets.loading.problems import Report
from sheets.rules.text import count

if TYPE_CHECKING:
    from sheets.validation.checked import Checked


def _check_chapters(checked: "Checked") -> None:
    from sheets.printing.book.make import check_chapters

    check_chapters(checked)


def check(
    paths: Annotated[
        list[Path] | None, typer.Argument(help="Files or folders. Default: your group, else the bundled library.")
    ] = None,
    rules: RulesOption = None,
    strict: StrictOption = False,
    as_json: JsonOption = False,
) -> None:
    """Find every problem in your files, each with its place and a fix."""
    from sheets.loading.group import find_group
    from sheets.validation.files import check_paths

    report = Report(strict)
    files = check_paths(paths or [], rules, report, _check_chapters)
    if as_json:
        show_json({"problems": [problem.as_json() for problem in report.problems]})
    else:
        tell_problems(report.problems)
        kinds = Counter[str](problem.severity for problem in report.problems)
        found = ", ".join(count(kinds[kind], kind) for kind in ("error", "warning", "note") if kinds[kind])
        bundled = not paths and not find_group(Path.cwd())
        show(f"Checked {count(files, 'bundled file' if bundled else 'file')}: {found or 'no problems'}.")
        if bundled:
            tell("This is no group's folder. To check files of your own, name them; or for all here: sheets check .")
    if report.failed:
        raise typer.Exit(FILE_FAULT)
