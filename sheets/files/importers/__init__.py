"""Characters from stat blocks and Foundry actors. Nothing is dropped: what has no place goes into the notes."""

from collections.abc import Collection
from pathlib import Path

from sheets.d6.rules import D6Rules
from sheets.files.importers.draft import Draft, Refused
from sheets.files.importers.foundry import read_foundry
from sheets.files.importers.statblock import read_stat_blocks
from sheets.problems import Place, Report

_MAX_TOLD = 40


def import_characters(
    text: str, file: Path, rules: D6Rules, report: Report, schools: Collection[str] = ()
) -> list[Draft]:
    """Return the characters that can be played. The others are errors, and what was not placed is a warning."""
    try:
        is_json = text.lstrip().startswith("{") or file.suffix.lower() == ".json"
        drafts = read_foundry(text, rules) if is_json else read_stat_blocks(text, rules, schools)
    except Refused as refusal:
        report.error("cannot-import", Place(file), *refusal.args)
        return []
    lines, whole = [] if is_json else text.split("\n"), []
    for draft in drafts:
        try:
            draft.finish(file.stem)
        except Refused as refusal:
            report.error("cannot-import", _place(file, lines, draft.name, draft.name), *refusal.args)
            continue
        whole.append(draft)
        for words, why in draft.unplaced[:_MAX_TOLD]:
            short = words if len(words) < 60 else words[:57].rstrip() + "…"
            message = f"{draft.name}: “{' '.join(short.split())}” {why}"
            report.warning("not-placed", _place(file, lines, words, draft.name), message, "It is kept in the notes.")
        if (more := len(draft.unplaced) - _MAX_TOLD) > 0:
            message = f"{draft.name}: {more:,} more could not be placed"
            report.warning("not-placed", Place(file), message, "They are kept in the notes.")
    return whole


def _place(file: Path, lines: list[str], words: str, name: str) -> Place:
    """Return the first line, from the character's name on, that holds the start of the words."""
    top = next((n for n, line in enumerate(lines) if name.lower() in line.lower()), 0)
    start = words.split("\n")[0].split(":")[0][:12].lower()
    found = next((n for n in range(top, len(lines)) if start and start in lines[n].lower()), None)
    return Place(file) if found is None else Place(file, found + 1, lines[found].lower().index(start) + 1, lines[found])
