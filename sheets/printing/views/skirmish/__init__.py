"""What the pages of `skirmish` say."""

from sheets.printing.views.skirmish.cards import CARD_SIZE, cards
from sheets.printing.views.skirmish.pages import aids, reference, screen, sheet, tables
from sheets.printing.views.skirmish.prose import FIGURES, how_it_plays

__all__ = ["CARD_SIZE", "FIGURES", "aids", "cards", "how_it_plays", "reference", "screen", "sheet", "tables"]
