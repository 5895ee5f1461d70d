"""The {{ tags }} by which a chapter takes a live number, card, table or chart from the rules."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sheets.engine.chance import NOBODY
from sheets.engine.dice import DiceError, parse_dice
from sheets.engine.odds import percent, success
from sheets.loading.rulesets import LoadedRules
from sheets.printing import views
from sheets.printing.blocks import Block
from sheets.printing.book.model import Hand
from sheets.printing.views.d6 import prose
from sheets.rules.d6 import D6Rules
from sheets.rules.ruleset import RuleSet
from sheets.rules.schema import slug, suggest

KINDS = ("number", "odds", "see", "card", "table", "chart")


class BadTag(Exception):
    """Its arguments are a message and a hint."""


class Link(NamedTuple):
    text: str
    anchor: str


class Figure(NamedTuple):
    """Made only when the book is, so that checking a tag costs nothing."""

    rules: RuleSet
    make: Callable[[], Sequence[Block]]


def card_anchor(rules: RuleSet, key: str) -> str:
    return f"card--{rules.id}--{key}"


def resolve(tag: str, sets: Sequence[LoadedRules], chapters: Mapping[str, Link]) -> str | Link | Figure:
    words, _, within = " ".join(tag.split()).partition(" in ")
    kind, _, rest = words.strip().partition(" ")
    kind, rest = _choose(kind, "tag", KINDS), rest.strip()
    by_id = {each.rules.id: each for each in sets}
    loaded = by_id[_choose(within, "rule set in this book", by_id)] if within else _first_with(kind, rest, sets)
    rules = loaded.rules
    if kind == "number":
        return _number(loaded, rest)
    if kind == "odds":
        return _odds(rules, rest)
    if kind == "see":
        links = {key: Link(name, card_anchor(rules, key)) for key, name in rules.carded.items()} | dict(chapters)
        return links[_choose(rules.id_for(rest), "maneuver, school, unit or chapter", links)]
    if kind == "card":
        names = [rules.carded[_choose(rules.id_for(each), "card", rules.carded)] for each in rest.split(",")]
        return Figure(rules, lambda: [_hand(rules, names)])
    makers = (prose.FIGURES[kind] if isinstance(rules, D6Rules) else {}) | views.of(rules).FIGURES.get(kind, {})
    maker = makers[_choose(rest, kind, makers)]
    return Figure(rules, lambda: maker(rules))


def _first_with(kind: str, names: str, sets: Sequence[LoadedRules]) -> LoadedRules:
    """The first rule set; or for a card that it lacks, the first that has one."""
    name = names.split(",")[0]
    having = (each for each in sets if kind in ("see", "card") and slug(each.rules.id_for(name)) in each.rules.carded)
    return next(having, sets[0])


def _choose(typed: str, noun: str, known: Any) -> str:
    if slug(typed) not in known:
        raise BadTag(f"there is no {noun} `{typed.strip()}`", suggest(typed, known))
    return slug(typed)


def _hand(rules: RuleSet, names: list[str]) -> Hand:
    deck = {card.title: card for card in views.cards(rules).cards if not card.for_gm}
    return Hand([replace(deck[name], anchor="") for name in names])


def _number(loaded: LoadedRules, path: str) -> str:
    node = loaded.node
    for step in path.split("."):
        if isinstance(node.value, list) and step.isdecimal() and 0 < int(step) <= len(node.value):
            node = node.value[int(step) - 1]
        elif node.entries:
            node = node.entries[_choose(step, "value", node.entries)]
        else:
            raise BadTag(f"`{path}` goes too far", "End it sooner; count the items of a list from 1.")
    if not node.text:
        raise BadTag(f"`{path}` is not one value", f"Go on to one of: {', '.join(node.entries) or '1, 2…'}")
    return re.sub(r"(?<![a-z])-(?=\d)", "−", node.text)


def _odds(rules: RuleSet, question: str) -> str:
    mine, against, theirs = (each.strip() for each in question.partition(" against "))
    if not (against and isinstance(rules, D6Rules)):
        raise BadTag("these odds cannot be read", "Under D6 rules, write `odds 8D against 25` or `odds 8D against 6D`.")
    try:
        number = theirs.isdecimal() and len(theirs) < 5
        pool, other = rules.pool(parse_dice(mine)), NOBODY if number else rules.pool(parse_dice(theirs))
    except DiceError as error:
        raise BadTag(str(error), error.hint) from None
    return f"{percent(success(pool, int(theirs) if number else 0, other))}%"
