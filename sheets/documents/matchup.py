"""One pairing on one page."""

from collections.abc import Callable
from typing import Any

from sheets.d6.duel import DRAW, A, B, Duel, DuelOdds
from sheets.d6.fighter import Fighter, Spend
from sheets.pages import charts
from sheets.pages.blocks import Bars, Cell, Columns, Fact, Facts, Lines, Prose, Section, Stat, Stats, Table
from sheets.pages.cells import DASH, bar, name, odds, row, strong
from sheets.pages.conditions import tracks, wound_levels
from sheets.pages.duelist import DuelSections, Side
from sheets.pages.model import Page, in_sections
from sheets.pages.tables import bar_of_wounds, wound_legend
from sheets.rules.scores import FORCE_SKILLS
from sheets.rules.text import join, say

_RAISED = "power up again"
_ROOM_FOR_TRACKS = 12  # choices


def matchup_page(duel: Duel, found: DuelOdds, side_of: Callable[[Any, Fighter, Fighter], Side]) -> Page:
    rules, pairs = duel.a.rules, ((duel.a, duel.b), (duel.b, duel.a))
    sides = [side_of(rules, *pair) for pair in pairs]
    longest = max(len(side.choices) for side in sides)
    columns = [
        [_duelist(duel, side, *pair, ("dense" if longest > 8 else ""))] for side, pair in zip(sides, pairs, strict=True)
    ]
    pencil = [both_tracks(duel)] if longest <= _ROOM_FOR_TRACKS else []
    hits = [
        [Bars([bar_of_wounds("A hit", side.plain_attack.wounds)] if side.plain_attack else [], (), 8)] for side in sides
    ]
    used = dict.fromkeys((duel.a.tactic, duel.b.tactic))
    tactics = [Fact(each, f"{duel.system.tactics[each]}.") for each in used]
    no_roll = (
        "“No roll”: its penalties leave under one die."
        if any(c.roll == "no roll" for s in sides for c in s.choices)
        else ""
    )
    until = "the first hit" if found.first_hit else "a defeat"
    blocks = [
        Columns(columns),
        Prose(
            join(
                [
                    "▶ is the best first choice with no points spent, counting what it deals and what it risks.",
                    sides[0].note,
                    no_roll,
                ]
            ),
            small=True,
        ),
        *pencil,
        Section("How a plain hit ends", [Columns(hits), Bars([], wound_legend(rules))], "Exact, in %"),
        Section(
            "Who wins", [_winners(duel, found), *([_win_bar(duel, found)] if longest < 8 else [])], charts.method(found)
        ),
        Columns(
            [
                [Section("How the loser ends up", [_fates(duel, found), Facts(tactics, run_in=True)], _kind(found))],
                [
                    Section(
                        "How long it lasts",
                        [charts.length_chart(found, 40 if longest <= 5 else 20 if pencil else 12, 8)],
                        f"Mean {charts.mean_rounds(found)}; {_kind(found).lower()}",
                    )
                ],
            ]
        ),
    ]
    stays_up = say("†(power-stays-up)") if rules.plays_the_power and (duel.a.empowered or duel.b.empowered) else ""
    return Page(f"{duel.a} against {duel.b}", say("Fought to {}.{}", until, stays_up), "Matchup", blocks)


def both_tracks(duel: Duel) -> Columns:
    return Columns([[Section(f"Tracks: {me}", tracks(me))] for me in (duel.a, duel.b)])


def player_page(me: Fighter, foe: str, own: DuelSections) -> Page:
    learned = Section(f"What you have learned of {foe}", [Lines(7)])
    return Page(
        f"{me} against {foe}",
        "Your own numbers. Theirs you must find out.",
        "Player’s matchup",
        in_sections(numbers=[own.numbers], wounds=[own.wounds], chances=own.chances, learned=[learned]),
    )


def _kind(found: DuelOdds) -> str:
    return "Exact, in %" if found.exact else "Estimate, in %"


def _scores(me: Fighter) -> str:
    duelist, rules = me.duelist, me.rules
    names = [me.weapon.skill, *filter(duelist.has, FORCE_SKILLS), "dexterity", "strength", "dodge", "brawling-parry"]
    scores = ", ".join(f"{rules.skill_name(each)}\N{NO-BREAK SPACE}{duelist.code(each)}" for each in names)
    school = f", {duelist.character.school_name or 'no school'}" if rules.has("schools") else ""
    energy, physical = me.resistance(energy=True), me.resistance(energy=False)
    armor = f" In {duelist.armor.name}: {energy} against energy, {physical} physical." if duelist.armor else ""
    points = f"Force Points {me.force_points}, Character Points {me.character_points}"
    return f"With {me.weapon.name}{school}; {scores}.{armor} {points}."


def _pools(side: Side, me: Fighter, foe: Fighter) -> Table:
    levels = [(label, fighter) for label, _, fighter in wound_levels(me)[:3]]
    if me.empowered and me.rules.plays_the_power:
        # A wound drops the power, so that row comes first; the one under it is for when it is raised again.
        down = [(label, each._replace(duelist=me.duelist.power_down)) for label, each in levels]
        hurt = (pair for one, up in zip(down[1:], levels[1:], strict=True) for pair in (one, (_RAISED, up[1])))
        levels = [levels[0], ("Power down", down[0][1]), *hurt]
    levels += [("Force Point", me._replace(spend=Spend(force_point=True)))] if me.force_points else []
    measures = [*side.measures, ("Resist", lambda each: each.resistance(foe.weapon.energy))]
    rows = [
        row(
            Cell(label, "right") if label == _RAISED else Cell(label, "left box") if each.wounds else name(label),
            *(strong(measure(each)) for _, measure in measures),
        )
        for label, each in levels
    ]
    return Table(
        [row("", *(Cell(label, "plain") for label, _ in measures))], rows, [2.1] + [1] * len(measures), "dense"
    )


def _duelist(duel: Duel, side: Side, me: Fighter, foe: Fighter, style: str) -> Section:
    best = duel.system.advice(me, foe)
    rows = [
        row(
            name(say("{}{}", ("▶ " if each.key in best else ""), each.label), each.color),
            Cell(each.roll or DASH, "strong"),
            Cell(each.needs or DASH),
            Cell(each.damage or DASH),
            odds(each.chance),
            style=("marked" if each.key in best else ""),
        )
        for each in side.choices
    ]
    choices = Table(
        [row(Cell("Choice", "left"), "Roll", "Meet", "Damage", "%")], rows, [3.7, 1.4, 2, 1.5, 0.9], f"{style} spaced"
    )
    return Section(str(me), [Prose(_scores(me), small=True), _pools(side, me, foe), choices], long=len(rows) > 30)


def _winners(duel: Duel, found: DuelOdds) -> Stats:
    labels = {A: f"{duel.a} wins", DRAW: "A draw", B: f"{duel.b} wins"}
    under = {A: f"playing {duel.a.tactic}", DRAW: "both fall, or neither can", B: f"playing {duel.b.tactic}"}
    return Stats(
        [Stat(label, f"{charts.figure(found, found.outcomes[key])}%", under[key]) for key, label in labels.items()]
    )


def _win_bar(duel: Duel, found: DuelOdds) -> Bars:
    return Bars(
        [
            bar(
                "",
                (found.outcomes[key] for key in (A, DRAW, B)),
                (4, 0, 2),
                3,
                found.exact,
                (str(duel.a), "Draw", str(duel.b)),
                170,
            )
        ],
        (),
        0,
    )


def _fates(duel: Duel, found: DuelOdds) -> Table:
    fates = list(found.fates(A))
    short = {"knocked-out": "Out cold", "incapacitated": "Incap.", "mortally-wounded": "Dying"}
    head = row("", *(short.get(fate, fate) for fate in fates))
    rows = [
        row(name(str(who)), *(Cell(charts.figure(found, p), shade=round(p * 10)) for p in found.fates(key).values()))
        for key, who in ((A, duel.a), (B, duel.b))
    ]
    return Table([head], rows, [2] + [1] * len(fates))
