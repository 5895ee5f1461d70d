"""Stat blocks. The text is cut at its labels wherever they stand, so lost line breaks do no harm."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from sheets.d6.character import SkillName
from sheets.d6.rules import D6Rules
from sheets.engine.dice import Dice, add, parse_dice, parse_modifier
from sheets.files.importers.draft import Draft, Refused
from sheets.files.importers.gear import CODE, read_gear, split_list
from sheets.files.importers.plain import SHORT_FORM, pieces, plain
from sheets.rules.schema import slug
from sheets.rules.scores import ATTRIBUTES

MAX_LETTERS = 200_000
MAX_FOR_ONE = 40_000
MAX_CHARACTERS = 200
_FORCE = r"(?:control|sense|alter)"
_FORCE_SKILLS = rf"{_FORCE}(?:(?:, (?:and )?| and | ?[+&/] ?){_FORCE}){{0,2}}"
_ATTRIBUTE = "dex(?:terity)?|kno(?:w|wledge)?|mec(?:h|hanical)?|per(?:c|ception)?|str(?:ength)?|tec(?:h|hnical)?"
_LABELS = {
    "name": "name",
    "type": "(?:template )?type|template",
    "species": "species|race",
    "player": "player",
    "school": "school",
    "description": "capsule|(?:physical )?description",
    "force skills": "force skills",
    "powers": rf"(?:force )?powers|{_FORCE_SKILLS}(?: powers)?(?: \([\w ]{{1,20}}\))?(?=: *[^\d +])",
    "sensitive": "force[- ]sensitive\\??",
    "force points": "force points|fp",
    "dark side points": "dark ?side points|dsp",
    "character points": "character points|cp",
    "both points": "cp/fp",
    "move": "move",
    "weight": "weight",
    "gear": "equipment|equipped with|gear|weapons?|armou?r",
    "notes": "notes",
    "heading": "stats|attributes(?: and skills)?|skills",
    "other": "special abilities|story factors|size|cost|availability|credits|background|personality|objectives|quote",
}
_LABEL = re.compile(
    r"(?<![\w/])(?:"
    + rf"(?P<attribute>{_ATTRIBUTE}):? *(?P<code>{CODE})"
    + "".join(rf"|(?P<{key.replace(' ', '_')}>{words}):" for key, words in _LABELS.items())
    + r"|(?P<statement>(?:this character is )force[- ]sensitive\.?))",
    re.IGNORECASE,
)
_SKILL = re.compile(rf"([^\W\d_][^,;•\n+]{{0,120}}?)[,:]? *(\+ ?(?:{CODE}|[12]\b)|(?<![\w-]){CODE})")
_PROSE = ("description", "other")


class Field(NamedTuple):
    kind: str
    label: str
    text: str


def read_stat_blocks(text: str, rules: D6Rules, schools: Collection[str]) -> list[Draft]:
    if len(text) > MAX_LETTERS:
        raise Refused(f"this text is over {MAX_LETTERS:,} letters", "Cut it down to the stat blocks.")
    found = pieces(plain(text))
    if len(found) > MAX_CHARACTERS:
        raise Refused(f"this text holds over {MAX_CHARACTERS} characters", "Split it into several files.")
    if max(map(len, found)) > MAX_FOR_ONE:
        raise Refused(f"one stat block here is over {MAX_FOR_ONE:,} letters", "Cut out the text around it.")
    return [_read(piece, rules, schools) for piece in found]


def _read(text: str, rules: D6Rules, schools: Collection[str]) -> Draft:
    draft, short = Draft(rules, schools=schools), SHORT_FORM.search(text)
    if short:
        text = f"{text[: short.start()].rstrip(' :.')}\nSkills: {text[short.end() :]}"
    fields = list(_fields(text))
    for kind, label, _ in fields:
        if kind in ATTRIBUTES:
            draft.attributes[kind] = parse_dice(label)
    if short:
        draft.attributes = dict.fromkeys(ATTRIBUTES, parse_dice(short[1])) | draft.attributes
    for field in sorted(
        fields, key=lambda each: each.kind == "top"
    ):  # a labelled name or type comes before a guessed one
        _take(draft, field, bool(short))
    return draft


def _fields(text: str) -> Iterator[Field]:
    kind, label, start, seen = "top", "", 0, set[str]()
    for found in _LABEL.finditer(text):
        line = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
        new = slug(found["attribute"]) if found["attribute"] else (found.lastgroup or "").replace("_", " ")
        # A label counts in the middle of prose only if that prose has itself lost its line breaks.
        in_prose = kind in _PROSE and line.strip() and "\n" in text[max(start - len(label) - 2, 0) : found.start()]
        if kind == "notes" or new in seen or in_prose or line.count("(") > line.count(")"):
            continue
        yield Field(kind, label, text[start : found.start()])
        kind, label, start = new, found["code"] or found[0], found.end()
        seen |= {new} & set(ATTRIBUTES)
    yield Field(kind, label, text[start:])


def _take(draft: Draft, field: Field, short_form: bool) -> None:
    kind, _, text = field
    if kind in ("notes", "description", "other"):
        _take_prose(draft, field)
    elif kind == "top":
        _take_top(draft, text)
    elif kind in (*ATTRIBUTES, "heading", "force skills"):
        base = Dice() if kind == "force skills" else draft.attributes.get(kind)
        _take_skills(draft, text, base)
    elif kind in ("gear", "powers"):
        # The list ends where a line opens with a label that we do not know.
        body, *rest = re.split(r"\n(?= *[^\n:(,]{2,30}(?:\([^\n)]{0,30}\))?:)|\n *\n", text.lstrip(), maxsplit=1)
        if kind == "gear":
            read_gear(draft, re.sub(r", *\n", ", ", body))
        for power in split_list(body.replace("\n", " ")) if kind == "powers" else ():
            draft.add_power(power.removesuffix("."))
        draft.keep("".join(rest))
    else:
        rest_of_it = _take_value(draft, field)
        if short_form and kind == "move":
            read_gear(draft, rest_of_it.lstrip(" ."))
        else:
            draft.keep(rest_of_it.strip(" .•/|;,\n"))


def _take_prose(draft: Draft, field: Field) -> None:
    if field.kind == "notes":
        draft.notes.append(field.text.strip())
    elif field.kind == "description":
        draft.set_text("description", field.text)
    elif field.text.strip(" •\n"):  # a bare heading, as over the Force skills, holds nothing to keep
        draft.keep(field.label + field.text.rstrip(" •\n"))


def _take_value(draft: Draft, field: Field) -> str:
    """Take a label's value, and return what is left over."""
    kind, label, text = field
    first, _, rest = text.lstrip().partition("\n")
    answer = re.match(r"(yes|no)\b", first, re.IGNORECASE)
    if kind == "statement" or (kind == "sensitive" and answer):
        if not answer or answer[1].lower() == "yes" or kind == "statement":
            draft.force["sensitive"] = "yes"
        return text if kind == "statement" else text.lstrip()[len(answer[0]) if answer else 0 :]
    if kind == "both points" and (pair := re.match(r"\s*([0-9]{1,3}) ?/ ?([0-9]{1,3})", text)):
        draft.set_number("character points", int(pair[1]))
        draft.set_number("force points", int(pair[2]))
        return text[pair.end() :]
    if kind == "name" and not draft.name:
        draft.name = " ".join(first.split())
    elif kind in ("type", "species", "player") or (kind == "school" and slug(first) in draft.schools):
        draft.set_text(kind, first)
    elif (
        kind.endswith(("points", "move", "weight"))
        and kind != "both points"
        and (number := re.match(r"\s*([0-9]{1,3})\b(?![.,]\d)", text))
    ):
        unit = re.match(r" ?kg\b", text[number.end() :], re.IGNORECASE)
        if kind == "weight" and not unit:
            return label + text
        draft.set_number(kind, int(number[1]))
        return text[number.end() + (unit.end() if unit else 0) :]
    else:
        return label + text
    return rest


def _take_top(draft: Draft, text: str) -> None:
    """Take the name, and any "— Zabrak Young Jedi" after it."""
    first, _, rest = text.strip().partition("\n")
    if draft.name or not draft.attributes:
        draft.keep(text)
        return
    if numbered := re.match(r"[A-Z]?\.?\d[\d.]* *[—–.)-] +(.+?)(?: *\(.*\))?$", first):
        draft.keep(first, "is a heading, of which only the name has a place")
        first = numbered[1]
    name, *described = re.split(r" +[—–] +", first, maxsplit=1)
    draft.name = " ".join(name.split()).strip("“”:")
    for words in described:
        species = next(
            (each.name for each in draft.rules.species.values() if re.search(rf"\b{re.escape(each.name)}\b", words)), ""
        )
        if species and "species" not in draft.about:
            draft.set_text("species", species)
            words = re.sub(rf"\({re.escape(species)}\)|\b{re.escape(species)}\b", "", words, count=1)
        draft.set_text("type", words)
    draft.keep(rest)


def _take_skills(draft: Draft, text: str, base: Dice | None) -> None:
    """Take totals, or increments over `base`. An indented increment is a specialization of the line above."""
    parent: tuple[str, Dice, int] | None = None
    for line in re.sub(r"(?<=[a-z/]) *\n(?! )(?=[a-z\d])", " ", text).split("\n"):
        indent, end = len(line) - len(line.lstrip()), 0
        for found in _SKILL.finditer(line):
            if line[: found.start(2)].count("(") > line[: found.start(2)].count(")"):
                continue
            draft.keep(line[end : found.start()].strip(" ,;.—–-"))
            name, end, code = found[1].strip(" —–-.:"), found.end(), found[2].replace(" ", "")
            if code[0] != "+":
                draft.add_skill(name, parse_dice(code))
            elif parent and indent > parent[2]:
                _increment(draft, f"{SkillName.read(parent[0]).skill} ({_flat(name)})", parent[1], code, "skill")
            elif base is not None:
                parent = (
                    name,
                    _increment(draft, name, base, code, "attribute"),
                    indent if found.start() == indent else 99,
                )
            else:
                draft.keep(found[0], "has no attribute to be added to")
        draft.keep(line[end:].strip(" ,;.—–-"))


def _flat(name: str) -> str:
    return " ".join(name.replace(" (", ", ").replace(")", "").replace("(", "").split())


def _increment(draft: Draft, name: str, base: Dice, code: str, over: str) -> Dice:
    guess = f"a code such as +1D is on top of the {over} above it"
    if base and guess not in draft.guesses:
        draft.guesses.append(guess)
    total = add([base, parse_modifier(code)], carry=True)
    draft.add_skill(name, total)
    return total
