"""The GM screen. A system fills two panels, and the third is the base game."""

from collections.abc import Sequence

from sheets.d6.rules import D6Rules
from sheets.pages import sections
from sheets.pages.blocks import Block, Columns, Section
from sheets.pages.model import AIRY, FAR, Page
from sheets.pages.tables import difficulty_grid, whole_dice


def panel(title: str, place: str, blocks: Sequence[Block], settings: Sequence[str] = FAR) -> Page:
    return Page(title, f"The {place} panel", "GM screen", blocks, settings=settings)


def panels(rules: D6Rules, left: Sequence[Block], title: str, middle: Sequence[Block]) -> list[Page]:
    grid = difficulty_grid(whole_dice(rules, range(2, 15)), range(5, 45, 5), 1.2, "dense")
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
