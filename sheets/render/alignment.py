"""The test page that measures how far a printer's second side lies from its first."""

from dataclasses import dataclass

from sheets.options import MAX_OFFSET
from sheets.pages.model import Document
from sheets.render.grid import Spot
from sheets.render.options import RenderOptions

# Off center both ways, so that nothing lines up if the printer flips on the other edge.
_CROSS = Spot(75, 175)


@dataclass(frozen=True)
class Alignment(Document):
    cross: Spot = _CROSS  # on the front
    scale: Spot = _CROSS  # behind it, if the printer is true
    reach: int = MAX_OFFSET


def alignment_page(look: RenderOptions) -> Alignment:
    behind = _CROSS.behind(0, look.sheet, look.deck.backs, (0, 0))
    return Alignment("test-page.html", "Test page for card backs", "", "", file="../test-page", scale=behind)
