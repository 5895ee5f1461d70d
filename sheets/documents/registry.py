"""Every document that can be printed."""

from collections.abc import Callable

from sheets.documents import makers
from sheets.documents.book.make import make_book
from sheets.documents.subject import Subject
from sheets.engine.progress import reporting_to
from sheets.pages.model import Document
from sheets.rules.ruleset import RuleSet
from sheets.rules.schema import choose

# These need only a rule set. Each is a command, with its sentence as the help, and may be listed under `print:`.
OF_THE_RULES: dict[str, tuple[Callable[[RuleSet], Document], str]] = {
    "reference": (makers.reference, "A cheat sheet to run the duel from."),
    "cards": (makers.deck, "A card for each maneuver, and the GM's cards."),
    "tables": (makers.tables, "Difficulty tables, and outcome charts of hits and of whole duels."),
    "aids": (makers.aids, "The mats, tracks and tokens that the game is played on."),
    "screen": (makers.screen, "A GM screen of three landscape panels."),
}
# These read more of the request.
OF_A_SUBJECT: dict[str, Callable[[Subject], Document]] = {
    "cards": makers.cards,
    "sheet": makers.sheet,
    "roster": makers.roster,
    "matchup": makers.matchup,
    "kit": makers.kit,
    "fight": makers.fight,
    "powers": makers.powers,
    "duel": makers.story,
    "balance": makers.balance,
    "compare": makers.comparison,
    "book": lambda subject: make_book(subject.loader, subject.request.rules, subject.request.only),
}


def make_document(subject: Subject) -> Document:
    name = choose(subject.request.document, "document", [*OF_THE_RULES, *OF_A_SUBJECT])
    with reporting_to(subject.progress):
        return OF_A_SUBJECT[name](subject) if name in OF_A_SUBJECT else OF_THE_RULES[name][0](subject.rules)


def buildable() -> list[str]:
    """List what a group may ask for under `print:`."""
    return [*OF_THE_RULES, "sheets", "book"]
