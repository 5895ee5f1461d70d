"""What house rules change, old beside new, in words for the book and the terminal."""

from sheets.engine.odds import percent
from sheets.printing.blocks import Block, Cell, Prose, Row, Section, Stat, Stats, Table
from sheets.printing.views.cells import left, name, row
from sheets.printing.views.d6.outcomes import STANDARD_EVEN
from sheets.rules.duel import DuelOdds
from sheets.rules.text import capitalize, join, say
from sheets.validation.changes import Change, Changes, Line, Measure

_ROUNDS = "Rounds in an even duel"
_NOUNS = {"switches": "switch", "families": "family", "species": "species", "armor": "armor", "style": "style bonus"}
_ENTRIES = ("maneuvers", "weapons", "skills", "powers", "schools", "units", "rulings", *_NOUNS)


def heading(change: Change) -> str:
    section = change.path[0]
    if section not in _ENTRIES:
        return capitalize(": ".join([*change.path[:-1], change.title.lower()]).replace("-", " "))
    noun = _NOUNS.get(section, section.removesuffix("s"))
    return f"{change.title} ({ {'added': 'new ', 'removed': 'removed '}.get(change.kind, '') }{noun})"


def _rounds(odds: DuelOdds | None) -> str:
    if odds is None or odds.mean_rounds is None:
        return "no end" if odds else ""
    return f"{odds.mean_rounds:.2f}" if odds.exact else f"about {odds.mean_rounds:.1f} (estimate)"


def effects(before: Measure | None, after: Measure | None) -> list[Line]:
    if not (before and after):
        return []

    def shown(chance: float | None) -> str:
        return "" if chance is None else f"{percent(chance)}%"

    of = after.of or before.of
    lines = [
        Line(f"{of} works", shown(before.works), shown(after.works)),
        Line(f"{of} fells the foe", shown(before.ends_it), shown(after.ends_it)),
        Line(_ROUNDS, _rounds(before.duel), _rounds(after.duel)),
    ]
    return [each for each in lines if each.old or each.new]


def method(changes: Changes) -> str:
    if not changes.after.duel:
        return "Each change is measured by itself."
    return (
        f"Each change is measured by itself, on top of {changes.parent.name}. {STANDARD_EVEN} "
        "They play plain, so a change to a maneuver that plain never picks leaves the rounds as they were."
    )


def changes_blocks(changes: Changes) -> list[Block]:
    totals = [Stat(each.what, each.new, f"was {each.old}") for each in effects(changes.before, changes.after)]
    rows = [_row(change) for change in changes.each]
    head = row(*(Cell(each, "left") for each in ("Change", "Before", "Now", "What it does")))
    each = [Table([head], rows, [1.7, 1.5, 2.5, 2.9], "changes"), Prose(method(changes), small=True)]
    return [
        Section("All together", [Stats(totals)]),
        Section("Change by change", each if rows else [Prose("None.")], long=True),
    ]


def _row(change: Change) -> Row:
    old = join((f"{line.what} {line.old}".strip() for line in change.lines if line.old), "\n")
    values = (say("{}*{}*", line.what + " " * bool(line.what), line.new or "none") for line in change.lines)
    new = join(values, "; " if change.kind == "added" else "\n") if change.lines else say("*removed*")
    if change.path[0] == "rulings":
        new = join(line.new for line in change.lines) or new
    results = [
        say("{}: {}*{}*", what, f"{was} → " if was else "", now or "gone")
        if was != now
        else say("{}: {}, as before", what, now)
        for what, was, now in effects(change.before, change.after)
        if was != now or what == _ROUNDS
    ]
    return row(name(heading(change)), left(old), left(new), left(join(results, "\n")))
