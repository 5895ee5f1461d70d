"""Text that does not fit shrinks to the floor, and then flows on.

Each card is laid out as a small page of its own, so what overflows goes to another card and cannot be clipped.
"""

from itertools import pairwise

from sheets.printing.documents import Document
from sheets.printing.html import render
from sheets.printing.layout import Layout, lay_out
from sheets.printing.look import Look


def fit(document: Document, look: Look) -> tuple[Layout, list[str]]:
    """The layout, and the setting that each page or card came to."""
    left = [list(leaf.settings) for leaf in document.leaves]
    while True:
        settings = [each[0] for each in left]
        layout = lay_out(render(document, look, settings))
        shrinking = [leaf for leaf in _overflowing(layout) if leaf < len(left) and len(left[leaf]) > 1]
        if not shrinking:
            return layout, settings
        for leaf in shrinking:
            left[leaf].pop(0)


def _overflowing(layout: Layout) -> set[int]:
    """Those that take a second page, or whose text runs into a foot that is pinned to the bottom."""
    starts: dict[int, int] = {}
    found = set()
    for number, page in enumerate(layout.pages):
        for anchor, (_, top, _, _) in page.anchors.items():
            kind, _, leaf = anchor.partition("-")
            if kind == "leaf" and leaf.isdecimal():
                starts.setdefault(int(leaf), number)
            if kind == "foot" and leaf.isdecimal() and page.anchors.get(f"text-{leaf}", (0,) * 4)[3] > top + 0.01:
                found.add(int(leaf))
    spans = pairwise([*starts.values(), len(layout.pages)])
    return found | {leaf for leaf, (first, after) in zip(starts, spans, strict=False) if after - first > 1}
