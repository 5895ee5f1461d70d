from sheets.printing.views.cinematic.cards import cards
from sheets.printing.views.cinematic.reference import aids, reference, screen
from sheets.printing.views.cinematic.sheet import sheet
from sheets.printing.views.cinematic.side import glance, side
from sheets.printing.views.cinematic.tables import tables

__all__ = ["aids", "cards", "glance", "reference", "screen", "sheet", "side", "tables"]
