"""What a template is given: pages or cards, each with the † notes that it cites."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass, replace
from typing import TypeVar

from sheets.options import CARD_SIZES
from sheets.pages.blocks import Block, Columns, Section
from sheets.rules.ruleset import RuleSet
from sheets.rules.schema import slug
from sheets.rules.text import Text, Words

# The settings to try in turn, until a page fits its paper. They are classes in the style sheets.
FULL = ("", "tight")
AIRY = ("airy", *FULL)
FAR = ("far", *AIRY)  # for a page with room to be read at arm's length


@dataclass(frozen=True)
class Note:
    mark: str
    text: str


@dataclass(frozen=True)
class Page:
    """Starts on a fresh sheet, and flows on if it must."""

    title: str
    subtitle: Words
    label: str
    blocks: Sequence[Block]
    portrait: str = ""
    settings: Sequence[str] = AIRY
    anchor: str = ""
    notes: dict[str, Note] = field(default_factory=dict)
    data: Mapping[str, object] = field(default_factory=dict)  # further plain values for a template, by name

    @property
    def sections(self) -> dict[str, list[Block]]:
        """Group the blocks by name. One with no name or title of its own stays with the block before it."""
        found: dict[str, list[Block]] = {}
        name = "top"
        for block in self.blocks:
            wanted = block.section or _title_of(block)
            if wanted and (block.section != name):
                name = next(
                    each for each in (wanted, *(f"{wanted}-{n}" for n in range(2, len(found) + 2))) if each not in found
                )
            found.setdefault(name, []).append(block)
        return found


def _title_of(block: Block) -> str:
    if isinstance(block, Columns):
        return next((_title_of(column[0]) for column in block.columns if column), "")
    return slug(block.title) if isinstance(block, Section) else ""


def in_sections(**sections: Sequence[Block]) -> list[Block]:
    """Name the blocks of a page, so that its template can arrange them."""
    return [replace(block, section=name) for name, blocks in sections.items() for block in blocks]


@dataclass(frozen=True)
class Card:
    kicker: str
    title: str
    blocks: Sequence[Block]
    foot: Sequence[Block] = ()  # keeps to the bottom of the card
    tag: Words = ""
    color: str = ""
    owner: str = ""
    for_gm: bool = False
    secret: bool = True  # its back is like the others, so that it can be played face down
    anchor: str = ""
    picture: str = ""  # small, beside the title, on a card with no Lead
    settings: Sequence[str] = ("", "tight", "tight flowing")
    notes: dict[str, Note] = field(default_factory=dict)


@dataclass(frozen=True)
class Document:
    template: str
    title: str
    rules: str  # the name
    stamp: str
    assumes: str = ""  # what the odds assume
    owner: str = ""
    pages: Sequence[Page] = ()
    cards: Sequence[Card] = ()
    card_size: tuple[float, float] = CARD_SIZES["poker"]  # that they are designed for, in mm
    landscape: bool = False
    fillable: bool = False
    attachments: Sequence[tuple[str, bytes]] = ()
    annex: Document | None = None  # follows it in the same PDF
    file: str = ""  # its usual name, from the rules' own folder in output/

    @property
    def leaves(self) -> Sequence[Page | Card]:
        return [*self.pages, *self.cards]


Leaf = TypeVar("Leaf", Page, Card)


def with_notes(leaf: Leaf, rules: RuleSet) -> Leaf:
    """Number the rulings in the order that they are cited. One that a group has removed loses its mark."""
    cited = [name for name in dict.fromkeys(citations(leaf)) if name in rules.rulings]
    marks = [f"†{number}" for number in range(1, len(cited) + 1)] if len(cited) > 1 else ["†"] * len(cited)
    return replace(leaf, notes={name: Note(mark, rules.ruling(name)) for name, mark in zip(cited, marks, strict=True)})


def citations(value: object) -> Iterator[str]:
    if isinstance(value, Text):
        yield from (span.text for span in value.spans if span.style == "ruling")
    elif isinstance(value, list | tuple):
        for each in value:
            yield from citations(each)
    elif is_dataclass(value) and not (isinstance(value, Card) and value.notes):  # such a card has its own
        # A heading's own words are read before what stands under it.
        for each in sorted((getattr(value, f.name) for f in fields(value)), key=lambda v: not isinstance(v, Text)):
            yield from citations(each)
