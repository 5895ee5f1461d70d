from sheets.printing.views.advantage.cards import cards
from sheets.printing.views.advantage.reference import aids, reference, screen
from sheets.printing.views.advantage.sheet import sheet
from sheets.printing.views.advantage.side import glance, side
from sheets.printing.views.advantage.tables import tables

__all__ = ["aids", "cards", "glance", "reference", "screen", "sheet", "side", "tables"]
