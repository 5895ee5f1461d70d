"""A file's text, however it was saved."""

import re
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from sheets.problems import Place, Report

MAX_BYTES = 2_000_000
_ORDER = {"utf_8": 0, "utf_16": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
_ANY_MESS = 100.0  # A file full of symbols is still text.
_CONTROL = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


def read_text(file: Path, report: Report) -> str | None:
    data = read_bytes(file, report)
    return None if data is None else decode(data, file, report)


def read_bytes(file: Path, report: Report) -> bytes | None:
    """Read one byte past the limit at most."""
    try:
        if file.is_fifo():  # opening one would wait for ever
            raise OSError(0, "it is a pipe")
        with file.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        hint = "Check its name, and the folder that you are in."
        report.error("unreadable", Place(file), f"this file cannot be read: {error.strerror}", hint)
        return None


def decode(data: bytes, file: Path, report: Report) -> str | None:
    if len(data) > MAX_BYTES:
        report.error("too-big", Place(file), f"this file is over {MAX_BYTES // 10**6} MB", "Is it the right file?")
        return None
    # The library's own favorite can be cp1252 for good UTF-8, so its readings are taken in a fixed order.
    readings = sorted(
        from_bytes(data, cp_isolation=[*_ORDER], threshold=_ANY_MESS, preemptive_behaviour=False),
        key=lambda each: _ORDER[each.encoding],
    )
    found = next((each for each in readings if not _CONTROL.search(str(each).rstrip("\x1a"))), None)
    if found is None or str(found).startswith("{\\rtf"):
        report.error(
            "not-text", Place(file, 1, 1), "this is not plain text", "Save it as plain text (UTF-8) from a text editor."
        )
        return None
    text = re.sub("\r\n?|[\x0c\x85\u2028\u2029]", "\n", str(found)).rstrip("\x1a")
    text = unicodedata.normalize("NFC", re.sub("[\ufeff\u200b]", "", text))
    if not found.encoding.startswith("utf") and (letter := re.search(r"[^\x00-\x7f]", text)):
        # Nothing can tell a short Polish or Russian file from a Western one, so the reader must be told.
        number = text.count("\n", 0, letter.start())
        line = text.split("\n")[number]
        message = "this file is not Unicode, so it was read as Western European text (Windows-1252)"
        hint = "If its letters look wrong here, save it again with the encoding UTF-8."
        report.note("not-unicode", Place(file, number + 1, line.index(letter[0]) + 1, line), message, hint)
    return text
