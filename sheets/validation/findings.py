from collections.abc import Iterable
from typing import NamedTuple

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
            report.add(severity, code, next(own, places[0]), message, hint)


def outclassed(rules: D6Rules, worse: str, better: str) -> Finding:
    message = f"{rules.maneuvers[better].name} beats {rules.maneuvers[worse].name} in every respect"
    hint = "Nobody will choose the weaker. Give it something of its own, or remove it."
    return Finding("warning", "outclassed", (("maneuvers", worse), ("maneuvers", better)), message, hint)


def never_legal(rules: D6Rules, name: str, why: str) -> Finding:
    message = f"{rules.maneuvers[name].name} can never be used: {why}"
    return Finding("warning", "never-legal", (("maneuvers", name),), message, "Change that, or remove it.")
