from dataclasses import replace

from sheets.engine.dice import Dice
from sheets.engine.exact import outcomes
from sheets.engine.odds import tally
from sheets.printing.blocks import Bars, Block, Cell, Columns, Prose, Section, Table
from sheets.printing.documents import FAR, Page
from sheets.printing.views.cells import bar, legend, name, odds, row
from sheets.printing.views.cinematic import words
from sheets.printing.views.d6.tables import base_tables, partners, tables_page, whole_dice
from sheets.rules.sparring import ATTRIBUTE, UNPOWERED
from sheets.rules.text import say
from sheets.systems.cinematic.forcing import LOST, STALEMATE, WON, Forcing
from sheets.systems.cinematic.odds import chance_of
from sheets.systems.cinematic.play import bonus_for, initiative
from sheets.systems.cinematic.rules import CinematicRules

_LOCK = {WON: 4, STALEMATE: 0, LOST: 2}


def tables(rules: CinematicRules) -> list[Page]:
    maneuvers = tables_page(
        "Maneuver Odds",
        "The chance in % that each works, taken alone.",
        Section(
            "By your skills and theirs", [_maneuvers(rules)], f"Every skill and Alter as shown; {UNPOWERED}", long=True
        ),
        _initiative(rules),
    )
    return [
        *base_tables(rules),
        replace(maneuvers, settings=FAR),
        *(_lock(rules, each) for each in rules.of_kind(Forcing)),
    ]


def _maneuvers(rules: CinematicRules) -> Table:
    mine, theirs = partners(rules, (4, 7, 10)), partners(rules, (3, 5, 7, 9, 11))
    rows = [
        row(name(label), *(odds(chance_of(action, me, foe, way)) for _, me in mine for _, foe in theirs))
        for label, action, way in words.attempts(rules)
    ]
    head = [
        row("", *(Cell(f"You {label}", "ruled", across=len(theirs)) for label, _ in mine)),
        row(Cell("They", "right"), *(label for _ in mine for label, _ in theirs)),
    ]
    return Table(head, rows, [4.2] + [1] * (len(mine) * len(theirs)), "roomy fives")


def _initiative(rules: CinematicRules) -> Section:
    bonuses = [bonus_for(rules, rung * rules.initiative.step) for rung in range(3)]
    kinds = ["You lose", "You win", *(f"with {each.signed}" for each in bonuses[1:])]
    kinds[-1] += " or more"

    def kind(result: tuple[bool, Dice]) -> int:
        return sum(result[1].in_pips >= each.in_pips for each in bonuses) if result[0] else 0

    tones, bars = (0, 2, 4, 5), []
    for label, pool in whole_dice(rules, range(1, 11)):
        chances = tally(outcomes(initiative, rules, pool, rules.pool(ATTRIBUTE)), kind, range(4))
        bars.append(bar(label, chances.values(), tones, 3, names=kinds, length=175))
    key = legend(dict(zip(kinds, tones, strict=True)))
    return Section(
        "Initiative", [Bars(bars, key, 8)], f"Your Perception, with momentum, against their {ATTRIBUTE}; in %"
    )


def _lock(rules: CinematicRules, forcing: Forcing) -> Page:
    def panel(mine: int, theirs: int) -> list[Block]:
        stamina, bars = (rules.pool(Dice(mine)), rules.pool(Dice(theirs))), []
        for label, strength in whole_dice(rules, range(2, 8)):
            ends = forcing.to_the_end(rules, (strength, rules.pool(ATTRIBUTE)), stamina)
            bars.append(
                bar(label, (ends[each] for each in _LOCK), list(_LOCK.values()), 5, names=("Win", "Stalemate", "Lose"))
            )
        return [Section(f"Stamina {stamina[0]} against {stamina[1]}", [Bars(bars, label_width=8)])]

    pairs = (((3, 3), (5, 5)), ((4, 3), (3, 4)), ((5, 3), (3, 5)), ((7, 7), (9, 9)))
    return tables_page(
        f"{forcing.name}: How a Lock Ends",
        f"In %. Each bar is your Strength, against their {ATTRIBUTE}.",
        Bars([], legend({"You win": _LOCK[WON], "Stalemate": _LOCK[STALEMATE], "You are thrown back": _LOCK[LOST]})),
        *(Columns([panel(*left), panel(*right)]) for left, right in pairs),
        Prose(say("You began the lock.†(lock)"), small=True),
    )
