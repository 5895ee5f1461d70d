"""A group's folder and its sheets.yaml."""

from pathlib import Path
from typing import Annotated

from sheets.rules.schema import Format, Model, Name, Several, one_of

GROUP_FILE = "sheets.yaml"
PAPERS = ("a4", "letter")
DOCUMENTS = ("reference", "cards", "tables", "aids", "sheets")


class Group(Model):
    format: Format = 1
    name: Name | None = None
    rules: Several[str] = ("core",)
    paper: Annotated[str, one_of(*PAPERS)] = "a4"
    print: Several[Annotated[str, one_of(*DOCUMENTS)]] = DOCUMENTS


def find_group(start: Path) -> Path | None:
    """The nearest folder at or above `start` that holds a sheets.yaml."""
    start = start.absolute()
    return next((folder for folder in (start, *start.parents) if (folder / GROUP_FILE).is_file()), None)
