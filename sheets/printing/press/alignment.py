"""The test page that measures how far a printer's second side lies from its first."""

from dataclasses import dataclass

from sheets.loading.group import MOST_OFFSET
from sheets.printing.documents import Document
from sheets.printing.look import Look
from sheets.printing.press.grid import Spot

# Off center both ways, so that nothing lines up if the printer flips on the other edge.
_CROSS = Spot(75, 175)


@dataclass(frozen=True)
class Alignment(Document):
    cross: Spot = _CROSS  # on the front
    scale: Spot = _CROSS  # behind it, if the printer is true
    reach: int = MOST_OFFSET


def alignment_page(look: Look) -> Alignment:
    behind = _CROSS.behind(0, look.sheet, look.deck.backs, (0, 0))
    return Alignment("test-page.html", "Test page for card backs", "", "", scale=behind)
