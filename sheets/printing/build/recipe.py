"""A document, named by its files. It is small enough to hand to another process, which does the odds as well."""

from pathlib import Path
from typing import NamedTuple

from sheets.loading.characters import LoadedCharacter
from sheets.printing import views
from sheets.printing.book.make import book_sources, make_book
from sheets.printing.build.cache import digest
from sheets.printing.documents import Document
from sheets.rules.d6 import D6Rules
from sheets.rules.ruleset import RuleSet
from sheets.validation.checked import Checked


class Recipe(NamedTuple):
    group: Path | None
    wild_die: str | None
    rules: Path | None  # with none, a book has them all
    kind: str
    subject: Path | str | None = None  # a character's file, or a unit

    def sources(self, checked: Checked) -> str:
        """A digest of all that its words and numbers come from. A comment in a file is not among that."""
        if self.kind == "book":
            return digest((self.wild_die, book_sources(checked, self._only)))
        rules, character = self._loaded(checked)
        subject = (character, character.character.school_name) if character else self.subject
        sets = checked.d6_rule_sets() if self.kind == "compare" else [rules]
        return digest((self.kind, [(each.id, each.digest, each.own_rulings) for each in sets], subject))

    def document(self, checked: Checked) -> Document:
        if self.kind == "book":
            return make_book(checked, self._only)
        rules, character = self._loaded(checked)
        if character and isinstance(rules, D6Rules):
            return views.sheet(rules, character)
        if isinstance(self.subject, str):
            return views.unit_sheet(rules, self.subject)
        return (
            views.comparison(checked.d6_rule_sets()) if self.kind == "compare" else views.OF_THE_RULES[self.kind](rules)
        )

    @property
    def _only(self) -> str | None:
        return str(self.rules) if self.rules else None

    def _loaded(self, checked: Checked) -> tuple[RuleSet, LoadedCharacter | None]:
        assert self.rules
        rules = checked.rules(self.rules)
        character = checked.character(self.subject, rules) if isinstance(self.subject, Path) else None
        checked.report.stop_if_failed()  # a file may have changed since it was checked
        assert rules
        return rules, character
