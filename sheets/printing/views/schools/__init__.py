from sheets.printing.views.schools.cards import cards
from sheets.printing.views.schools.reference import aids, reference
from sheets.printing.views.schools.sheet import sheet
from sheets.printing.views.schools.side import side
from sheets.printing.views.schools.tables import duel_tables, tables

__all__ = ["aids", "cards", "duel_tables", "reference", "sheet", "side", "tables"]
