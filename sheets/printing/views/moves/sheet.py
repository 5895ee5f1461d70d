from sheets.engine.dice import signed
from sheets.printing.blocks import Block, Cell, Prose, Row, Section, Stat, Stats, Table
from sheets.printing.views.cells import left, name, odds, row, strong
from sheets.printing.views.d6.conditions import condition_section
from sheets.printing.views.d6.sections import gm_calls
from sheets.printing.views.d6.sheet import resist_stat
from sheets.printing.views.d6.tables import whole_dice
from sheets.printing.views.d6.words import title
from sheets.printing.views.moves import words
from sheets.rules.blows import control
from sheets.rules.fighter import Fighter
from sheets.rules.text import cite, join, say
from sheets.systems.moves import pools
from sheets.systems.moves.odds import blade_chance, force_chance
from sheets.systems.moves.schema import MovesRules

_WIDTHS = [3.7, 1.2, 1.6, 1, 1, 1, 1, 1, 3.9, 3.7]


def sheet(rules: MovesRules, me: Fighter) -> list[Block]:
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
    return [
        Stats(stats),
        condition_section(me, [("Attack", pools.attack_pool), ("Guard", pools.guard)], initiative=False),
        Section("Your moves", [*tables, *gm_calls(rules.maneuvers.values())], _aside(me), long=True),
    ]


def _aside(me: Fighter) -> str:
    return (
        f"The chance in % that your {pools.attack_pool(me)} makes the difficulty, by their guard. Limits last a round"
    )


def _blade_table(rules: MovesRules, me: Fighter) -> Table:
    rows: list[Row] = []
    family = None
    for move in rules.blade_moves.values():
        rows.append(
            row(
                name(title(move), rules.families[move.family].color),
                signed(move.modifier),
                strong(pools.damage_pool(me, move) if move.damaging else "none"),
                *(
                    odds(blade_chance(pools.attack_pool(me), move, guard))
                    for guard in words.guards_for(rules, pools.attack_pool(me))
                ),
                left(words.brief(rules, move.opponent)),
                left(words.brief(rules, move.you)),
                style="first" if family not in (None, move.family) else "",
            )
        )
        family = move.family
    effects = Cell("If it hits, they", "left"), Cell("You", "left")
    head = row(
        Cell("Move", "left"), "Diff.", "Damage", *map(str, words.guards_for(rules, pools.attack_pool(me))), *effects
    )
    return Table([head], rows, _WIDTHS, "dense")


def _force_table(rules: MovesRules, me: Fighter) -> list[Table]:
    theirs = whole_dice(rules, range(2, 7))
    rows = []
    for move in rules.force_moves.values():
        for attempt in move.attempts if me.duelist.has(move.roll) else ():
            pool = pools.force_pool(me, move)
            chances = [odds(force_chance(rules, pool, attempt, each)) for _, each in theirs]
            if not attempt.resisted:
                chances = [Cell(chances[0].text, shade=chances[0].shade, across=len(theirs))]
            hurt = say("damage: {}", words.force_damage(move, attempt)) if attempt.damage != "none" else ""
            number = rules.difficulty(attempt.difficulty)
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
