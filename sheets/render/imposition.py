"""Cards and their backs onto sheets of paper, at true size, inside crop marks."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sheets.options import FOLD, NO_BACKS
from sheets.pages.model import Document
from sheets.problems import UsageError
from sheets.render.fitting import leaf_of_each_page
from sheets.render.grid import RULER, Grid, Spot
from sheets.render.html import card_size, render, render_template
from sheets.render.options import RenderOptions
from sheets.render.weasy import Layout, lay_out, place

Placed = list[tuple[Any, Spot]]  # laid-out pages


class Faces(NamedTuple):
    front: Any
    back: Any  # or None


def faces_of(fronts: Layout, document: Document, look: RenderOptions) -> list[Faces]:
    """Return every card that is to be cut, copies included. Each is laid out only once."""
    if look.deck.backs == NO_BACKS and not look.deck.tabletop:
        return [Faces(page, None) for page in fronts.pages] * look.deck.copies
    backs = lay_out(render(document, look, template="card-backs.html"))
    by_card = dict(reversed(list(zip(leaf_of_each_page(backs), backs.pages, strict=True))))
    pairs = zip(fronts.pages, leaf_of_each_page(fronts), strict=True)
    return [Faces(page, by_card.get(card, backs.pages[0])) for page, card in pairs] * look.deck.copies


def one_to_a_page(fronts: Layout, faces: Sequence[Faces]) -> Layout:
    return fronts.copy([page for card in faces for page in card if page])


def impose(faces: Sequence[Faces], document: Document, look: RenderOptions) -> Layout:
    deck, (width, height) = look.deck, card_size(document, look)
    folded = deck.backs == FOLD
    grid = Grid.of(look.sheet, (width * (1 + folded), height))
    spots, sides = grid.spots, list[tuple[Placed, int]]()  # with the number of cells to outline
    if not spots:
        raise UsageError("these cards are too large for the paper", "Leave out the fold, or choose a smaller card.")
    for start in range(0, len(faces), len(spots)):
        hand = list(zip(faces[start : start + len(spots)], spots, strict=False))
        beside = [(card.back, spot.along(width)) for card, spot in hand if folded]
        sides.append(([(card.front, spot) for card, spot in hand] + beside, len(hand)))
        if deck.backs not in (NO_BACKS, FOLD):
            behind = [(card.back, spot.behind(width, grid.paper, deck.backs, deck.offset)) for card, spot in hand]
            sides.append((behind, 0))  # lines here would show up any slip of the printer
    values = {"grid": grid, "sides": [cells for _, cells in sides], "ruler": RULER, "folded": folded}
    sheets = lay_out(render_template("card-sheet.html", look, document=document, **values))
    for sheet, (placed, _) in zip(sheets.pages, sides, strict=False):
        place(sheet, placed)
    return sheets
