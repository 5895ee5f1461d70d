"""WeasyPrint needs Pango, a system library. It is imported late, and its absence gets this system's remedy."""

import contextlib
import io
import os
import platform
import sys
from functools import cache
from pathlib import Path
from typing import Any

from sheets.loading.problems import MachineFault

_LINUX = {
    "debian": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango harfbuzz-subset font-dejavu",
    "suse": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
}
_HOMEBREW = ("/opt/homebrew/lib", "/usr/local/lib")


def remedy() -> str:
    system = platform.system()
    if system == "Darwin":
        return "Install Homebrew, then run: brew install pango"
    if system == "Windows":
        return (
            "Install MSYS2 from msys2.org, and in its UCRT64 shell run: pacman -S mingw-w64-ucrt-x86_64-pango\n"
            r"Then, in a command prompt, run: setx WEASYPRINT_DLL_DIRECTORIES C:\msys64\ucrt64\bin"
        )
    with contextlib.suppress(OSError):
        release = platform.freedesktop_os_release()
        for family in f"{release.get('ID', '')} {release.get('ID_LIKE', '')}".split():
            if family in _LINUX:
                return f"Run: {_LINUX[family]}"
    return "Install Pango and HarfBuzz with your system's package manager."


@cache
def _imported() -> Any:
    if sys.platform == "darwin":
        # Homebrew's folder is not searched by default, and ctypes reads this when it looks for a library.
        found = [folder for folder in _HOMEBREW if Path(folder).is_dir()]
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", ":".join([*found, "/usr/lib"]))
    # Without HarfBuzz's subsetter, fonts carry the time of day unless this is set.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # a failed import prints a banner
            import weasyprint
    except (OSError, ImportError):
        return None
    return weasyprint


def can_print() -> bool:
    return _imported() is not None


def weasyprint() -> Any:
    if not can_print():
        hint = f"{remedy()}\nUntil then, `--format html` makes pages for a browser."
        raise MachineFault("making a PDF needs Pango, a system library that is not installed", hint)
    return _imported()


def has_fast_fonts() -> bool:
    """Whether HarfBuzz's subsetter is there. Printing works without it, several times slower."""
    return weasyprint().text.ffi.harfbuzz_subset is not None


def versions() -> tuple[int, bool] | None:
    """Of what the system lends to a page."""
    return (weasyprint().text.ffi.pango.pango_version(), has_fast_fonts()) if can_print() else None
