"""What the pages of `advantage` say."""

from sheets.printing.views.advantage.cards import cards
from sheets.printing.views.advantage.prose import FIGURES, how_it_plays
from sheets.printing.views.advantage.reference import aids, reference, screen
from sheets.printing.views.advantage.sheet import sheet
from sheets.printing.views.advantage.side import glance, side
from sheets.printing.views.advantage.tables import tables

__all__ = ["FIGURES", "aids", "cards", "glance", "how_it_plays", "reference", "screen", "sheet", "side", "tables"]
