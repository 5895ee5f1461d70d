from sheets.d6.blows import control
from sheets.d6.fighter import Fighter
from sheets.engine.dice import signed
from sheets.games.moves import pools
from sheets.games.moves.pages import words
from sheets.games.moves.schema import MovesRules
from sheets.games.moves.trials import foes_with_guards, force_trial, trial
from sheets.pages.blocks import Cell, Prose, Row, Section, Stat, Stats, Table
from sheets.pages.cells import left, name, odds, row, strong
from sheets.pages.conditions import condition_section
from sheets.pages.duelist import DuelSections, resist_stat
from sheets.pages.sections import gm_calls
from sheets.pages.tables import stand_ins
from sheets.pages.words import title
from sheets.rules.text import cite, join, say

_WIDTHS = [3.7, 1.2, 1.6, 1, 1, 1, 1, 1, 3.9, 3.7]


def sheet(rules: MovesRules, me: Fighter) -> DuelSections:
    attack, aware = pools.attack_pool(me), pools.awareness(me)
    guard = say("pips of {}", pools.guard_dice(me).working)
    if pools.guard_dice(me).code.in_pips < rules.least_guard:
        guard = say("the minimum; {}", guard)
    damage = say("{}", me.damage().working)
    if me.empowered:
        damage = say("*{}* with a margin of {} or more", me.damage(*control(me)), rules.control_margin)
    stats = [
        Stat("Attack", str(attack), attack.working),
        Stat("Guard", str(pools.guard(me)), guard + cite("guard")),
        Stat("Damage", str(me.damage()), damage),
        resist_stat(me),
        Stat("Declare", str(aware.code), f"{aware.label}; the lower goes first"),
    ]
    notes = [words.needs_note(rules)]
    unable = [move.name for move in rules.force_moves.values() if not me.duelist.has(move.roll)]
    notes += [say("*Needs a Force skill that you lack:* {}.", ", ".join(unable))] if unable else []
    tables = [_blade_table(rules, me), *_force_table(rules, me), Prose(join(notes), small=True)]
    return DuelSections(
        Stats(stats),
        condition_section(me, [("Attack", pools.attack_pool), ("Guard", pools.guard)], initiative=False),
        [Section("Your moves", [*tables, *gm_calls(rules.maneuvers.values())], _aside(me), long=True)],
    )


def _aside(me: Fighter) -> str:
    return (
        f"The chance in % that your {pools.attack_pool(me)} makes the difficulty, by their guard. Limits last a round"
    )


def _blade_table(rules: MovesRules, me: Fighter) -> Table:
    rows: list[Row] = []
    family, foes = None, foes_with_guards(rules, words.guards_for(rules, pools.attack_pool(me)))
    for move in rules.blade_moves.values():
        trials = [trial(move, me, foe) for _, foe in foes]
        rows.append(
            row(
                name(title(move), rules.families[move.family].color),
                signed(move.modifier),
                strong(trials[0].damage or "none"),
                *(odds(each.success) for each in trials),
                left(words.brief(rules, move.opponent)),
                left(words.brief(rules, move.you)),
                style="first" if family not in (None, move.family) else "",
            )
        )
        family = move.family
    effects = Cell("If it hits, they", "left"), Cell("You", "left")
    head = row(Cell("Move", "left"), "Diff.", "Damage", *(label for label, _ in foes), *effects)
    return Table([head], rows, _WIDTHS, "dense")


def _force_table(rules: MovesRules, me: Fighter) -> list[Table]:
    theirs = stand_ins(rules, range(2, 7))
    rows = []
    for move in rules.force_moves.values():
        for attempt in move.attempts if me.duelist.has(move.roll) else ():
            trials = [force_trial(move, attempt, me, foe) for _, foe in theirs]
            chances = [odds(each.success) for each in trials]
            if not attempt.resisted:
                chances = [Cell(chances[0].text, shade=chances[0].shade, across=len(theirs))]
            hurt = say("damage: {}", words.force_damage(move, attempt)) if attempt.damage != "none" else ""
            pool, _, number, _ = trials[0].main
            rows.append(
                row(
                    name(
                        say("{}", words.attempt_name(move, attempt)) + cite(*move.rulings),
                        rules.families[move.family].color,
                    ),
                    signed(number) if attempt.resisted else str(number),
                    strong(pool),
                    *chances,
                    left(join([hurt, words.brief(rules, move.opponent)], ", ")),
                    left(words.brief(rules, move.on_success + move.you)),
                )
            )
    resisting = Cell("← their Perception or Control", "left plain")
    head = row(Cell("Force move", "left"), "Diff.", "Roll", *(label for label, _ in theirs), resisting, "")
    return [Table([head], rows, _WIDTHS, "dense")] if rows else []
