from sheets.printing.views.core.cards import cards
from sheets.printing.views.core.pages import aids, reference, sheet, tables

__all__ = ["aids", "cards", "reference", "sheet", "tables"]
