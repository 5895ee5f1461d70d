"""What is kept between builds and documents, beside the output. Whatever is missing or damaged is simply made again."""

import contextlib
import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import sheets
from sheets.files.bundled import DATA, TEMPLATES
from sheets.problems import SystemFailure
from sheets.workspace.output import write

FOLDER = ".duel-sheets-cache"
_LIBRARIES = ("weasyprint", "pydyf", "fonttools", "pyphen", "jinja2", "markdown-it-py", "numpy", "pillow", "pypdfium2")


def digest(value: object) -> str:
    return hashlib.sha256(value if isinstance(value, bytes) else ascii(value).encode()).hexdigest()[:32]


@cache
def program() -> str:
    """Digest our code, data and templates, and the versions of the libraries that draw the page."""
    from importlib.metadata import version  # It is slow to import.

    files = {*Path(sheets.__file__).parent.rglob("*.py"), *DATA.rglob("*.yaml"), *TEMPLATES.rglob("*.*")}
    return digest([sorted(digest(file.read_bytes()) for file in files), [version(each) for each in _LIBRARIES]])


class Cache(NamedTuple):
    output: Path

    def get(self, key: str) -> Any:
        file = self._file(key)
        try:
            check, _, body = (file.read_bytes() if file.is_file() and not file.is_symlink() else b"").partition(b" ")
            return json.loads(body) if check.decode() == digest((program(), key, body)) else None
        except (OSError, ValueError, RecursionError):
            return None

    def put(self, key: str, value: Any) -> None:
        body = json.dumps(value).encode()
        with contextlib.suppress(SystemFailure):  # the next build is slower, and no more
            write(self._file(key), f"{digest((program(), key, body))} ".encode() + body)

    def _file(self, key: str) -> Path:
        return self.output / FOLDER / digest(key)
