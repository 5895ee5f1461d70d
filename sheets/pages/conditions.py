"""A duelist as the duel may leave them, for tables that work every pool out in advance."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sheets.d6.fighter import Fighter, Spend
from sheets.d6.wounds import Wound
from sheets.engine.pool import Pool
from sheets.engine.roll import SIDES
from sheets.pages.blocks import Block, Boxes, Cell, Columns, Section, Table
from sheets.pages.cells import DASH, name, row, strong
from sheets.rules.text import say

Measure = tuple[str, Callable[[Fighter], object]]
MAX_BOXES = 13  # to a row


class Condition(NamedTuple):
    label: str
    damage: str
    fighter: Fighter


def wound_levels(me: Fighter) -> list[Condition]:
    chart = me.rules.wound_chart
    levels = [Condition("Unhurt", "", me)]
    for wounds in range(1, chart.wounds_to_incapacitate):
        label = {1: "Wounded", 2: "Wounded twice"}.get(wounds, f"Wounded ×{wounds}")
        levels.append(Condition(label, chart.rows.get(Wound.WOUNDED, DASH), me._replace(wounds=wounds)))
    return levels


def rows_by_wound(me: Fighter, pool: Callable[[Fighter], Pool]) -> list[tuple[str, Fighter]]:
    """Return the rows of a small table of odds: the duelist unhurt and wounded, each labelled with their pool."""
    levels = zip(("Unhurt", "1 wound", "2 wounds"), wound_levels(me), strict=False)
    return [(f"{label} {pool(level.fighter)}", level.fighter) for label, level in levels]


def condition_section(me: Fighter, measures: Sequence[Measure], initiative: bool = True) -> Block:
    sides = [me.duelist, me.duelist.power_down] if me.rules.plays_the_power and me.duelist.power_up else [me.duelist]
    chart = me.rules.wound_chart

    def cells(fighter: Fighter) -> list[Cell]:
        pools = [strong(measure(fighter._replace(duelist=side))) for side in sides for _, measure in measures]
        return pools + ([strong(fighter.initiative())] if initiative else [])

    unhurt, *wounded = wound_levels(me)
    stunned = Condition("Stunned", chart.rows.get(Wound.STUNNED, DASH), me._replace(dazed=(1,)))
    rows = [row(name(unhurt.label), chart.rows.get(Wound.NONE, DASH), *cells(me))]
    rows += [row(Cell(c.label, "left box"), c.damage, *cells(c.fighter)) for c in (stunned, *wounded)]
    outs = [(wound, span) for wound, span in chart.rows.items() if me.hurt(wound).out == wound]
    out = Cell(" · ".join(f"{wound.label} {span}" for wound, span in outs), "left", across=len(rows[0].cells) - 1)
    rows.append(row(Cell("Out of the duel", "left box"), out))
    rows.append(row(name("With a Force Point"), "", *cells(me._replace(spend=Spend(force_point=True))), style="marked"))
    labels = [label for _ in sides for label, _ in measures] + (["Init."] if initiative else [])
    head = [row(Cell(chart.heading, "right", across=2), *labels)]
    if len(sides) > 1:
        powers = (Cell(text, across=len(measures)) for text in (say("Power up†(power-stays-up)"), "Power down"))
        head.insert(0, row("", "", *powers, *([""] if initiative else [])))
    table = Table(head, rows, [2.3, 1.1] + [1.1] * len(labels))
    return Columns([[Section("Wounds and pools", [table])], [Section("Tracks", tracks(me))]], [2.45, 1])


def tracks(me: Fighter) -> list[Block]:
    character, boxes = me.duelist.character, list[Block]()
    if me.rules.wound_chart.stuns_knock_out:
        stuns = max(me.duelist.code("strength").dice, 1)
        boxes.append(Boxes(f"Stuns · out at {stuns}", stuns))
    points = character.force.points, character.character_points, character.force.dark_side_points
    boxes.append(Boxes(f"Force Points · has {points[0]}", min(max(points[0] + 2, 6), MAX_BOXES)))
    boxes.append(Boxes(f"Character Points · has {points[1]}", MAX_BOXES * (1 + (points[1] > MAX_BOXES))))
    dark = min(max(me.rules.points.dark_side_roll.dice * SIDES + 1, points[2] + 2), MAX_BOXES)
    return [*boxes, Boxes(f"Dark Side Points · has {points[2]}", dark, min(points[2], dark))]
