"""What reading a rule set closely can show."""

from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import NamedTuple

from sheets.d6.rules import D6Rules
from sheets.engine.dice import Dice
from sheets.problems import Severity


class Finding(NamedTuple):
    """Something that playing the rules shows. It is placed at the first of its paths that house rules touched."""

    severity: Severity
    code: str
    paths: tuple[tuple[str, ...], ...]
    message: str
    hint: str


def outclassed(rules: D6Rules, worse: str, better: str) -> Finding:
    message = f"{rules.maneuvers[better].name} beats {rules.maneuvers[worse].name} in every respect"
    hint = "Nobody will choose the weaker. Give it something of its own, or remove it."
    return Finding("warning", "outclassed", (("maneuvers", worse), ("maneuvers", better)), message, hint)


def never_legal(rules: D6Rules, name: str, why: str) -> Finding:
    message = f"{rules.maneuvers[name].name} can never be used: {why}"
    return Finding("warning", "never-legal", (("maneuvers", name),), message, "Change that, or remove it.")


def outclassed_strikes(rules: D6Rules, strikes: Mapping[str, tuple[object, int, Dice]]) -> Iterator[Finding]:
    """Compare attacks that differ only in difficulty and damage. Each is given as its kind, modifier and damage."""
    played = {name: each for name, each in strikes.items() if not rules.maneuvers[name].gm_call}
    for (worse, one), (better, other) in permutations(played.items(), 2):
        if one != other and one[0] == other[0] and one[1] >= other[1] and one[2].in_pips <= other[2].in_pips:
            yield outclassed(rules, worse, better)
