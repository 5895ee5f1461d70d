"""A document, named by its files. It is small enough to hand to another process, which does the odds as well."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from sheets.loading.problems import Report
from sheets.printing import views
from sheets.printing.book.make import make_book
from sheets.printing.documents import Document
from sheets.rules.d6 import D6Rules
from sheets.validation.checked import Checked


class Recipe(NamedTuple):
    group: Path | None
    wild_die: str | None
    rules: Path | None  # with none, a book has them all
    kind: str
    subject: Path | str | None = None  # a character's file, or a unit

    def document(self) -> Document:
        checked = _checked(self.group, self.wild_die)
        if self.kind == "book":
            return make_book(checked, str(self.rules) if self.rules else None)
        assert self.rules
        rules = checked.rules(self.rules)
        character = checked.character(self.subject, rules) if isinstance(self.subject, Path) else None
        checked.report.stop_if_failed()  # a file may have changed since it was checked
        assert rules
        if character and isinstance(rules, D6Rules):
            return views.sheet(rules, character)
        if isinstance(self.subject, str):
            return views.unit_sheet(rules, self.subject)
        if self.kind == "compare":
            return views.comparison(checked.d6_rule_sets())
        made: Document = getattr(views, self.kind)(rules)
        return made


@lru_cache(maxsize=2)
def _checked(group: Path | None, wild_die: str | None) -> Checked:
    return Checked(group, Report(), wild_die)
