from sheets.printing.views.core.cards import cards
from sheets.printing.views.core.pages import aids, reference, screen, sheet, tables
from sheets.printing.views.core.side import glance, side

__all__ = ["aids", "cards", "glance", "reference", "screen", "sheet", "side", "tables"]
