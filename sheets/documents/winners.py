"""Who wins one pairing, under each way of playing it."""

from sheets.d6.duel import DRAW, A, B, Duel, DuelOdds
from sheets.d6.outlook import Outlook
from sheets.d6.tactics import PLAIN
from sheets.pages import charts
from sheets.pages.blocks import Cell, Prose, Section, Table
from sheets.pages.cells import name, row
from sheets.rules.text import say


def winners_section(duel: Duel, outlook: Outlook) -> Section:
    rows = [
        row(
            name(label),
            *(_share(odds, side) for side in (A, DRAW, B)),
            charts.mean_rounds(odds),
            Cell(charts.certainty(odds), "left reason"),
        )
        for label, odds in outlook.ways
    ]
    head = row("", *(Cell(each, "plain") for each in (f"{duel.a} wins", "Draw", f"{duel.b} wins", "Rounds", "")))
    terms = say(
        "*Simple play* {}. *Good play* takes whatever choice wins most often; it spends points only where the row "
        "says so, and then as soon as they help.",
        duel.system.tactics[PLAIN],
    )
    table = Table([head], rows, [3.2, 2, 0.9, 2, 1.4, 2.2], "winners")
    return Section("Who wins", [Prose(say("*{}*", outlook.verdict)), table, Prose(terms, small=True)], "In %")


def _share(odds: DuelOdds, side: str) -> Cell:
    chance = odds.outcomes[side]
    return Cell(charts.figure(odds, chance), "" if side == DRAW else "share", round(chance * 10))
