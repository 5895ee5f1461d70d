"""Pressing documents and writing them, for every command that prints."""

import os
from collections.abc import Sequence
from pathlib import Path

from sheets.cli.inputs import Inputs
from sheets.cli.terminal import show, tell_problems, working
from sheets.loading.library import Library
from sheets.loading.problems import FileFault, Place, WrongCall
from sheets.printing import output
from sheets.printing.book.model import Book
from sheets.printing.build import Job, press_all
from sheets.printing.documents import Document
from sheets.printing.look import look_of
from sheets.printing.pango import weasyprint
from sheets.rules.text import count


def output_folder(library: Library) -> Path:
    return (library.folder or Path.cwd()) / "output"


def print_one(
    inputs: Inputs,
    document: Document,
    name: str,
    file: Path | None,
    form: str | None,
    paper: str | None,
    force: bool,
    booklet: bool = False,
) -> None:
    library, suffix = inputs.checked.library, file.suffix.lower()[1:] if file else ""
    if form and suffix in ("pdf", "html") and suffix != form:
        raise WrongCall(f"{file} does not match --format {form}", f"End its name with .{form}")
    form = form or ("html" if suffix == "html" else "pdf")
    file = file or Path(os.path.normpath(output_folder(library) / inputs.rules.id / f"{name}.{form}"))
    look = look_of(inputs.checked, paper, isinstance(document, Book), booklet)
    jobs = [Job(file, document, look)]
    if document.annex and form == "html":  # a web page has one paper size
        jobs.append(Job(file.with_stem(f"{file.stem}-cards"), document.annex, look))
    print_all(jobs, form, force, library.report.strict)


def print_all(jobs: Sequence[Job], form: str, force: bool, strict: bool) -> None:
    """Nothing is written until every document is made."""
    for job in jobs:
        output.claim(job.file, force)
    if form == "pdf":
        weasyprint()
    made = []
    with working("Printing") as progress:
        for printed in press_all(jobs, form):
            made.append(printed)
            progress(len(made) / len(jobs))
    warnings = [warning for printed in made for warning in printed.warnings]
    if strict and warnings:
        raise FileFault(*warnings)
    tell_problems(warnings)
    for job, printed in zip(jobs, made, strict=True):
        output.write(job.file, printed.data)
        pages = f"  ({count(printed.pages, 'page')})" if printed.pages else ""
        show(f"{Place(job.file.absolute()).shown_file}{pages}")
