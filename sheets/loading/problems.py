"""What is wrong with a user's files, where, and how to mend it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]


class Place(NamedTuple):
    file: Path | None = None
    line: int | None = None  # from 1, like the column
    column: int | None = None
    source: str = ""  # the line as typed

    @property
    def shown_file(self) -> str | None:
        if self.file is None:
            return None
        here = Path.cwd()
        return str(self.file.relative_to(here) if self.file.is_relative_to(here) else self.file)


NOWHERE = Place()


class Problem(NamedTuple):
    severity: Severity
    code: str
    place: Place
    message: str
    hint: str

    def as_json(self) -> dict[str, object]:
        where = {"file": self.place.shown_file, "line": self.place.line, "column": self.place.column}
        return {"severity": self.severity, "code": self.code, **where, "message": self.message, "hint": self.hint}


class FileFault(Exception):
    """The user's files have errors. Its arguments are the problems."""


class WrongCall(Exception):
    """The command itself asks for something that is not there."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message, hint)
        self.message, self.hint = message, hint


class MachineFault(Exception):
    """This computer cannot do what was asked."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message, hint)
        self.message, self.hint = message, hint


@dataclass
class Report:
    """Gathers every problem of a run, so that all are told at once."""

    strict: bool = False
    silenced: set[str] = field(default_factory=set)
    _found: dict[Problem, None] = field(default_factory=dict)  # in order, and each once

    def add(self, severity: Severity, code: str, place: Place, message: str, hint: str) -> None:
        if code not in self.silenced:
            self._found[Problem(severity, code, place, message, hint)] = None

    def error(self, code: str, place: Place, message: str, hint: str) -> None:
        self.add("error", code, place, message, hint)

    def warning(self, code: str, place: Place, message: str, hint: str) -> None:
        self.add("warning", code, place, message, hint)

    @property
    def problems(self) -> list[Problem]:
        return sorted(
            self._found, key=lambda each: (str(each.place.file), each.place.line or 0, each.place.column or 0)
        )

    @property
    def failed(self) -> bool:
        return any(each.severity == "error" or (self.strict and each.severity == "warning") for each in self._found)

    def stop_if_failed(self) -> None:
        if self.failed:
            raise FileFault(*self.problems)
