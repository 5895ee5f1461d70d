"""The GM screen. A system fills two panels, and the third is the base game."""

from collections.abc import Sequence

from sheets.engine.odds import success
from sheets.printing.blocks import Block, Columns, Section
from sheets.printing.documents import AIRY, FAR, Page
from sheets.printing.views.cells import labelled, odds_grid
from sheets.printing.views.d6 import sections
from sheets.printing.views.d6.tables import whole_dice
from sheets.rules.d6 import D6Rules


def panel(title: str, place: str, blocks: Sequence[Block], settings: Sequence[str] = FAR) -> Page:
    return Page(title, f"The {place} panel", "GM screen", blocks, settings=settings)


def panels(rules: D6Rules, left: Sequence[Block], title: str, middle: Sequence[Block]) -> list[Page]:
    numbers = labelled(range(5, 45, 5))
    grid = odds_grid("Pool", whole_dice(rules, range(2, 15)), numbers, success, label_width=1.2, style="dense")
    base = [
        [sections.dice_section(rules)],
        [sections.points_section(rules), Section("Difficulties", [sections.difficulty_table(rules)])],
        [Section("Pool against difficulty", [grid], "In %")],
    ]
    return [
        panel("The Round", "left", left),
        panel(title, "middle", middle, AIRY),
        panel(
            "Dice and Wounds",
            "right",
            [sections.wound_strip(rules), Columns(base, [1, 1.1, 1.2]), sections.credit(rules)],
        ),
    ]
