"""`sheets list`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument

from sheets.cli.options import JsonOption, RulesOption
from sheets.cli.terminal import show, show_json, show_table
from sheets.loading.problems import WrongCall

if TYPE_CHECKING:
    from sheets.cli.inputs import Inputs

Entry = dict[str, Any]
_ABOUT: dict[str, Callable[[Any], str]] = {
    "maneuvers": lambda maneuver: "",
    "weapons": lambda weapon: str(getattr(weapon, "printed_damage", "") or f"d{weapon.die}"),
    "armor": lambda armor: f"{armor.physical.signed} physical, {armor.energy.signed} energy",
    "skills": lambda skill: str(skill.attribute.capitalize()),
    "species": lambda species: "  ".join(f"{key[:3].upper()} {v.least}/{v.most}" for key, v in species.limits.items()),
    "schools": lambda school: f"{school.title}: {school.character}".strip(": "),
    "units": lambda unit: f"Skill d{unit.skill}, Armor {unit.armor}+, Resolution d{unit.resolution}",
    "powers": lambda power: ", ".join(skill.capitalize() for skill in power.needs),
}
KINDS = ("rules", "characters", "switches", *_ABOUT)
_USUAL = ("rules", "characters", "maneuvers", "schools", "units", "switches")
_HOMES = {"schools": "schools", "units": "skirmish"}


def listing(
    kind: Annotated[str | None, Argument(help=f"One of: {', '.join(KINDS)}.")] = None,
    rules: RulesOption = None,
    as_json: JsonOption = False,
) -> None:
    """What is available: rule sets, characters, maneuvers, switches and more."""
    from sheets.cli.inputs import go_on, read_for_system, read_inputs
    from sheets.rules.schema import suggest

    if kind and kind not in KINDS:
        raise WrongCall(f"there is no list of `{kind}`", suggest(kind, KINDS))
    inputs = read_for_system(_HOMES[kind], rules) if kind in _HOMES else read_inputs(rules, None)
    lists = {each: _entries(each, inputs) for each in ([kind] if kind else _USUAL)}
    if as_json:
        show_json(lists)
    else:
        for name, entries in lists.items():
            if entries or kind:
                show(name.capitalize() + ("" if name in KINDS[:2] else f" of {inputs.rules.id}"), bold=True)
                show_table(_row(entry) for entry in entries)
                show()
        if not kind:
            show(f"Also: sheets list {'|'.join(each for each in KINDS if not lists.get(each))}")
    go_on(inputs.checked.report)


def _row(entry: Entry) -> tuple[str, ...]:
    if "choices" in entry:
        return entry["id"], entry["value"], f"{entry['about']} ({', '.join(entry['choices'])})"
    return entry["id"], entry["name"], entry["about"]


def _entries(kind: str, inputs: Inputs) -> list[Entry]:
    checked = inputs.checked
    if kind == "switches":
        return [switch._asdict() for switch in inputs.rules.switches.listed()]
    if kind == "rules":
        sets = {key: checked.rules(file) for key, file in checked.library.files(kind).items()}
        return [{"id": key, "name": each.name, "about": each.summary} for key, each in sets.items() if each]
    if kind == "characters":
        loaded = filter(None, (checked.character(file, inputs.rules) for file in checked.library.files(kind).values()))
        return [
            {"id": key, "name": who.name, "about": " ".join(filter(None, (who.species, who.type)))}
            for key, who, _ in loaded
        ]
    return [
        {"id": key, "name": each.name or key.replace("-", " "), "about": _ABOUT[kind](each)}
        for key, each in inputs.rules.entries(kind).items()
    ]
