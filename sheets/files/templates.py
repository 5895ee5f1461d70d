"""A group's own templates, with the pictures and fonts that they name read into them."""

import re
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from sheets.files.library import Library
from sheets.files.pictures import read_font, read_inside, read_picture
from sheets.files.source import decode
from sheets.problems import Place

FOLDER = "templates"
SUFFIXES = (".html", ".css")
_FONTS = (".ttf", ".otf")
# A name that is written out. One that a template works out is refused later, when the page asks for it.
_FILE = re.compile(r"""(\bsrc *= *["']|\burl\( *["']?)(?!data:|#)([^"'(){}\n]{1,500})(?=["')])""", re.IGNORECASE)


def load_templates(library: Library) -> tuple[tuple[str, str], ...]:
    """Read the group's templates, each by the name of the bundled one that it replaces."""
    assert library.folder
    folder, found = library.folder / FOLDER, []
    for file in sorted(folder.rglob("*")):
        if file.suffix in SUFFIXES and not file.name.startswith((".", "~")):
            data = read_inside(file.name, Place(file), library.folder, library.report)
            text = None if data is None else decode(data, file, library.report)
            if text is not None:
                found.append((file.relative_to(folder).as_posix(), _with_files(text, file, library)))
    return tuple(found)


def _with_files(text: str, file: Path, library: Library) -> str:
    def read(number: int, match: re.Match[str]) -> str:
        assert library.folder
        name, place = unquote(match[2].strip()), Place(file, number, match.start(2) + 1, match.string)
        reader = read_font if name.lower().endswith(_FONTS) else read_picture
        return match[1] + reader(name, place, library.folder, library.report)

    return "\n".join(_FILE.sub(partial(read, number), line) for number, line in enumerate(text.split("\n"), 1))
