"""Shorthand for tables and bars of odds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from sheets.engine.odds import percent
from sheets.printing.blocks import Bar, Cell, Row, Segment, Table
from sheets.rules.text import Words

Down = TypeVar("Down")
Across = TypeVar("Across")
DASH = "–"


def odds(chance: float | None) -> Cell:
    """None is for what cannot be tried."""
    return Cell(DASH, "faint") if chance is None else Cell(percent(chance), shade=round(chance * 10))


def left(text: Words) -> Cell:
    return Cell(text or DASH, "left" if text else "left faint")


def name(text: Words, color: str = "") -> Cell:
    return Cell(text, "left strong", color=color)


def strong(value: object) -> Cell:
    return Cell(str(value), "strong")


def row(*cells: Cell | Words, style: str = "") -> Row:
    return Row([cell if isinstance(cell, Cell) else Cell(cell) for cell in cells], style)


def odds_grid(
    corner: str,
    rows: Iterable[tuple[Words, Down]],
    columns: Iterable[tuple[str, Across]],
    chance: Callable[[Down, Across], float | None],
    above: str = "",
    label_width: float = 1.6,
    style: str = "",
) -> Table:
    """The chance for each row against each column. `above` says what the columns are."""
    columns = list(columns)
    head = [row("", Cell(above, across=len(columns)))] if above else []
    head.append(row(Cell(corner, "left"), *(label for label, _ in columns)))
    body = [row(name(label), *(odds(chance(down, across)) for _, across in columns)) for label, down in rows]
    return Table(head, body, [label_width] + [1] * len(columns), f"odds {style}")


def labelled(values: Iterable[Across]) -> list[tuple[str, Across]]:
    return [(str(value), value) for value in values]


def bar(label: str, chances: Iterable[float], tones: Sequence[int], room: float = 6, exact: bool = True) -> Bar:
    """`room`: the narrowest share, in per cent, that has space for its figure."""
    parts = zip(chances, tones, strict=True)
    return Bar(
        label, [Segment(int(c * 1e4) / 100, percent(c, exact) if c * 100 >= room else "", tone) for c, tone in parts]
    )


def legend(tones: Mapping[str, int]) -> list[Segment]:
    return [Segment(0, label, tone) for label, tone in tones.items()]
