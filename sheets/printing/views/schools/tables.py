from functools import partial

from sheets.printing.blocks import Block, Columns, Section
from sheets.printing.documents import Page
from sheets.printing.views.cells import odds_grid
from sheets.printing.views.d6.tables import base_tables, partners, tables_page, whole_dice
from sheets.rules.sparring import ABOUT
from sheets.systems.schools.odds import chance_of, in_time_chance, shot_parried
from sheets.systems.schools.schema import Defense, ProjectileParry, SchoolsRules, Technique


def tables(rules: SchoolsRules) -> list[Page]:
    mine, theirs, perception = (
        partners(rules, range(4, 13, 2)),
        partners(rules, range(4, 13, 2)),
        whole_dice(rules, range(2, 7)),
    )

    def technique(each: Technique) -> Section:
        shot = isinstance(each, ProjectileParry)
        grid = odds_grid(
            "You / they", mine, theirs, partial(shot_parried if shot else chance_of, each), label_width=1.5
        )
        return Section(each.name, [grid], "Your skill less the penalty" if shot else "")

    def in_time(each: Defense) -> Section:
        grid = odds_grid(
            "You / they", perception, perception, partial(in_time_chance, bonus=each.initiative), label_width=1.5
        )
        return Section(f"{each.name}: in time", [grid], "By Perception")

    panels = [*map(technique, rules.maneuvers.values()), *map(in_time, rules.of_kind(Defense))]
    blocks: list[Block] = [Columns([panels[n : n + 1], panels[n + 1 : n + 2]]) for n in range(0, len(panels), 2)]
    subtitle = f"The chance in % that each works, by skills; at close, with no school, and {ABOUT}."
    return [*base_tables(rules), tables_page("The Techniques", subtitle, *blocks)]
