from dataclasses import replace

from sheets.engine.dice import signed
from sheets.printing.blocks import Cell, Row, Section, Table
from sheets.printing.documents import Page
from sheets.printing.views.cells import DASH, odds, row, strong
from sheets.printing.views.d6.tables import base_tables, tables_page, whole_dice
from sheets.printing.views.moves import words
from sheets.rules.text import Words, say
from sheets.systems.moves.odds import blade_chance, force_chance
from sheets.systems.moves.schema import MovesRules


def tables(rules: MovesRules) -> list[Page]:
    page = tables_page(
        "Move Odds",
        "The chance in % to make each move’s difficulty.",
        Section("Blade moves", [_blade_table(rules)], "By your attack pool, worked out", long=True),
        Section(
            "Force moves", [_force_table(rules)], "By your pool, worked out; they roll Perception or Control", long=True
        ),
    )
    return [*base_tables(rules), page]


def _group(label: Words, rows: list[Row]) -> list[Row]:
    first = rows[0]
    return [replace(first, cells=[Cell(label, "left", down=len(rows)), *first.cells], style="first"), *rows[1:]]


def _blade_table(rules: MovesRules) -> Table:
    pools, rows = whole_dice(rules, range(4, 18)), []
    for modifier in sorted({move.modifier for move in rules.blade_moves.values()}):
        same = [move for move in rules.blade_moves.values() if move.modifier == modifier]
        by_guard = [
            row(strong(guard), *(odds(blade_chance(pool, same[0], guard)) for _, pool in pools))
            for guard in words.guards(rules)
        ]
        rows += _group(say("*{}* {}", signed(modifier), ", ".join(move.name for move in same)), by_guard)
    head = row(Cell("Moves", "left"), "Guard", *(label for label, _ in pools))
    return Table([head], rows, [4.2, 1.3] + [1] * len(pools), "odds")


def _force_table(rules: MovesRules) -> Table:
    pools, rows = whole_dice(rules, range(1, 15)), []
    for move in rules.force_moves.values():
        for attempt in move.attempts:
            by_resistance = [
                row(
                    strong(label if attempt.resisted else DASH),
                    *(odds(force_chance(rules, p, attempt, theirs)) for _, p in pools),
                )
                for label, theirs in whole_dice(rules, (2, 3, 4, 6) if attempt.resisted else (1,))
            ]
            rows += _group(say("*{}*", words.attempt_name(move, attempt)), by_resistance)
    head = row(Cell("Move", "left"), "They", *(label for label, _ in pools))
    return Table([head], rows, [4.2, 1.3] + [1] * len(pools), "odds")
