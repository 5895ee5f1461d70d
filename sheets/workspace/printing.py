"""Printing one document."""

import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pydantic_core import PydanticCustomError

from sheets.documents.registry import make_document
from sheets.documents.subject import Request
from sheets.engine.progress import Progress
from sheets.files.group import read_offset
from sheets.files.loader import Loader
from sheets.options import (
    BLACK_AND_WHITE,
    FOLD,
    FORMATS,
    HTML,
    LARGE_PRINT,
    LONG_EDGE,
    NO_BACKS,
    PAPER_SIZES,
    PAPERS,
    PDF,
    PNG,
    SHORT_EDGE,
    THEMES,
    CardOptions,
    PrintOptions,
)
from sheets.problems import FileError, Problem, UsageError
from sheets.render.alignment import alignment_page
from sheets.render.options import ACCENT, GRAY, Deck, RenderOptions, readable
from sheets.render.output import Printed, flip_of, render_document
from sheets.render.weasy import weasyprint
from sheets.rules.schema import choose
from sheets.workspace import Workspace
from sheets.workspace.output import check_writable, named, write_all

TEST_PAGE = "test-page"


class Printout(NamedTuple):
    made: dict[Path, Printed]
    flip: str  # the edge on which a two-sided printer must turn the sheet, if that matters

    @property
    def warnings(self) -> list[Problem]:
        return [warning for printed in self.made.values() for warning in printed.warnings]


def render_options(workspace: Loader, asked: PrintOptions, book: bool = False) -> RenderOptions:
    """Lay what was asked for over the group's own choices."""
    group = workspace.library.group
    themes = (
        group.theme if asked.theme is None else tuple(choose(each, "theme", THEMES) for each in asked.theme.split(","))
    )
    paper = asked.paper or (group.book.paper if book and LARGE_PRINT not in themes else None) or group.paper
    if LARGE_PRINT in themes and (asked.booklet or paper not in PAPERS):
        raise UsageError("large print needs a whole page", "Print it on a4 or letter, and not as a booklet.")
    accent = GRAY if BLACK_AND_WHITE in themes else readable(group.color or ACCENT)
    deck = Deck(group.cards.size, group.cards.backs, group.cards.offset, group.cards.copies)
    paper = choose(paper, "paper", PAPER_SIZES if book else PAPERS)
    return RenderOptions(
        paper, accent, group.name or "", *workspace.branding, workspace.library.folder, themes, deck, asked.booklet
    )


def make(
    workspace: Workspace,
    request: Request,
    asked: PrintOptions,
    output: Path | None = None,
    progress: Progress | None = None,
) -> Printout:
    """Make a document's files in memory. `output` replaces its usual name, and may imply its format."""
    subject, form = workspace.load(request, progress), _format(asked, output)
    workspace.check_wild_die(subject.rules)
    options = render_options(workspace, asked, book=request.document == "book")
    if asked.booklet and form == HTML:
        raise UsageError("a web page cannot be folded", "Leave out --booklet, or make a PDF.")
    if request.document == TEST_PAGE:
        asked = _for_the_test_page(asked, options, form)
        options = render_options(workspace, asked)
    if asked.cards:
        options = replace(options, deck=deck_of(asked.cards, options, form))
    if form != HTML:
        weasyprint()
    with workspace.remembering(prints_there=not output):
        document = alignment_page(options) if request.document == TEST_PAGE else make_document(subject)
    name = "../booklet" if asked.booklet else f"{document.file}-tabletop" if options.deck.tabletop else document.file
    usual = Path(os.path.normpath(workspace.library.output / subject.rules.id / f"{name}.{form}"))
    file = workspace.library.here / output if output else usual
    documents = {file: document}
    if document.annex and form != PDF:  # A web page has one paper size, and a card is its own picture.
        documents = {file: replace(document, annex=None), file.with_stem(f"{file.stem}-cards"): document.annex}
    if not output:
        workspace.check_output(*documents)
    made = {each: render_document(part, options, form) for each, part in documents.items()}
    printout = Printout(made, flip_of(document, options) if form == PDF else "")
    if workspace.report.strict and printout.warnings:
        raise FileError(*printout.warnings)
    return printout


def save(printout: Printout, force: bool = False) -> None:
    for file, printed in printout.made.items():
        for ending in printed.files:
            check_writable(named(file, ending), force)
    for file, printed in printout.made.items():
        write_all(file, printed.files)


def _format(asked: PrintOptions, output: Path | None) -> str:
    suffix = output.suffix.lower()[1:] if output else ""
    if asked.output_format and suffix in FORMATS and suffix != asked.output_format:
        raise UsageError(
            f"{output} does not match --format {asked.output_format}", f"End its name with .{asked.output_format}"
        )
    usual = suffix if suffix in FORMATS else PNG if asked.cards and asked.cards.tabletop else PDF
    return choose(asked.output_format or usual, "format", FORMATS)


def _for_the_test_page(asked: PrintOptions, options: RenderOptions, form: str) -> PrintOptions:
    cards, flips = asked.cards or CardOptions(), (LONG_EDGE, SHORT_EDGE)
    if form != PDF or cards.backs not in (None, *flips) or cards.bleed is not None:
        raise UsageError("the test page is a PDF for a two-sided printer", "Give it --backs long-edge or short-edge.")
    flip = cards.backs or (options.deck.backs if options.deck.backs in flips else LONG_EDGE)
    return replace(asked, theme="color", cards=replace(cards, backs=flip))


def deck_of(cards: CardOptions, options: RenderOptions, form: str) -> Deck:
    own = options.deck
    try:
        offset = own.offset if cards.offset is None else read_offset(cards.offset)
    except PydanticCustomError as fault:
        raise UsageError(fault.message(), (fault.context or {})["hint"]) from None
    backs, apart = cards.backs or own.backs, cards.bleed is not None or form == PNG
    if form == HTML and cards != CardOptions(cards.card_size, cards.backs if backs == NO_BACKS else None):
        clash = "a web page has no backs, copies or bleed"
    elif cards.tabletop and (form != PNG or cards.bleed):
        clash = "a deck for Tabletop Simulator is a PNG, with no bleed"
    elif cards.backs == FOLD and apart:
        clash = "a card on its own page cannot be folded"
    elif cards.offset and (apart or backs not in (LONG_EDGE, SHORT_EDGE)):
        clash = "--offset is for --backs long-edge or short-edge, on a sheet of cards"
    elif cards.card_size and options.large_print:
        clash = f"{LARGE_PRINT} has its own size of card"
    else:
        return Deck(cards.card_size or own.size, backs, offset, cards.copies or own.copies, cards.bleed, cards.tabletop)
    raise UsageError(clash, "Leave out one of the options, or change it.")
