"""What the pages of `schools` say."""

from sheets.printing.views.schools.cards import cards
from sheets.printing.views.schools.prose import FIGURES, how_it_plays
from sheets.printing.views.schools.reference import aids, reference, screen
from sheets.printing.views.schools.sheet import sheet
from sheets.printing.views.schools.side import glance, side
from sheets.printing.views.schools.tables import balance_pages, tables

__all__ = [
    "FIGURES",
    "aids",
    "balance_pages",
    "cards",
    "glance",
    "how_it_plays",
    "reference",
    "screen",
    "sheet",
    "side",
    "tables",
]
