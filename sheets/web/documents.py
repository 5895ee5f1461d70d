"""Every document that the app offers, and what a form's choices ask of it."""

from typing import Any, NamedTuple

from flask import abort, request

from sheets.d6.character import MAX_SIDE
from sheets.d6.shots import USUAL_RANGE
from sheets.documents.subject import Request
from sheets.options import BACKS, CARD_SIZES, MAX_COPIES, CardOptions, PrintOptions
from sheets.problems import UsageError
from sheets.render.browser import BrowserPage
from sheets.render.html import standalone
from sheets.rules.schema import choose
from sheets.web import access
from sheets.web.state import workspace
from sheets.workspace.preview import COVER
from sheets.workspace.printing import TEST_PAGE


class Offer(NamedTuple):
    title: str
    about: str
    options: str = ""  # the names of those that apply, with spaces between
    needs: str = ""  # the section that the rules must have
    for_players: bool = False


OFFERS = {
    "reference": Offer("Cheat sheet", "The whole duel, to run it from.", for_players=True),
    "cards": Offer("Maneuver cards", "For anyone, or with one duelist’s own dice.", "who cards", for_players=True),
    "sheet": Offer("Duelist sheet", "Every pool worked out, or blank.", "who back fillable", for_players=True),
    "powers": Offer("Force powers", "As cards or a list, with their odds.", "who list cards", "powers", True),
    "aids": Offer("Mats and tokens", "What the game is played on.", for_players=True),
    "screen": Offer("GM screen", "Three landscape panels."),
    "tables": Offer("Tables of odds", "Difficulties, hits and whole duels.", for_players=True),
    "roster": Offer("Roster", "Everyone on one page.", needs="skills"),
    "character-cards": Offer("Character cards", "A small card for each.", "cards", "skills"),
    "balance": Offer("The schools in the balance", "How each fares against the others.", needs="schools"),
    "compare": Offer("The rules compared", "The rule sets side by side.", needs="skills"),
    "handout": Offer("What we changed", "Each house rule, and its effect."),
    "book": Offer("The book", "Your chapters, rules and roster.", "booklet"),
    TEST_PAGE: Offer("Printer test", "Lines up the backs of cards.", "test"),
}
PAIRINGS = {
    "odds": "Who wins, and why",
    "kit": "The whole kit",
    "kit-cards": "The kit, with cards",
    "player": "The player’s page",
    "duel": "One duel, played out",
}


def side(letter: str) -> list[str]:
    found = [name for name in request.values.getlist(letter) if name in access.characters()]
    if not 0 < len(found) <= MAX_SIDE:
        raise UsageError(f"each side needs from 1 to {MAX_SIDE}", "Add somebody, or take some away.")
    return found


def asked_document() -> Request:
    form, rules = request.form, access.chosen_rules()
    name, who = form.get("document", ""), form.get("who", "")
    if access.is_player() and not (name in OFFERS and OFFERS[name].for_players):
        abort(403, "Only the GM can print that.")
    if name in PAIRINGS:
        return _pairing(name, rules)
    if name in ("book", "handout", "chapter", COVER):
        part = {"handout": "changes", "chapter": form.get("only")}.get(name)
        whole = workspace().library.folder and name != "handout"
        return Request(COVER if name == COVER else "book", None if whole else rules, only=part)
    options = OFFERS[choose(name, "document", OFFERS)].options.split()
    named = (str(access.character_file(who)),) if who and "who" in options else ()
    return Request(
        "roster" if name == "character-cards" else name,
        rules,
        (form["unit"],) if name == "sheet" and form.get("unit") and _has_units() else named,
        cards="cards" in options and not ("list" in options and "list" in form),
        only=form.get("only") or None,
        fillable="fillable" in options and "fillable" in form,
        back=bool(named) and "back" in form,
    )


def _has_units() -> bool:
    return workspace().subject(access.chosen_rules()).rules.has("units")


def _pairing(name: str, rules: str) -> Request:
    if _has_units():
        return Request("kit", rules)
    a, b = side("a"), side("b")
    split = len(a) if len(a + b) > 2 else 0
    if split and name in ("player", "duel"):
        raise UsageError(f"“{PAIRINGS[name]}” is for a duel", "Put one on each side, or show something else.")
    return Request(
        {"kit": "kit", "kit-cards": "kit", "duel": "duel"}.get(name, "fight" if split else "matchup"),
        rules,
        (*a, *b),
        player=name == "player",
        cards=name == "kit-cards",
        split=split,
        range=request.form.get("range") or USUAL_RANGE,
    )


def asked_options(document: Request) -> PrintOptions:
    form, cards = request.form, None
    if document.cards or document.document in ("cards", TEST_PAGE):
        if not 0 < (copies := form.get("copies", 0, int) if form.get("copies") else 1) <= MAX_COPIES:
            raise UsageError("that is too many copies, or too few", f"Ask for 1 to {MAX_COPIES}.")
        size, backs = form.get("size"), form.get("backs")
        cards = CardOptions(
            choose(size, "size of card", CARD_SIZES) if size else None,
            choose(backs, "kind of back", BACKS) if backs else None,
            copies=copies if form.get("copies") else None,
        )
    booklet = document.document == "book" and "booklet" in form
    return PrintOptions(form.get("paper") or None, form.get("theme") or None, cards=cards, booklet=booklet)


def for_the_frame(page: BrowserPage | None) -> dict[str, Any] | None:
    return page and {
        "html": standalone(page.html, f"{request.host_url}fonts/"),
        "settings": page.settings,
        "deck": page.deck and page.deck._asdict(),
        "gist": page.gist and page.gist._asdict(),
    }
