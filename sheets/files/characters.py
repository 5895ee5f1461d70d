"""A character from their file, read against one rule set's skills, powers and gear."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sheets.d6.character import Character, SkillName
from sheets.d6.rules import D6Rules
from sheets.files.bundled import is_bundled
from sheets.files.library import Library
from sheets.files.models import build
from sheets.files.nodes import Node
from sheets.files.pictures import PORTRAIT_PIXELS, read_picture
from sheets.problems import Report
from sheets.rules.schema import slug


class LoadedCharacter(NamedTuple):
    id: str
    character: Character
    portrait: str  # a data: address, or nothing


def load_character(
    library: Library, file: Path, node: Node, rules: D6Rules, others: Sequence[D6Rules] = ()
) -> LoadedCharacter | None:
    known: dict[str, Any] = {"difficulties": rules.difficulties}
    # Gear is whole in itself, so what one of a group's rule sets adds can be carried under the rest.
    for section in ("weapons", "armor"):
        entries = [entry for lender in (*others, rules) for entry in getattr(lender, section).items()]
        known[section] = {slug(each.name): each for _, each in entries} | dict(entries)
    for section in ("skills", "powers"):
        known[section] = {key: each for lender in (*others, rules) for key, each in getattr(lender, section).items()}
    known["schools"] = [*rules.entries("schools")]
    if not known["schools"] or is_bundled(file):
        known["schools"] += library.school_ids()
    known["force"] = ["control", "sense", "alter", "powers", "points"]
    if rules in others[1:] and not is_bundled(file):
        known["under"] = rules.name
    character = build(Character, node, library.report, known)
    character = character and _within(rules, character, node, library.report)
    picture = node.at("portrait")
    portrait = (
        read_picture(picture.text, picture.place, library.home_of(file), library.report, PORTRAIT_PIXELS)
        if picture.text
        else ""
    )
    return LoadedCharacter(library.character_id(file), character, portrait) if character else None


def _within(rules: D6Rules, who: Character, node: Node, report: Report) -> Character:
    """Leave out the skills and powers that only another of the group's rule sets has."""
    skills = {typed: code for typed, code in who.skills.items() if SkillName.read(typed).key[0] in rules.skills}
    powers = tuple(each for each in who.force.powers if each in rules.powers)
    lost = [(each, node.at("skills")) for each in who.skills if each not in skills]
    lost += [(each, node.at("force", "powers")) for each in who.force.powers if each not in powers]
    for name, listed in lost:
        message = f"{rules.name} has no `{name}`, so it is left out under those rules"
        report.warning("other-rules", listed.start, message, "Add it to those rules too, if it belongs there.")
    if not lost:
        return who
    return who.model_copy(update={"skills": skills, "force": who.force.model_copy(update={"powers": powers})})
