from functools import partial

from sheets.engine.odds import success
from sheets.printing.blocks import Bars, Block, Cell, Columns, Fact, Facts, Section, Stat, Stats, Steps, Table
from sheets.printing.documents import Page
from sheets.printing.views.cells import name, odds, odds_grid, row, strong
from sheets.printing.views.core import words
from sheets.printing.views.d6 import sections
from sheets.printing.views.d6.aids import aids_page, round_log, tokens, wound_tracks
from sheets.printing.views.d6.conditions import Measure, condition_section, wound_levels
from sheets.printing.views.d6.screen import panels
from sheets.printing.views.d6.sheet import initiative_stat, resist_stat
from sheets.printing.views.d6.tables import (
    base_tables,
    damage_panel,
    near,
    tables_page,
    whole_dice,
    wound_bar,
    wound_legend,
)
from sheets.printing.views.d6.words import power, skills, title
from sheets.rules.fighter import Fighter
from sheets.systems.core import play
from sheets.systems.core.odds import full_parry_holds
from sheets.systems.core.schema import CoreManeuver, CoreRules


def _the_round(rules: CoreRules) -> Columns:
    maneuvers = [Fact(each.name, words.effect(each)) for each in rules.maneuvers.values()]
    procedure = [
        Section("Each round", [Steps(words.round_steps(rules))]),
        Section("Your choices", [Facts(maneuvers, run_in=True), *sections.gm_calls(rules.maneuvers.values())]),
        sections.power_section(rules, power(rules, play.ROUND_ACTIONS)),
    ]
    arms = [
        Section("What you roll", [Facts(skills(rules), run_in=True)]),
        Section("Weapons", [sections.weapon_table(rules)], "A parry roll replaces the difficulty"),
    ]
    return Columns([procedure, arms], [1.1, 1])


def screen(rules: CoreRules) -> list[Page]:
    hit = _hit_grid(rules, rules.strike, range(3, 15), range(3, 17))
    odds = [
        Section("The chance of a hit", [hit], "In %, with both pools worked out"),
        Columns([[damage_panel(rules, strength)] for strength in (2, 3, 4)]),
        Bars([], wound_legend(rules)),
    ]
    return panels(rules, [_the_round(rules)], "Hits and Damage", odds)


def reference(rules: CoreRules) -> list[Page]:
    hit = _hit_grid(rules, rules.strike, range(4, 13, 2), range(3, 15))
    blocks = [
        _the_round(rules),
        *sections.base_rules(rules),
        Section("The chance of a hit", [hit], "In %, with both pools worked out"),
        sections.credit(rules),
    ]
    return [sections.reference_page(rules, blocks)]


def _hit_grid(rules: CoreRules, maneuver: CoreManeuver, attacks: range, parries: range) -> Table:
    mine, theirs = whole_dice(rules, attacks), whole_dice(rules, parries)
    return odds_grid("Attack / parry", mine, theirs, lambda a, b: success(a, maneuver.modifier, b), label_width=2)


def tables(rules: CoreRules) -> list[Page]:
    by_modifier: dict[int, list[CoreManeuver]] = {}
    for each in rules.maneuvers.values():
        if each.attacks:
            by_modifier.setdefault(each.modifier, []).append(each)
    blocks = [
        Section(", ".join(m.name for m in same), [_hit_grid(rules, same[0], range(2, 17), range(2, 17))], "To hit")
        for same in by_modifier.values()
    ]
    parries, attacks = whole_dice(rules, range(2, 14)), whole_dice(rules, range(4, 19))
    holds = odds_grid("Parry / attack", parries, attacks, partial(full_parry_holds, rules), label_width=2)
    blocks += [Section(m.name, [holds], "To hold off a lightsaber") for m in rules.maneuvers.values() if not m.attacks]
    return [*base_tables(rules), tables_page("Maneuver Odds", "The chance in %, with both pools worked out.", *blocks)]


def aids(rules: CoreRules) -> list[Page]:
    return [
        aids_page(
            rules,
            "Keep a coin on each duelist’s wound, and a log of the rounds.",
            wound_tracks(rules),
            round_log(("Initiative", "Attack", "Result"), 10),
            tokens(rules),
        )
    ]


def sheet(rules: CoreRules, me: Fighter) -> list[Block]:
    pools = {"Attack": play.attack_pool(me), "Parry": play.parry_pool(me), "Damage": play.damage_pool(me, rules.strike)}
    stats = [Stat(label, str(pool), pool.working) for label, pool in pools.items()]
    measures: list[Measure] = [
        ("Attack", play.attack_pool),
        ("Parry", play.parry_pool),
        ("Damage", partial(play.damage_pool, maneuver=rules.strike)),
    ]
    dealt = [wound_bar(rules, label, pools["Damage"], pool) for label, pool in whole_dice(rules, range(2, 7))]
    resist = me.resistance(energy=True)
    taken = [wound_bar(rules, label, pool, resist) for label, pool in whole_dice(rules, (4, 5, 7, 9, 11))]
    return [
        Stats([*stats, resist_stat(me), initiative_stat(me)]),
        condition_section(me, measures),
        Section("Your chances", [_chances(rules, me), *sections.gm_calls(rules.maneuvers.values())], "In %"),
        Columns(
            [
                [Section("When you hit", [Bars(dealt, label_width=8)], "By their Strength, in %")],
                [Section("When a blade hits you", [Bars(taken, label_width=8)], "By its energy damage, in %")],
            ]
        ),
        Bars([], wound_legend(rules)),
    ]


def _chances(rules: CoreRules, me: Fighter) -> Table:
    theirs = near(rules, play.attack_pool(me), range(-4, 7))
    rows = []
    for maneuver in rules.maneuvers.values():
        for index, (label, _, fighter) in enumerate(wound_levels(me)[: None if maneuver is rules.strike else 1]):
            if maneuver.attacks:
                pool, damage = play.attack_pool(fighter), str(play.damage_pool(fighter, maneuver))
                chances = [success(pool, maneuver.modifier, each) if pool.rollable else 0 for _, each in theirs]
            else:
                pool, damage = play.parry_pool(fighter, full=True), "none"
                chances = [full_parry_holds(rules, pool, each) for _, each in theirs]
            first = Cell(label.lower(), "right") if index else name(title(maneuver))
            rows.append(row(first, strong(pool), strong(damage), *map(odds, chances)))
    above = Cell("To hit, by their parry; for a full parry, to hold, by their lightsaber attack", across=len(theirs))
    head = [row("", "", "", above), row(Cell("Maneuver", "left"), "Roll", "Damage", *(label for label, _ in theirs))]
    return Table(head, rows, [2.6, 1.3, 1.4] + [1] * len(theirs))
