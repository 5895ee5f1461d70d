from sheets.printing.views.core.cards import cards
from sheets.printing.views.core.pages import aids, reference, sheet, tables
from sheets.printing.views.core.side import side

__all__ = ["aids", "cards", "reference", "sheet", "side", "tables"]
