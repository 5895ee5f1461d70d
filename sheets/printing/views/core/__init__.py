from sheets.printing.views.core.cards import cards
from sheets.printing.views.core.pages import reference, sheet, tables

__all__ = ["cards", "reference", "sheet", "tables"]
