"""An edit that is not saved yet: its problems, and the page that it would make."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from sheets.d6.rules import D6Rules
from sheets.documents.registry import make_document
from sheets.documents.subject import Request
from sheets.files.layouts import usual_layout
from sheets.files.nodes import Node
from sheets.files.yaml_reader import parse_yaml
from sheets.options import PrintOptions
from sheets.problems import FileError, Problem, Report
from sheets.render.browser import for_a_browser
from sheets.workspace import Workspace
from sheets.workspace.forms import Field, character_fields, edited, field_at, rules_fields, text_of, version_of
from sheets.workspace.printing import render_options

CHARACTERS, RULES = "characters", "rules"


class Tried(NamedTuple):
    text: str  # of the whole file
    based_on: str  # the version of the file that was edited
    page: str  # or nothing, if there is an error
    problems: list[tuple[str, Problem]]  # each with the name of its field


def fields_of(workspace: Workspace, kind: str, file: Path, rules: str | None) -> list[Field]:
    if kind == RULES:
        loaded = workspace.loaded_rules(file)
        workspace.report.stop_if_failed()
        assert loaded
        return rules_fields(loaded)
    d6, node = duel_rules(workspace, rules), workspace.library.read(file)
    if not node:
        workspace.report.stop_if_failed()
    schools = [each.name for each in workspace.schools(d6).values()]
    return character_fields(usual_layout(node or Node({}), Report()), d6, schools)


def duel_rules(workspace: Workspace, rules: str | None) -> D6Rules:
    """A game of units has no characters, so the default rules stand in for it."""
    found = workspace.subject(rules).rules
    return found if isinstance(found, D6Rules) else workspace.subject(str(workspace.library.default_rules)).d6


def page_of(workspace: Workspace, request: Request, paper: str | None = None) -> str:
    subject = workspace.load(request)
    with workspace.remembering():
        return for_a_browser(make_document(subject), render_options(workspace, PrintOptions(paper)))


def try_edit(folder: Path, kind: str, file: Path, rules: str | None, typed: Mapping[str, str]) -> Tried:
    before, old = Workspace(folder), text_of(file)
    fields = fields_of(before, kind, file, rules)
    text, after = edited(old, fields, typed), Workspace(folder)
    node = parse_yaml(text, file, after.report)
    after.library.pretend(file, node)
    request = (
        Request("reference", str(file))
        if kind == RULES
        else Request("sheet", duel_rules(before, rules).id, (str(file),))
    )
    try:
        page = page_of(after, request)
    except FileError as error:
        page, problems = "", list(error.args)
    else:
        problems = after.report.problems
    return Tried(
        text, version_of(old), page, [(field_at(each, node, fields) if node else "", each) for each in problems]
    )
