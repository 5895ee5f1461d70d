from sheets.printing.views.schools.cards import cards
from sheets.printing.views.schools.reference import aids, reference
from sheets.printing.views.schools.sheet import sheet
from sheets.printing.views.schools.tables import tables

__all__ = ["aids", "cards", "reference", "sheet", "tables"]
