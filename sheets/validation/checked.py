"""Rules and characters, loaded and checked. What fails comes back as None, with its problems in the report."""

from functools import cached_property
from pathlib import Path

from sheets.loading.characters import LoadedCharacter, load_character
from sheets.loading.library import Library
from sheets.loading.livery import Livery, load_livery
from sheets.loading.problems import Report
from sheets.loading.rulesets import LoadedRules, load_rules
from sheets.rules.d6 import D6Rules
from sheets.rules.ruleset import RuleSet
from sheets.validation.characters import check_character


class Checked:
    def __init__(self, folder: Path | None, report: Report, wild_die: str | None = None) -> None:
        self.library, self.report, self.wild_die = Library(folder, report), report, wild_die
        self._rules: dict[Path, LoadedRules | None] = {}

    def rules_file(self, value: str | None) -> Path:
        """The one named, else the group's first, else `core`."""
        if value:
            return self.library.find("rules", value)
        return next(iter(self.library.group_rules()), self.library.bundled("rules")["core"])

    def loaded_rules(self, file: Path) -> LoadedRules | None:
        if file not in self._rules:
            self._rules[file] = loaded = load_rules(self.library, file, self.wild_die)
            if loaded and loaded.rules.system == "schools":
                from sheets.validation.schools import check_bonuses

                check_bonuses(loaded, self.report)
        return self._rules[file]

    def rules(self, file: Path) -> RuleSet | None:
        loaded = self.loaded_rules(file)
        return loaded.rules if loaded else None

    def d6_rule_sets(self, *own: D6Rules) -> list[D6Rules]:
        """The bundled ones, then any others given."""
        bundled = (self.rules(file) for name, file in self.library.bundled("rules").items() if name != "skirmish")
        return list(dict.fromkeys([*(each for each in bundled if isinstance(each, D6Rules)), *own]))

    def character(self, file: Path, rules: RuleSet | None) -> LoadedCharacter | None:
        """Where the rules are broken or not D6, `core` stands in, so that this file's faults are told too."""
        if not isinstance(rules, D6Rules):
            rules = self.rules(self.library.bundled("rules")["core"])
        node = self.library.read(file)
        if node is None or not isinstance(rules, D6Rules):
            return None
        check_character(node, rules, self.report)
        others = map(self.rules, self.library.group_rules()) if self.library.folder else ()
        return load_character(self.library, file, node, rules, [each for each in others if isinstance(each, D6Rules)])

    @cached_property
    def livery(self) -> Livery:
        return load_livery(self.library)
