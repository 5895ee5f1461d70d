"""Pressing one document and writing it, for every command that prints."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pydantic_core import PydanticCustomError

from sheets.cli.inputs import Inputs, read_inputs
from sheets.cli.options import Cutting, Form, Printing
from sheets.cli.terminal import show, tell, tell_problems, working
from sheets.loading.group import FOLD, LARGE_PRINT, LONG_EDGE, NO_BACKS, SHORT_EDGE, THEMES, read_offset
from sheets.loading.problems import FileFault, Place, Problem, WrongCall
from sheets.printing import output
from sheets.printing.documents import Document
from sheets.printing.look import Deck, Look, look_of
from sheets.printing.press.pango import weasyprint
from sheets.printing.press.run import Printed, flip_of, press
from sheets.rules.schema import slug, suggest
from sheets.rules.text import count


class Printer:
    """A call's options, checked against each other and against the group's before any work is done."""

    def __init__(self, inputs: Inputs, asked: Printing, cutting: Cutting | None = None, book: bool = False) -> None:
        self.inputs, self._asked, self.form = inputs, asked, _form(asked, cutting)
        self.look = look_of(inputs.checked, asked.paper, themes_of(asked), book)
        if cutting:
            self.look = replace(self.look, deck=_deck(cutting, self.look, self.form))
        if self.form != Form.HTML:
            weasyprint()

    @classmethod
    def of(cls, asked: Printing, characters: Sequence[str] = (), cutting: Cutting | None = None) -> "Printer":
        return cls(read_inputs(asked.rules, asked.wild_die, characters, asked.strict), asked, cutting)

    def print(self, document: Document, name: str) -> None:
        """`name` starts from the rules' own folder in output/."""
        folder = self.inputs.checked.library.output / self.inputs.rules.id
        file = self._asked.output or Path(os.path.normpath(folder / f"{name}.{self.form}"))
        documents = {file: document}
        if document.annex and self.form != Form.PDF:  # a web page has one paper size, and a card is its own picture
            documents = {file: replace(document, annex=None), file.with_stem(f"{file.stem}-cards"): document.annex}
        for each in documents:
            output.claim(each, self._asked.force)
        with working("Printing"):
            made = {each: press(part, self.look, self.form) for each, part in documents.items()}
        weigh([warning for printed in made.values() for warning in printed.warnings], self._asked.strict)
        for each, printed in made.items():
            output.claim_pictures(each, printed.files, self._asked.force)
        for each, printed in made.items():
            output.write_all(each, printed.files)
            show_written(each, printed)
        self._advise(document)

    def _advise(self, document: Document) -> None:
        if self.look.deck.tabletop:
            tell("In Tabletop Simulator, make a custom deck 10 wide and 7 high, with the numbered picture as its face.")
        elif self.form == Form.PDF and (flip := flip_of(document, self.look)):
            tell(f"Print it on both sides at 100%, flipping on the {flip.replace('-', ' ')}.")


def weigh(warnings: Sequence[Problem], strict: bool) -> None:
    if strict and warnings:
        raise FileFault(*warnings)
    tell_problems(warnings)


def show_written(file: Path, printed: Printed, advice: str = "") -> None:
    about = "; ".join(filter(None, (count(printed.pages, "page") if printed.pages else "", advice)))
    for ending in printed.files:
        show(f"{Place(output.named(file, ending).absolute()).shown_file}{f'  ({about})' if about else ''}")
    for title in printed.ran_on:
        tell(f"“{title}” has too much text for one card, and runs on to another.")


def themes_of(asked: Printing) -> tuple[str, ...] | None:
    if asked.theme is None:
        return None
    themes = tuple(slug(each) for each in asked.theme.split(","))
    for each in set(themes) - set(THEMES):
        raise WrongCall(f"there is no theme `{each}`", suggest(each, THEMES))
    return themes


def _form(asked: Printing, cutting: Cutting | None) -> Form:
    suffix = asked.output.suffix.lower()[1:] if asked.output else ""
    by_name = Form(suffix) if suffix in list(Form) else None
    if asked.form and by_name not in (None, asked.form):
        raise WrongCall(f"{asked.output} does not match --format {asked.form}", f"End its name with .{asked.form}")
    return asked.form or by_name or (Form.PNG if cutting and cutting.tabletop else Form.PDF)


def _deck(cutting: Cutting, look: Look, form: Form) -> Deck:
    own = look.deck
    try:
        offset = own.offset if cutting.offset is None else read_offset(cutting.offset)
    except PydanticCustomError as fault:
        raise WrongCall(fault.message(), (fault.context or {})["hint"]) from None
    backs, apart = str(cutting.backs or own.backs), cutting.bleed is not None or form == Form.PNG
    clashes = {
        "a web page has no backs, copies or bleed": form == Form.HTML
        and cutting != Cutting(cutting.card_size, cutting.backs if backs == NO_BACKS else None),
        "a deck for Tabletop Simulator is a PNG, with no bleed": cutting.tabletop
        and (form != Form.PNG or cutting.bleed),
        "a card on its own page cannot be folded": cutting.backs == FOLD and apart,
        "--offset is for --backs long-edge or short-edge, on a sheet of cards": cutting.offset
        and (apart or backs not in (LONG_EDGE, SHORT_EDGE)),
        f"{LARGE_PRINT} has its own size of card": cutting.card_size and look.large_print,
    }
    for message in filter(clashes.get, clashes):
        raise WrongCall(message, "Leave out one of the options, or change it.")
    size = str(cutting.card_size) if cutting.card_size else own.size
    return Deck(size, backs, offset, cutting.copies or own.copies, cutting.bleed, cutting.tabletop)
