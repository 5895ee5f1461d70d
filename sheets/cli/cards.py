"""`sheets cards`."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from typer import Option

from sheets.cli.options import Backs, Cutting, Form, Printing
from sheets.loading.problems import WrongCall

if TYPE_CHECKING:
    from sheets.printing.documents import Card, Document
    from sheets.rules.ruleset import RuleSet


def cards(
    *,
    owner: Annotated[str | None, Option("--for", metavar="CHARACTER", help="Print this duelist's own dice.")] = None,
    only: Annotated[
        str | None, Option(metavar="CARD[,CARD]", help="By id or title; or gm, or players. Name one twice for two.")
    ] = None,
    test_page: Annotated[bool, Option("--test-page", help="Instead, a page to measure --offset with.")] = False,
    cutting: Cutting,
    asked: Printing,
) -> None:
    """A card for each maneuver, and the GM's cards."""
    from sheets.cli.printer import Printer
    from sheets.printing import views

    if test_page:
        return _test_page(asked, cutting)
    printer = Printer.of(asked, [owner] if owner else [], cutting)
    inputs = printer.inputs
    document = views.cards(inputs.rules, inputs.duelists[0] if owner else None)
    if only is not None:
        document = replace(document, cards=_chosen(only, document, inputs.rules))
    whose = f"-{inputs.characters[0].id}" if owner else ""
    return printer.print(document, f"cards{whose}{'-chosen' * bool(only)}{'-tabletop' * cutting.tabletop}")


def _chosen(only: str, document: Document, rules: RuleSet) -> list[Card]:
    from sheets.rules.schema import slug, suggest

    titles = {slug(card.title): card.title for card in document.cards} | rules.carded
    known = {name: [card for card in document.cards if card.title == title] for name, title in titles.items()}
    known |= {who: [card for card in document.cards if card.for_gm == (who == "gm")] for who in ("gm", "players")}
    known = {name: found for name, found in known.items() if found}
    for name in (each.strip() for each in only.split(",") if slug(each) not in known):
        raise WrongCall(f"there is no card `{name}`", suggest(name, known))
    return [card for name in only.split(",") for card in known[slug(name)]]


def _test_page(asked: Printing, cutting: Cutting) -> None:
    from sheets.cli.printer import Printer
    from sheets.printing.press.alignment import alignment_page

    flips = (Backs.LONG_EDGE, Backs.SHORT_EDGE)
    printer = Printer.of(asked, cutting=replace(cutting, offset=None))
    if printer.form != Form.PDF or cutting.backs not in (None, *flips) or cutting.bleed is not None:
        raise WrongCall("the test page is a PDF for a two-sided printer", "Give it --backs long-edge or short-edge.")
    flip = Backs(printer.look.deck.backs) if printer.look.deck.backs in flips else Backs.LONG_EDGE
    printer = Printer(printer.inputs, replace(asked, theme="color"), replace(cutting, backs=flip))
    printer.print(alignment_page(printer.look), "../test-page")
