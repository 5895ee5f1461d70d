from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import NamedTuple

from sheets.loading.nodes import Node
from sheets.loading.problems import Place, Report, Severity
from sheets.loading.rulesets import LoadedRules
from sheets.rules.d6 import D6Rules


class Finding(NamedTuple):
    """Something that playing the rules shows. It is placed at the first of its paths that house rules touched."""

    severity: Severity
    code: str
    paths: tuple[tuple[str, ...], ...]
    message: str
    hint: str


def report_all(findings: Iterable[Finding], loaded: LoadedRules, report: Report) -> None:
    for severity, code, paths, message, hint in findings:
        if code not in loaded.rules.silence:
            places: list[Place] = [loaded.node.at(*path).start for path in paths]
            own = (each for each in places if each.file and each.file.resolve() != loaded.files[0])
            # A bundled file is not the user's to mend, so what their changes did to it is told at their own.
            ours = loaded.node.at(paths[0][0]).start if len(loaded.files) > 1 and severity != "note" else places[0]
            report.add(severity, code, next(own, ours), message, hint)


def outclassed(rules: D6Rules, worse: str, better: str) -> Finding:
    message = f"{rules.maneuvers[better].name} beats {rules.maneuvers[worse].name} in every respect"
    hint = "Nobody will choose the weaker. Give it something of its own, or remove it."
    return Finding("warning", "outclassed", (("maneuvers", worse), ("maneuvers", better)), message, hint)


def never_legal(rules: D6Rules, name: str, why: str) -> Finding:
    message = f"{rules.maneuvers[name].name} can never be used: {why}"
    return Finding("warning", "never-legal", (("maneuvers", name),), message, "Change that, or remove it.")


def near_misses(rules: Node) -> Iterator[Finding]:
    """A mistyped id, given enough keys, would pass for a new entry."""
    for section, entries in rules.entries.items():
        for name, entry in entries.entries.items():
            for close in get_close_matches(name, entry.new_among, n=1, cutoff=0.88) if section != "rulings" else ():
                message, hint = f"`{name}` is added as something new", f"Did you mean to change `{close}`?"
                yield Finding("warning", "near-miss", ((section, name),), message, hint)
