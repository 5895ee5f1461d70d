from functools import partial

from sheets.printing.blocks import Block, Columns, Section
from sheets.printing.documents import Page
from sheets.printing.views.cells import odds_grid
from sheets.printing.views.d6.tables import base_tables, partners, tables_page, whole_dice
from sheets.rules.sparring import ABOUT
from sheets.systems.schools.odds import chance_of, in_time_chance, shot_parried
from sheets.systems.schools.schema import Defense, ProjectileParry, SchoolsRules, Technique


def tables(rules: SchoolsRules) -> list[Page]:
    mine = theirs = partners(rules, range(4, 13, 2))

    def technique(each: Technique) -> Section:
        shot = isinstance(each, ProjectileParry)
        grid = odds_grid(
            "You / they", mine, theirs, partial(shot_parried if shot else chance_of, each), label_width=1.5
        )
        return Section(each.name, [grid], "Your skill less the penalty" if shot else "")

    panels = [*map(technique, rules.maneuvers.values()), *(in_time(rules, each, 6) for each in rules.of_kind(Defense))]
    blocks: list[Block] = [Columns([panels[n : n + 1], panels[n + 1 : n + 2]]) for n in range(0, len(panels), 2)]
    subtitle = f"The chance in % that each works, by skills; at close, with no school, and {ABOUT}."
    return [*base_tables(rules), tables_page("The Techniques", subtitle, *blocks)]


def in_time(rules: SchoolsRules, defense: Defense, most: int = 5) -> Section:
    mine, theirs = whole_dice(rules, range(2, most + 1)), whole_dice(rules, range(2, 7))
    grid = odds_grid("You / they", mine, theirs, partial(in_time_chance, bonus=defense.initiative), label_width=1.5)
    return Section(f"{defense.name}: in time", [grid], "In %, by Perception")
