"""What house rules change, old beside new, in words for the book and the terminal."""

from sheets.engine.odds import percent
from sheets.printing.blocks import Block, Cell, Prose, Row, Section, Stat, Stats, Table
from sheets.printing.views.cells import left, row
from sheets.printing.views.d6.outcomes import STANDARD_EVEN
from sheets.rules.duel import DuelOdds
from sheets.rules.text import capitalize
from sheets.validation.changes import Change, Changes, Line, Measure

_NOUNS = {"switches": "switch", "families": "family", "species": "species", "armor": "armor", "style": "style bonus"}
_ENTRIES = ("maneuvers", "weapons", "skills", "powers", "schools", "units", "rulings", *_NOUNS)


def heading(change: Change) -> str:
    section = change.path[0]
    if section not in _ENTRIES:
        return capitalize(": ".join(change.path).replace("-", " "))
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
        Line("Rounds in an even duel", _rounds(before.duel), _rounds(after.duel)),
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
    rows: list[Row] = []
    for change in changes.each:
        rows.append(row(Cell(heading(change), "left strong", across=3), style="first opens"))
        rows += [row(Cell(capitalize(each.what), "left roll"), left(each.old), left(each.new)) for each in change.lines]
        for what, old, new in effects(change.before, change.after):
            rows.append(
                row(
                    Cell(what, "left roll"),
                    left(old),
                    Cell(new or "–", "left" if old == new else "left strong"),
                    style="marked",
                )
            )
    table = Table([row("", Cell("Before", "left"), Cell("Now", "left"))], rows, [1.2, 1, 1.6], "dense changes")
    each = [table, Prose(f"Shaded rows are what follows. {method(changes)}", small=True)] if rows else [Prose("None.")]
    return [Section("All together", [Stats(totals)]), Section("Change by change", each, long=True)]
