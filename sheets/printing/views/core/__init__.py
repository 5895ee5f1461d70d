"""What the pages of `core` say."""

from sheets.printing.views.core.cards import cards
from sheets.printing.views.core.pages import aids, reference, screen, sheet, tables
from sheets.printing.views.core.prose import FIGURES, how_it_plays
from sheets.printing.views.core.side import glance, side

__all__ = ["FIGURES", "aids", "cards", "glance", "how_it_plays", "reference", "screen", "sheet", "side", "tables"]
