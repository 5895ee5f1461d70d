"""Which documents a build makes, and where each goes: a folder for each rule set, and the book beside them."""

from pathlib import Path
from typing import NamedTuple

from sheets.d6.rules import D6Rules
from sheets.documents.book.make import book_sources, check_chapters
from sheets.documents.registry import OF_THE_RULES
from sheets.documents.subject import Request, Subject
from sheets.files.bundled import SAMPLE_GROUP
from sheets.games import game_of
from sheets.options import PDF, PrintOptions
from sheets.render.options import RenderOptions
from sheets.workspace import Workspace
from sheets.workspace.cache import digest
from sheets.workspace.check.ignored_files import check_ignored_files
from sheets.workspace.printing import render_options


class Job(NamedTuple):
    """One document of a build. It names files and no more, so the process that gets it does the odds as well."""

    file: Path
    here: Path
    group: Path | None
    wild_die: str | None
    request: Request
    options: RenderOptions
    sources: str


def build_targets(workspace: Workspace, only: str | None) -> dict[str, Request]:
    """Check all that a build prints, and return each request by the name of its file."""
    library, targets, files = workspace.library, dict[str, Request](), workspace.library.rules_to_print(only)
    kinds = library.group.print if library.folder else (*library.group.print, "screen")
    for file in files:
        rules = workspace.rules(file)
        cast = library.cast() if rules is None or isinstance(rules, D6Rules) else {}
        subjects = {name: str(each) for name, each in cast.items() if workspace.character(each, rules)}
        if rules is None:
            continue
        names = [kind for kind in kinds if kind in OF_THE_RULES]
        if "tables" in kinds and game_of(rules).balance:
            names.append("balance")
        targets |= {f"{rules.id}/{name}": Request(name, str(file)) for name in names}
        if "sheets" in kinds:
            subjects |= {unit: unit for unit in rules.entries("units")}
            targets |= {
                f"{rules.id}/sheets/{name}": Request("sheet", str(file), (who,)) for name, who in subjects.items()
            }
    if "book" in kinds or not (library.folder or only):
        targets["book"] = Request("book", str(files[0]) if len(files) == 1 else None)
    if not (library.folder or only):
        targets["compare"] = Request("compare")
    return targets


def plan_build(workspace: Workspace, only: str | None, asked: PrintOptions, folder: Path) -> list[Job]:
    def job(name: str, request: Request, owner: Workspace) -> Job:
        file, library = folder / f"{name}.{asked.output_format or PDF}", owner.library
        options = render_options(owner, asked, book=request.document == "book")
        return Job(
            file, library.here, library.folder, owner.wild_die, request, options, sources_of(owner.load(request))
        )

    targets = build_targets(workspace, only)
    _ = workspace.branding
    check_ignored_files(workspace)
    if "book" in workspace.library.group.print:
        check_chapters(workspace)
    workspace.report.stop_if_failed()
    jobs = [job(name, request, workspace) for name, request in targets.items()]
    if not (workspace.library.folder or only):
        jobs.append(job("sample-group-book", Request("book"), Workspace(SAMPLE_GROUP, wild_die=workspace.wild_die)))
    return jobs


def sources_of(subject: Subject) -> str:
    """Digest all that a document's words and numbers come from. A comment in a file is not among that."""
    request, loader = subject.request, subject.loader
    if request.document == "book":
        return digest((loader.wild_die, book_sources(loader, request.rules)))
    about = [(each, each.character.school_name) for each in subject.characters] or request.characters
    sets = loader.d6_rule_sets() if request.document == "compare" else [subject.rules]
    return digest((request.document, [(each.id, each.digest, each.summary, each.own_rulings) for each in sets], about))
