"""What the pages of `cinematic` say."""

from sheets.printing.views.cinematic.cards import cards
from sheets.printing.views.cinematic.prose import FIGURES, how_it_plays
from sheets.printing.views.cinematic.reference import aids, reference, screen
from sheets.printing.views.cinematic.sheet import sheet
from sheets.printing.views.cinematic.side import glance, side
from sheets.printing.views.cinematic.tables import tables

__all__ = ["FIGURES", "aids", "cards", "glance", "how_it_plays", "reference", "screen", "sheet", "side", "tables"]
