"""The rule sets and characters that a build prints."""

from pathlib import Path
from typing import NamedTuple

from sheets.rules.d6 import D6Rules
from sheets.rules.ruleset import RuleSet
from sheets.validation.checked import Checked


class Cast(NamedTuple):
    file: Path
    rules: RuleSet
    characters: dict[str, Path]


def wanted(checked: Checked, only: str | None) -> list[Cast]:
    characters, casts = checked.library.cast(), []
    for file in checked.library.rules_to_print(only):
        rules = checked.rules(file)
        duels = rules is None or isinstance(rules, D6Rules)
        sound = {name: each for name, each in characters.items() if duels and checked.character(each, rules)}
        if rules:
            casts.append(Cast(file, rules, sound))
    return casts
