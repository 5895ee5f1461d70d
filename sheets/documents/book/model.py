"""What the book's template is given."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheets.pages.blocks import Block
from sheets.pages.model import Card, Document, Page


@dataclass(frozen=True)
class Hand(Block):
    """Cards, shown in the run of a page."""

    cards: Sequence[Card]


@dataclass(frozen=True)
class Markdown(Block):
    html: str  # already escaped by the Markdown renderer, which passes no raw HTML


@dataclass(frozen=True)
class Chapter:
    title: str
    anchor: str
    parts: Sequence[Page]  # one with no title is the chapter's opening
    summary: str = ""
    rules: str = ""  # for the foot of its pages


@dataclass(frozen=True)
class Entry:
    term: str
    anchors: Sequence[str]


@dataclass(frozen=True)
class Book(Document):
    subtitle: str = ""
    authors: str = ""
    chapters: Sequence[Chapter] = ()
    index: Sequence[Entry] = ()

    @property
    def long_contents(self) -> bool:
        return sum(1 + len(each.parts) for each in self.chapters) > 46
