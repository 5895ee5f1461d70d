from sheets.printing.views.core.cards import cards
from sheets.printing.views.core.pages import aids, reference, sheet, tables
from sheets.printing.views.core.side import glance, side

__all__ = ["aids", "cards", "glance", "reference", "sheet", "side", "tables"]
