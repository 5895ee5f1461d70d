from enum import StrEnum
from typing import Annotated

from typer import Option

from sheets.cli import options as o
from sheets.loading.problems import WrongCall


class BookPaper(StrEnum):
    A4 = "a4"
    LETTER = "letter"
    A5 = "a5"


def book(
    booklet: Annotated[bool, Option("--booklet", help="Two pages to a side, to fold and staple.")] = False,
    rules: Annotated[str | None, Option("--rules", metavar="ID|FILE", help="Only this rule set.")] = None,
    wild_die: o.WildDieOption = None,
    paper: Annotated[BookPaper | None, Option(case_sensitive=False, help="Default: the group's, else a4.")] = None,
    output: o.OutputOption = None,
    form: o.FormOption = None,
    force: o.ForceOption = False,
    strict: o.StrictOption = False,
) -> None:
    """The group's book: its chapters, its rules in full, and what it changed. With no group, all six rule sets."""
    from sheets.cli.inputs import read_inputs
    from sheets.cli.printer import print_one
    from sheets.cli.terminal import tell, working
    from sheets.printing.book.make import make_book

    if booklet and (form == "html" or (output and output.suffix.lower() == ".html")):
        raise WrongCall("a web page cannot be folded", "Leave out --booklet, or make a PDF.")
    inputs = read_inputs(rules, wild_die, strict=strict)
    with working("Working out the odds"):
        document = make_book(inputs.checked, rules)
    print_one(inputs, document, "../booklet" if booklet else "../book", output, form, paper, force, booklet)
    if booklet:
        tell("Print it on both sides, flipping on the short edge. Then fold the stack, and staple the fold.")
