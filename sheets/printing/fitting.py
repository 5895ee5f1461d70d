"""Text that does not fit shrinks to the floor, and then flows on.

Each card is laid out as a small page of its own, so what overflows goes to another card and cannot be clipped.
"""

from itertools import pairwise

from sheets.printing.documents import Document
from sheets.printing.html import render
from sheets.printing.layout import Layout, lay_out
from sheets.printing.look import Look


def fit(document: Document, look: Look) -> tuple[Layout, list[int]]:
    """The layout, and the pages or cards that had to be set tight."""
    layout = lay_out(render(document, look))
    tight = _overflowing(layout)
    return (lay_out(render(document, look, tight)) if tight else layout), tight


def _overflowing(layout: Layout) -> list[int]:
    starts: dict[int, int] = {}
    for number, page in enumerate(layout.pages):
        for anchor in page.anchors:
            if anchor.startswith("leaf-") and anchor[5:].isdecimal():
                starts.setdefault(int(anchor[5:]), number)
    spans = pairwise([*starts.values(), len(layout.pages)])
    return [leaf for leaf, (first, after) in zip(starts, spans, strict=True) if after - first > 1]
