from dataclasses import replace

from sheets.engine.dice import Dice, signed
from sheets.engine.odds import success
from sheets.engine.pool import Pool
from sheets.printing.blocks import Bars, Block, Columns, Section, Segment, Table
from sheets.printing.documents import FAR, Page
from sheets.printing.views.advantage import words
from sheets.printing.views.advantage.cards import holding
from sheets.printing.views.cells import bar, legend, odds_grid
from sheets.printing.views.d6.tables import base_tables, tables_page, whole_dice, wound_bar, wound_legend
from sheets.rules.sparring import ATTRIBUTE, sparring
from sheets.systems.advantage import pools
from sheets.systems.advantage.odds import hit_chance, row_chances
from sheets.systems.advantage.schema import AdvantageRules


def tables(rules: AdvantageRules) -> list[Page]:
    def worth(attack: int, parry: int) -> list[Block]:
        mine, theirs = rules.pool(Dice(attack)), rules.pool(Dice(parry))
        return [Section(f"{mine} against {theirs}", [worth_bars(rules, mine, theirs)])]

    first = tables_page(
        "What the Advantage Is Worth",
        "How an attack ends, in %, by the Advantage that the attacker holds.",
        Bars([], chart_legend(rules)),
        *(
            Columns([worth(*left), worth(*right)])
            for left, right in (((6, 6), (12, 12)), ((8, 9), (10, 9)), ((6, 9), (12, 9)))
        ),
        Section("The chance of a hit at 0", [hit_grid(rules, range(5, 16), range(3, 17))], "In %"),
    )
    second = tables_page(
        "Hits and Openings",
        "What follows once the blade gets through, or nearly does.",
        damage_section(rules, range(-2, 9)),
        opening_section(rules, 12),
    )
    return [*base_tables(rules), first, replace(second, settings=FAR)]


def _tones(rules: AdvantageRules) -> list[int]:
    return [round(5 * index / (len(rules.rows) - 1)) for index in range(len(rules.rows))]


def chart_legend(rules: AdvantageRules) -> list[Segment]:
    return legend({row.name: tone for (_, row), tone in zip(rules.rows, _tones(rules), strict=True)})


def worth_bars(rules: AdvantageRules, attack: Pool, parry: Pool, keyed: bool = False) -> Bars:
    bars = [
        bar(
            signed(n),
            row_chances(rules, holding(attack, n), parry),
            _tones(rules),
            5,
            names=[row.name for _, row in rules.rows],
        )
        for n in words.steps(rules)
    ]
    return Bars(bars, chart_legend(rules) if keyed else (), 8)


def hit_grid(rules: AdvantageRules, attacks: range, parries: range) -> Table:
    mine, theirs = whole_dice(rules, attacks), whole_dice(rules, parries)
    return odds_grid(
        "You / parry", mine, theirs, lambda a, b: hit_chance(rules, a, b, rules.strike.modifier), label_width=2
    )


def damage_section(rules: AdvantageRules, leads: range) -> Section:
    me, bars = sparring(rules, ATTRIBUTE), []
    for lead in leads:
        # Only the difference counts, so one Control serves for every bar.
        pool = pools.damage_pool(me, Dice(ATTRIBUTE.dice - lead), rules.strike)
        label = f"{Dice(lead).signed if lead else 'Level'}: {pool}"
        bars.append(wound_bar(rules, label, pool, me.resistance(energy=True), 165))
    aside = f"Your Control less theirs, the damage, and how it ends against Strength {ATTRIBUTE}, in %"
    return Section("Damage by Control", [Bars(bars, wound_legend(rules), 17)], aside)


def opening_section(rules: AdvantageRules, most: int) -> Section:
    mine, theirs = whole_dice(rules, range(2, most + 1)), whole_dice(rules, range(1, 13))
    grid = odds_grid("You / they", mine, theirs, lambda a, b: success(a, 0, b))
    return Section("An opening", [grid], "To land it, in %, with both pools worked out")


def worth_section(rules: AdvantageRules, even: Dice) -> Section:
    pool = rules.pool(even)
    return Section("What it is worth", [worth_bars(rules, pool, pool, keyed=True)], f"{even} each, in %")
