"""A file as a form: its fields in the players' words, and an edit that is checked before it is saved."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import yaml

from sheets.d6.character import DETAILS, STORY, SkillName
from sheets.d6.rules import D6Rules
from sheets.files.editing import with_value, without
from sheets.files.nodes import Node
from sheets.files.rulesets import LoadedRules
from sheets.files.source import read_text
from sheets.problems import Problem, Report, UsageError
from sheets.rules.schema import slug
from sheets.rules.scores import ATTRIBUTES, FORCE_SKILLS
from sheets.rules.text import capitalize

DICE, PROSE, SEVERAL = "dice", "prose", "several"
_NOT_NUMBERS = (
    "examples",
    "expectations",
    "rulings",
    "powers",
    "skills",
    "species",
    "schools",
    "format",
    "telekinesis",
)


@dataclass(frozen=True)
class Field:
    group: str
    path: tuple[str, ...]
    label: str
    value: str = ""
    kind: str = ""
    choices: Sequence[str] = ()
    inherited: str | None = None  # what house rules have when they say nothing
    heading: str = ""

    @property
    def name(self) -> str:
        return "\t".join(self.path)


def _shown(node: Node) -> str | None:
    """Return None for a value with parts of its own, which a form leaves as it is."""
    if node.entries or (isinstance(node.value, list) and any(each.entries for each in node.value)):
        return None
    return "\n".join(each.text for each in node.value) if isinstance(node.value, list) else node.text.rstrip("\n")


def _label(key: str) -> str:
    return capitalize(key.replace("_", " ").replace("-", " "))


def character_fields(node: Node, rules: D6Rules, schools: Sequence[str]) -> list[Field]:
    def field(
        group: str, *path: str, kind: str = "", choices: Sequence[str] = (), label: str = "", heading: str = ""
    ) -> list[Field]:
        value = _shown(node.at(*map(slug, path)))
        if kind == SEVERAL and isinstance(node.at(*path).value, str):
            value = "\n".join(each.strip() for each in (value or "").split(","))
        return (
            []
            if value is None
            else [Field(group, path, label or _label(path[-1]), value, kind, choices, heading=heading)]
        )

    fields = [each for key in ("name", "type", "player") for each in field("Who", key)]
    fields += field("Who", "species", choices=[each.name for each in rules.species.values()])
    fields += field("Who", "school", choices=schools)
    fields += [each for key in ("character-points", "move", *DETAILS) for each in field("Who", key)]
    fields += field("Who", "starting", choices=("yes", "no"), label="Hold to a beginner’s dice")
    own = {SkillName.read(each.key).key: each for each in node.at("skills").entries.values()}
    for attribute in ATTRIBUTES:
        fields += field("Skills", "attributes", attribute, kind=DICE, heading=attribute.capitalize())
        for skill in (key for key, each in rules.skills.items() if each.attribute == attribute):
            listed = [
                Field("Skills", ("skills", each.key), _label(each.key), each.text, DICE)
                for key, each in own.items()
                if key[0] == skill
            ]
            unlisted = [
                Field("Skills", ("skills", skill.replace("-", " ")), _label(rules.skill_name(skill)), kind=DICE)
            ]
            fields += listed + ([] if (skill, "") in own else unlisted)
    fields += [each for key in FORCE_SKILLS for each in field("The Force", "force", key, kind=DICE)]
    fields += field("The Force", "force", "points", label="Force Points")
    fields += field("The Force", "force", "dark-side-points", label="Dark Side Points")
    fields += field(
        "The Force", "force", "powers", kind=SEVERAL, choices=[each.replace("-", " ") for each in sorted(rules.powers)]
    )
    for key in ("weapons", "armor"):
        fields += field("Gear", key, kind=SEVERAL, choices=[each.replace("-", " ") for each in rules.entries(key)])
    fields += field("Gear", "equipment", kind=SEVERAL)
    return fields + [each for key in ("description", *STORY, "notes") for each in field("Story", key, kind=PROSE)]


def rules_fields(loaded: LoadedRules) -> list[Field]:
    """List every switch and every number, each with what the parent has."""
    rules, parent = loaded.rules, loaded.parent or loaded.node
    fields = [Field("Switches", (key,), _label(key), loaded.node.at(key).text) for key in ("name", "summary")]
    for switch in rules.switches.listed():
        path: tuple[str, ...] = ("switches", switch.id)
        choices = [each for each in switch.choices if each != "a number"]
        fields.append(
            Field(
                "Switches",
                path,
                capitalize(switch.about),
                loaded.node.at(*path).text,
                "",
                choices,
                parent.at(*path).text,
            )
        )

    def numbers(node: Node, path: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        for key, each in node.entries.items():
            if each.text.lstrip("STR+-")[:1].isdigit() or key in ("difficulty", "damage"):
                yield (*path, key)
            yield from numbers(each, (*path, key))

    for path in numbers(loaded.node, ()):
        if path[0] not in (*_NOT_NUMBERS, "switches"):
            group = (
                "Maneuvers"
                if path[0] in ("maneuvers", "units")
                else "Gear"
                if path[0] in ("weapons", "armor")
                else "Numbers"
            )
            owner = loaded.node.at(*path[:2], "name").text if group != "Numbers" else ""
            label = " ".join(each for each in path[2 if owner else 1 :] or path if each != "chart")
            heading = capitalize(owner) or (_label(path[0]) if path[1:] else "Others")
            fields.append(
                Field(
                    group,
                    path,
                    _label(label),
                    loaded.node.at(*path).text,
                    inherited=parent.at(*path).text,
                    heading=heading,
                )
            )
    return fields


def text_of(file: Path) -> str:
    report = Report()
    text = read_text(file, report)
    report.stop_if_failed()
    return text or ""


def version_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def edited(text: str, fields: Sequence[Field], typed: Mapping[str, str]) -> str:
    """Change only the values that were changed. One that is emptied, or put back as the parent has it, goes."""
    try:
        for field in fields:
            value = typed.get(field.name, field.value).replace("\r\n", "\n").strip()
            if value == field.value.strip():
                continue
            if value in ("", field.inherited):
                text = without(text, field.path)
            else:
                items = [each.strip() for each in value.split("\n") if each.strip()]
                text = with_value(text, field.path, items if field.kind == SEVERAL else value)
    except yaml.YAMLError:
        raise UsageError(
            "this file is laid out in a way that a form cannot edit", "Change it in a text editor."
        ) from None
    return text


def field_at(problem: Problem, node: Node, fields: Sequence[Field]) -> str:
    """Return the name of the field that a problem is about, or nothing."""

    def holds(field: Field) -> bool:
        found = node.at(*map(slug, field.path))
        values = [found, *(found.value if isinstance(found.value, list) else ())] if found.value is not None else []
        return any(problem.place[:3] in (each.place[:3], each.start[:3]) for each in values)

    return next((each.name for each in fields if holds(each)), "")
