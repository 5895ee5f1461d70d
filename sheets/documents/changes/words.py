"""What house rules change, old beside new, in words for the book and the terminal."""

from sheets.d6.duel import DuelOdds
from sheets.documents.changes.compare import Change, Changes, Line, Measure
from sheets.documents.outcomes import STANDARD_EVEN
from sheets.pages.blocks import Block, Cell, Prose, Row, Section, Stat, Stats, Table
from sheets.pages.cells import left, name, row
from sheets.rules.text import capitalize, join, percent, say

_ROUNDS = "Rounds in an even duel"
_NOUNS = {"switches": "switch", "families": "family", "species": "species", "armor": "armor", "style": "style bonus"}
_PLAINLY = {"opponent": "if it lands, they", "modifier": "difficulty", "requires": "only if", "gm call": "GM’s call:"}
_ENTRIES = ("maneuvers", "weapons", "skills", "powers", "schools", "units", "rulings", "adjustments", *_NOUNS)


def heading(change: Change) -> str:
    section = change.path[0]
    if section not in _ENTRIES:
        return capitalize(": ".join([*change.path[:-1], change.title.lower()]).replace("-", " "))
    noun = _NOUNS.get(section, section.removesuffix("s"))
    return f"{change.title} ({ {'added': 'new ', 'removed': 'removed '}.get(change.kind, '') }{noun})"


def _rounds(odds: DuelOdds | None) -> str:
    if odds is None or odds.mean_rounds is None:
        return "no end" if odds else ""
    if odds.hardly_ends:
        return "hardly ever ends"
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
        f"Each change is measured by itself, on top of {changes.parent.name}, in a duel between equals. "
        f"{STANDARD_EVEN} They use only their simplest attack, "
        "so a change that matters to other duelists may show no effect here."
    )


def changes_blocks(changes: Changes) -> list[Block]:
    totals = [Stat(what, new, f"was {old}") for what, old, new in effects(changes.before, changes.after) if old != new]
    head = row(*(Cell(each, "left") for each in ("Change", "Before", "Now", "What it does")))
    rows = [_row(change) for change in changes.each]
    table = [Table([head], rows, [1.8, 1.7, 2.1, 3], "changes"), Prose(method(changes), small=True)]
    return [
        *([Section("All together", [Stats(totals)])] if totals else []),
        Section("Change by change", table if rows else [Prose("None.")], long=True),
    ]


def new_cards(changes: Changes) -> list[str]:
    """Return the names of what was added with a card of its own, which says it better than its file does."""
    return [change.title for change in changes.each if _has_a_new_card(change)]


def _has_a_new_card(change: Change) -> bool:
    return change.kind == "added" and change.path[0] in ("maneuvers", "schools", "units")


def _row(change: Change) -> Row:
    lines = [line._replace(what=_PLAINLY.get(line.what, line.what)) for line in change.lines]
    old = join((f"{line.what} {line.old}".strip() for line in lines if line.old), "\n")
    values = (say("{}*{}*", line.what + (" " if line.what else ""), line.new or "none") for line in lines)
    new = join(values, ", " if change.kind == "added" else "\n") if lines else say("*removed*")
    if change.path[0] == "rulings" or (change.path[0] == "adjustments" and change.kind == "added"):
        new = join(line.new for line in lines) or new
    elif _has_a_new_card(change):
        new = say("*new*; its card is below")
    measured = effects(change.before, change.after)
    results = [
        say("{}: {}*{}*", what, f"{was}\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}" if was else "", now or "gone")
        for what, was, now in measured
        if was != now
    ]
    does = left(join(results, "\n")) if results or not measured else Cell("Nothing, in this duel", "left faint")
    return row(name(heading(change)), left(old), left(new), does)
