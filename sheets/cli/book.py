"""`sheets book`."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from typer import Option

from sheets.cli.options import Form, Printing
from sheets.loading.problems import WrongCall


class BookPaper(StrEnum):
    A4 = "a4"
    LETTER = "letter"
    A5 = "a5"


@dataclass(frozen=True)
class BookPrinting(Printing):
    rules: Annotated[str | None, Option("--rules", metavar="ID|FILE", help="Only this rule set.")] = None
    paper: Annotated[BookPaper | None, Option(case_sensitive=False, help="Default: the group's, else a4.")] = None  # type: ignore[assignment]


def book(
    *,
    booklet: Annotated[bool, Option("--booklet", help="Two pages to a side, to fold and staple.")] = False,
    asked: BookPrinting,
) -> None:
    """The group's book: its chapters, its rules in full, and what it changed. With no group, all six rule sets."""
    from sheets.cli.inputs import read_inputs, remember_duels
    from sheets.cli.printer import Printer
    from sheets.cli.terminal import tell, working
    from sheets.printing.book.make import make_book

    inputs = read_inputs(asked.rules, asked.wild_die, strict=asked.strict)
    printer = Printer(inputs, asked, book=True)
    if booklet and printer.form == Form.HTML:
        raise WrongCall("a web page cannot be folded", "Leave out --booklet, or make a PDF.")
    if printer.look.large_print and (booklet or printer.look.paper == BookPaper.A5):
        raise WrongCall("large print needs a whole page", "Print it on a4 or letter, and not as a booklet.")
    printer.look = replace(printer.look, booklet=booklet)
    with working("Working out the odds"), remember_duels(inputs):
        document = make_book(inputs.checked, asked.rules)
    printer.print(document, "../booklet" if booklet else "../book")
    if booklet:
        tell("Then fold the stack, and staple the fold.")
