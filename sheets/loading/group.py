"""A group's folder and its sheets.yaml."""

from pathlib import Path
from typing import Annotated

from sheets.rules.codes import Silenced
from sheets.rules.schema import Color, Format, Model, Name, Several, one_of

GROUP_FILE = "sheets.yaml"
PAPERS = ("a4", "letter")
DOCUMENTS = ("reference", "cards", "tables", "aids", "sheets")


class Fonts(Model):
    text: str | None = None
    bold: str | None = None
    display: str | None = None


class Book(Model):
    title: Name | None = None
    subtitle: str = ""
    authors: Several[str] = ()
    paper: Annotated[str, one_of(*PAPERS, "a5")] | None = None
    chapters: Several[str] | None = None  # default: every .md file in chapters/


class Group(Model):
    format: Format = 1
    name: Name | None = None
    rules: Several[str] = ("core",)
    paper: Annotated[str, one_of(*PAPERS)] = "a4"
    print: Several[Annotated[str, one_of(*DOCUMENTS, "book")]] = DOCUMENTS
    color: Color | None = None
    logo: str | None = None
    fonts: Fonts = Fonts.model_construct()
    book: Book = Book.model_construct()
    silence: Several[Silenced] = ()


def find_group(start: Path) -> Path | None:
    """The nearest folder at or above `start` that holds a sheets.yaml."""
    start = start.absolute()
    return next((folder for folder in (start, *start.parents) if (folder / GROUP_FILE).is_file()), None)
