"""Cards onto sheets of paper, at true size, inside crop marks."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from sheets.printing.documents import Document
from sheets.printing.html import render_template
from sheets.printing.layout import Layout, lay_out
from sheets.printing.look import Look

PX_PER_MM = 96 / 25.4
EDGE = 5.3  # mm that home printers cannot reach, and a hair more
MARK = 5.0
RULER = 50

Line = tuple[float, float, float, float]


@dataclass(frozen=True)
class Grid:
    """All in mm."""

    paper: tuple[float, float]
    card: tuple[float, float]

    def cuts(self, axis: int) -> list[float]:
        paper, card = self.paper[axis], self.card[axis]
        count = max(int((paper - 2 * (EDGE + 2)) // card), 1)
        return [round((paper - count * card) / 2 + step * card, 3) for step in range(count + 1)]

    @property
    def slots(self) -> list[tuple[float, float]]:
        return [(x, y) for y in self.cuts(1)[:-1] for x in self.cuts(0)[:-1]]

    @property
    def marks(self) -> list[Line]:
        xs, ys = self.cuts(0), self.cuts(1)
        upright = [(x, a, x, b) for x in xs for a, b in self._mark_ends(1)]
        return upright + [(a, y, b, y) for y in ys for a, b in self._mark_ends(0)]

    def _mark_ends(self, axis: int) -> list[tuple[float, float]]:
        inner = self.cuts(axis)[0] - 0.5
        outer = max(inner - MARK, EDGE)
        return [(outer, inner), (self.paper[axis] - inner, self.paper[axis] - outer)]

    @property
    def ruler(self) -> list[Line]:
        """In the left margin, between the first two crop marks."""
        x, y = self.cuts(0)[0] - 4.2, self.cuts(1)[0] + 12
        ticks = [(x, y + mm, x + (3 if mm % 10 == 0 else 1.6), y + mm) for mm in range(0, RULER + 1, 5)]
        return [(x, y, x, y + RULER), *ticks]


def impose(cards: Layout, document: Document, look: Look) -> Layout:
    first = cards.pages[0]
    grid = Grid(look.size, (round(first.width / PX_PER_MM, 3), round(first.height / PX_PER_MM, 3)))
    slots = grid.slots
    hands = [cards.pages[start : start + len(slots)] for start in range(0, len(cards.pages), len(slots))]
    filled = [slots[: len(hand)] for hand in hands]
    sheets = lay_out(render_template("card-sheet.html", look, document=document, grid=grid, sheets=filled, ruler=RULER))
    for sheet, hand in zip(sheets.pages, hands, strict=False):
        place(sheet, [(card, x * PX_PER_MM, y * PX_PER_MM) for card, (x, y) in zip(hand, slots, strict=False)])
    return sheets


def place(sheet: Any, placed: list[tuple[Any, float, float]]) -> None:
    """Paint small pages on a large one, each at its x and y in pixels."""
    sheet.paint = partial(_paint, sheet.paint, placed)
    sheet.bookmarks = [(*mark[:2], (x, y), mark[3]) for page, x, y in placed for mark in page.bookmarks]


def _paint(frame: Any, placed: list[tuple[Any, float, float]], stream: Any, scale: float = 1) -> None:
    for card, x, y in placed:
        with stream.stacked():
            stream.transform(e=x * scale, f=y * scale)
            card.paint(stream, scale)
    frame(stream, scale)
