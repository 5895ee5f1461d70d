"""A file's text, however it was saved."""

import codecs
import re
import unicodedata
from pathlib import Path

from sheets.loading.problems import Place, Report

MOST_BYTES = 2_000_000
_CONTROL = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def read_text(file: Path, report: Report) -> str | None:
    try:
        if file.is_fifo():  # opening one would wait for ever
            raise OSError(0, "it is a pipe")
        with file.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        hint = "Check its name, and the folder that you are in."
        report.error("unreadable", Place(file), f"this file cannot be read: {error.strerror}", hint)
        return None
    return decode(data, file, report)


def decode(data: bytes, file: Path, report: Report) -> str | None:
    if len(data) > MOST_BYTES:
        report.error("too-big", Place(file), f"this file is over {MOST_BYTES // 10**6} MB", "Is it the right file?")
        return None
    text = re.sub("\r\n?|[\x0c\x85\u2028\u2029]", "\n", _guess(data)).rstrip("\x1a")
    text = unicodedata.normalize("NFC", re.sub("[\ufeff\u200b]", "", text))
    stray = _CONTROL.search(text)
    if stray or text.startswith("{\\rtf"):
        place = Place(file, text.count("\n", 0, stray.start()) + 1 if stray else 1, 1)
        report.error("not-text", place, "this is not plain text", "Save it as plain text (UTF-8) from a text editor.")
        return None
    return text


def _guess(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    # UTF-16 without its mark: the zero halves of plain letters give it away.
    for encoding, halves in (("utf-16-le", data[1:40:2]), ("utf-16-be", data[0:40:2])):
        if len(halves) > 2 and halves.count(0) > len(halves) // 2:
            return data.decode(encoding, errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
