"""What each document says. A system's package offers `cards`, `sheet`, `reference`, `tables` and `aids`."""

from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from typing import Any

from sheets.loading.characters import LoadedCharacter
from sheets.printing.documents import Card, Document, Page, with_notes
from sheets.printing.views.d6.sheet import sheet_page
from sheets.rules.d6 import D6Rules
from sheets.rules.duelist import Duelist
from sheets.rules.fighter import Fighter
from sheets.rules.ruleset import RuleSet


def cards(rules: RuleSet, duelist: Duelist | None = None) -> Document:
    owner = duelist.name if duelist else ""
    deck = _views(rules).cards(rules, Fighter.fresh(duelist) if duelist else None)
    made = document("cards.html", f"Cards for {owner}" if owner else "Cards", rules, cards=deck, owner=owner)
    return replace(made, card_size=getattr(_views(rules), "CARD_SIZE", made.card_size))


def unit_sheet(rules: RuleSet, unit: str) -> Document:
    page = _views(rules).sheet(rules, unit)
    return document("sheet.html", page.title, rules, [page])


def sheet(rules: D6Rules, loaded: LoadedCharacter) -> Document:
    me = Fighter.fresh(Duelist.ready(loaded.character, rules))
    page = sheet_page(me, _views(rules).sheet(rules, me), loaded.portrait)
    return document("sheet.html", loaded.character.name, rules, [page], owner=loaded.character.name)


def reference(rules: RuleSet) -> Document:
    return document("reference.html", "Quick reference", rules, _views(rules).reference(rules))


def tables(rules: RuleSet) -> Document:
    return document("tables.html", "Odds tables", rules, _views(rules).tables(rules))


def aids(rules: RuleSet) -> Document:
    return document("aids.html", "Mats and tokens", rules, _views(rules).aids(rules))


def document(
    template: str, title: str, rules: RuleSet, pages: Sequence[Page] = (), cards: Sequence[Card] = (), owner: str = ""
) -> Document:
    return Document(
        template,
        f"{title} · {rules.name}",
        rules.name,
        rules.stamp,
        rules.switches.wild_die.label if isinstance(rules, D6Rules) else "",
        owner,
        [with_notes(page, rules) for page in pages],
        [with_notes(card, rules) for card in cards],
    )


def _views(rules: RuleSet) -> Any:
    return import_module(f"{__name__}.{rules.system}")
