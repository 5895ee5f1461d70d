"""What a workspace holds, as plain values."""

from collections.abc import Callable
from typing import Any

from sheets.documents.changes.compare import Changes, changes_of
from sheets.engine.progress import Progress, reporting_to
from sheets.files.export import as_yaml
from sheets.files.models import SET_BY_US
from sheets.files.rulesets import LoadedRules
from sheets.problems import UsageError
from sheets.rules.ruleset import RuleSet
from sheets.rules.schema import choose, suggest
from sheets.workspace import Workspace

Entry = dict[str, Any]


_ABOUT: dict[str, Callable[[Any], str]] = {
    "maneuvers": lambda maneuver: "",
    "weapons": lambda weapon: str(getattr(weapon, "printed_damage", "") or f"d{weapon.die}"),
    "armor": lambda armor: f"{armor.physical.signed} physical, {armor.energy.signed} energy",
    "skills": lambda skill: str(skill.attribute.capitalize()),
    "species": lambda species: "  ".join(f"{key[:3].upper()} {v.least}/{v.most}" for key, v in species.limits.items()),
    "schools": lambda school: f"{school.title}: {school.character}".strip(": "),
    "units": lambda unit: f"Skill d{unit.skill}, Armor {unit.armor}+, Resolution d{unit.resolution}",
    "powers": lambda power: ", ".join(skill.capitalize() for skill in power.skills),
}


KINDS = ("rules", "characters", "switches", *_ABOUT)


_USUAL = ("rules", "characters", "maneuvers", "schools", "units", "switches")


def lists(workspace: Workspace, kind: str | None, rules: str | None) -> tuple[RuleSet, dict[str, list[Entry]]]:
    """Return the rules that the lists are of, and the list of one kind or of the usual ones."""
    kind = kind and choose(kind, "list of", KINDS)
    found = workspace.subject(
        str(workspace.rules_file_with(kind, rules)) if kind in ("schools", "units") else rules
    ).rules
    return found, {each: _entries(workspace, found, each) for each in ([kind] if kind else _USUAL)}


def _entries(workspace: Workspace, rules: RuleSet, kind: str) -> list[Entry]:
    if kind == "switches":
        return [switch._asdict() for switch in rules.switches.listed()]
    if kind == "rules":
        sets = {key: workspace.rules(file) for key, file in workspace.library.files(kind).items()}
        return [{"id": key, "name": each.name, "about": each.summary} for key, each in sets.items() if each]
    if kind == "characters":
        loaded = filter(None, (workspace.character(file, rules) for file in workspace.library.files(kind).values()))
        return [
            {"id": key, "name": who.name, "about": " ".join(filter(None, (who.species, who.type)))}
            for key, who, _ in loaded
        ]
    return [
        {"id": key, "name": each.name or key.replace("-", " "), "about": _ABOUT[kind](each)}
        for key, each in rules.entries(kind).items()
    ]


def rules_as_yaml(workspace: Workspace, rules: str | None, path: str = "") -> str:
    """Write the rules as they stand, or the part at a path of keys with dots between, as house rules would."""
    loaded = _loaded(workspace, rules)
    node, keys = loaded.node, list[str]()
    for step in filter(None, path.split(".")):
        known = [key for key in node.entries if keys or key not in SET_BY_US]
        found = node.child(step) or node.child(loaded.rules.id_for(step))
        if not found:
            raise UsageError(f"there is no `{step}` here", suggest(step, known) if known else "End the path sooner.")
        node, keys = found, [*keys, found.key]
    data = node.plain() if keys else {key: each for key, each in node.plain().items() if key not in SET_BY_US}
    for key in reversed(keys):
        data = {key: data}
    return as_yaml(data)


def changes(workspace: Workspace, rules: str | None, progress: Progress | None = None) -> Changes:
    loaded = _loaded(workspace, rules)
    workspace.check_wild_die(loaded.rules)
    with workspace.remembering(), reporting_to(progress):
        found = changes_of(loaded)
    if found is None:
        raise UsageError(f"`{loaded.rules.id}` changes no other rules", "Name your house rules with --rules.")
    return found


def _loaded(workspace: Workspace, rules: str | None) -> LoadedRules:
    workspace.subject(rules)
    loaded = workspace.loaded_rules(workspace.rules_file(rules))
    assert loaded
    return loaded
