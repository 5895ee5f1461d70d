"""The rule sets and characters that a build prints."""

from typing import NamedTuple

from sheets.loading.characters import LoadedCharacter
from sheets.rules.d6 import D6Rules
from sheets.rules.ruleset import RuleSet
from sheets.validation.checked import Checked


class Cast(NamedTuple):
    rules: RuleSet
    characters: list[LoadedCharacter]


def wanted(checked: Checked, only: str | None) -> list[Cast]:
    library = checked.library
    files = library.group_rules() if library.folder else list(library.bundled("rules").values())
    characters = library.own("characters") if library.folder else library.bundled("characters")
    casts = []
    for file in [library.find("rules", only)] if only else files:
        rules = checked.rules(file)
        duels = rules is None or isinstance(rules, D6Rules)
        loaded = [checked.character(each, rules) for each in characters.values() if duels]
        if rules:
            casts.append(Cast(rules, [each for each in loaded if each]))
    return casts
