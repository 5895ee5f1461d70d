from sheets.printing.views.skirmish.cards import CARD_SIZE, cards
from sheets.printing.views.skirmish.pages import aids, reference, screen, sheet, tables

__all__ = ["CARD_SIZE", "aids", "cards", "reference", "screen", "sheet", "tables"]
