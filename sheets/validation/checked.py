"""Rules and characters, loaded and checked. What fails comes back as None, with its problems in the report."""

from collections.abc import Mapping
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from sheets.loading.bundled import is_bundled
from sheets.loading.characters import LoadedCharacter, load_character
from sheets.loading.layouts import by_skill_ids, usual_layout
from sheets.loading.library import Library, is_imported
from sheets.loading.livery import Livery, load_livery
from sheets.loading.nodes import Node
from sheets.loading.problems import Place, Report
from sheets.loading.rulesets import LoadedRules, load_rules
from sheets.loading.source import read_text
from sheets.rules.character import Character
from sheets.rules.d6 import D6Rules
from sheets.rules.ruleset import RuleSet
from sheets.validation.characters import check_character, check_whole
from sheets.validation.findings import near_misses, report_all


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
            if loaded and len(loaded.files) > 1:
                report_all(near_misses(loaded.node), loaded, self.report)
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
        if not isinstance(rules, D6Rules) or (node := self.character_node(file, rules)) is None:
            return None
        check_character(node, rules, self.report)
        # A bundled duelist keeps a weapon that house rules have removed, since that file is not the user's to mend.
        lenders = [self.library.bundled("rules")["core"]] * is_bundled(file) + self.library.group_rules()
        others = map(self.rules, lenders) if self.library.folder or is_bundled(file) else ()
        loaded = load_character(self.library, file, node, rules, [each for each in others if isinstance(each, D6Rules)])
        if loaded:
            school = self.schools(rules).get(loaded.character.school) if loaded.character.school else None
            loaded.character.name_school(school.name if school else "")
            check_whole(loaded.character, node, rules, school, self.report)
        return loaded

    def character_node(self, file: Path, rules: D6Rules) -> Node | None:
        if not is_imported(file):
            node = self.library.read(file)
            return node and by_skill_ids(usual_layout(node, self.report), rules)
        from sheets.loading.importers import import_characters

        text = read_text(file, self.report)
        drafts = [] if text is None else import_characters(text, file, rules, self.report, self.library.school_ids())
        if len(drafts) > 1:
            message = f"this file holds {len(drafts)} characters: {', '.join(each.name for each in drafts)}"
            self.report.error("cannot-import", Place(file), message, "Run `sheets import` on it, to give each a file.")
        for guess in drafts[0].guesses if len(drafts) == 1 else ():
            self.report.warning("guessed", Place(file), f"guessed that {guess}", "To correct it, run `sheets import`.")
        return Node.of(drafts[0].as_data(), Place(file)) if len(drafts) == 1 else None

    def schools(self, rules: D6Rules) -> Mapping[str, Any]:
        """Those of these rules, or else of the first rules here that have any."""
        files = [*self.library.group_rules(), self.library.files("rules")["schools"]]
        candidates = chain([rules], map(self.rules, files))
        return next((each.entries("schools") for each in candidates if each and each.has("schools")), {})

    def archetypes(self) -> dict[str, Character]:
        found = {
            name: self.character(file, self.rules(self.rules_file(None)))
            for name, file in self.library.files("archetypes").items()
        }
        self.report.stop_if_failed()
        return {name: each.character for name, each in found.items() if each}

    @cached_property
    def livery(self) -> Livery:
        return load_livery(self.library)
