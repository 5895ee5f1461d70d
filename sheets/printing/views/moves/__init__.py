"""What the pages of `moves` say."""

from sheets.printing.views.moves.aids import aids
from sheets.printing.views.moves.cards import cards
from sheets.printing.views.moves.prose import FIGURES, how_it_plays
from sheets.printing.views.moves.reference import reference, screen
from sheets.printing.views.moves.sheet import sheet
from sheets.printing.views.moves.side import glance, side
from sheets.printing.views.moves.tables import tables

__all__ = ["FIGURES", "aids", "cards", "glance", "how_it_plays", "reference", "screen", "sheet", "side", "tables"]
