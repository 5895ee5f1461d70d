"""Text that does not fit shrinks to the floor, and then flows on.

Each card is laid out as a small page of its own, so what overflows goes to another card and cannot be clipped.
"""

from collections import Counter
from dataclasses import replace

from sheets.pages.model import Document
from sheets.render.html import card_size, render
from sheets.render.options import RenderOptions
from sheets.render.weasy import Layout, lay_out, numbered_boxes

_TALL = 1.6  # a card of this shape has room for larger type


def settings_to_try(document: Document, look: RenderOptions) -> list[list[str]]:
    """List the settings of each page or card, from the roomiest."""
    # Large print takes several pages whatever is done, so its pages are never squeezed.
    left = [list(page.settings) for page in document.pages]
    left = [[next(s for s in each if "far" not in s)] for each in left] if look.large_print else left
    width, height = card_size(document, look)
    return left + [
        ([f"tall {card.settings[0]}"] if height / width > _TALL else []) + list(card.settings)
        for card in document.cards
    ]


def fit(document: Document, look: RenderOptions) -> tuple[Layout, list[str]]:
    """Return the layout, and the setting that each page or card came to."""
    left = settings_to_try(document, look)
    trying = list(range(len(left)))
    while True:
        # Cards do not affect one another, so only those that overflowed are tried again.
        part = replace(document, cards=[document.cards[n] for n in trying]) if document.cards else document
        settings = [left[n][0] for n in trying]
        layout = lay_out(render(part, look, settings), bundled_style=not look.templates)
        shrinking = [
            trying[leaf] for leaf in _overflowing(layout) if leaf < len(trying) and len(left[trying[leaf]]) > 1
        ]
        if not shrinking and len(trying) == len(left):
            return layout, settings
        for leaf in shrinking:
            left[leaf].pop(0)
        trying = sorted(shrinking) if document.cards and shrinking else list(range(len(left)))


def leaf_of_each_page(layout: Layout) -> list[int]:
    """Return which of the document's pages or cards each laid-out page belongs to."""
    found = [0]
    for page in layout.pages:
        found.append(max(numbered_boxes(page, "leaf"), default=found[-1]))
    return found[1:]


def _overflowing(layout: Layout) -> set[int]:
    """Return those that take a second page, or whose text runs into a foot that is pinned to the bottom."""
    found = {leaf for leaf, pages in Counter(leaf_of_each_page(layout)).items() if pages > 1}
    for page in layout.pages:
        texts = numbered_boxes(page, "text")
        found |= {n for n, foot in numbered_boxes(page, "foot").items() if n in texts and texts[n][3] > foot[1] + 0.01}
    return found
