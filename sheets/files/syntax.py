"""Plain words for a line that is not YAML, and the line as it should be.

The parser says only where it gave up. The cause is read from the lines there, never from the parser's English.
"""

import re
from typing import NamedTuple

_ENTRY = re.compile(r"(\s*(?:- +)?[^\s:#\[{\"'][^:#]*?:[ ]+|\s*- +)(\S.*)")
_CLOSERS = {"[": "]", "{": "}"}


class Mend(NamedTuple):
    line: int  # from 0
    column: int
    message: str
    corrected: str | None = None


def quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'


def diagnose(lines: list[str], stopped: int, began: int) -> Mend:
    """`stopped` is the line where the parser gave up, and `began` that of what it was reading."""
    for number in dict.fromkeys((began, stopped, _line_above(lines, stopped))):
        if found := _within_line(lines[number], last=number in (stopped, began)):
            return Mend(number, *found)
    return _indentation(lines, stopped)


def _within_line(line: str, last: bool) -> tuple[int, str, str] | None:
    bare = line.strip()
    if not bare or bare.startswith("#") or len(line) > 5000 or " " * 100 in line:  # the patterns are slow on those
        return None
    if entry := _ENTRY.fullmatch(line.rstrip()):
        return _value(entry[1], entry[2]) if last or entry[2][0] in "[{" else None
    if match := re.fullmatch(r"(\s*[^:#]+:)([^\s/].*)", line):
        return match.end(1), "a space must follow the colon", f"{match[1]} {match[2]}"
    if match := re.fullmatch(r"(\s*)[-•*–](\s*)([^\s-].*)", line):
        return match.end(1), "a list item starts with a dash and a space", f"{match[1]}- {match[3]}"
    if ":" not in bare and (match := re.fullmatch(r"(\s*\w.*?)(?:\s*[=;]\s*|\s+)([+-]?\d\S*)\s*", line)):
        return match.end(1), "a colon is missing after the name", f"{match[1]}: {match[2]}"
    if ":" not in bare and last and (match := re.fullmatch(r"(\s*\w+)[ ;=]*(.*)", line)):
        return match.end(1), "a colon is missing after the name", f"{match[1]}: {match[2]}".rstrip()
    return None


def _value(head: str, value: str) -> tuple[int, str, str] | None:
    first = value[0]
    if first in _CLOSERS:
        if value.count(first) > value.count(_CLOSERS[first]):
            return len(head), f"this `{first}` is never closed", head + value.rstrip(",") + _CLOSERS[first]
        if not value.split(" #")[0].rstrip().endswith(_CLOSERS[first]):
            return len(head), f"text that starts with `{first}` needs quotes", head + quoted(value)
        return None
    if first in "\"'":
        if value.count(first) == 1:
            return len(head), "this quote is never closed", head + value + first
        if not re.fullmatch(r"""("([^"\\]|\\["\\nt])*"|'([^']|'')*')\s*(#.*)?""", value):
            inner = value[1:-1] if value.endswith(first) else value
            return len(head), "a quote or a backslash inside this text breaks it", head + quoted(inner)
        return None
    if first in "@`%*&!,]}" or value.startswith(("- ", "? ")) or re.match(r"[|>][^-+\d\s]|[|>] +[^#\s]", value):
        return len(head), f"text that starts with `{first}` needs quotes", head + quoted(value)
    if colon := re.search(r":(\s|$)", value.split(" #")[0]):
        return len(head) + colon.start(), "a colon inside text needs quotes around the text", head + quoted(value)
    return None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _line_above(lines: list[str], number: int) -> int:
    return next((n for n in range(number - 1, -1, -1) if lines[n].strip()[:1] not in ("", "#")), number)


def _indentation(lines: list[str], number: int) -> Mend:
    line, above = lines[number], _line_above(lines, number)
    mine, theirs = _indent(line), _indent(lines[above])
    before = _line_above(lines, above)
    if mine > theirs and before != above and _indent(lines[before]) == mine and _ENTRY.fullmatch(lines[above].rstrip()):
        return Mend(above, theirs, "this line is not lined up with its neighbors", " " * mine + lines[above].lstrip())
    if mine == theirs or not line.strip():
        return Mend(number, mine, "this line does not fit with those above it")
    return Mend(number, mine, "this line is not lined up with its neighbors", " " * theirs + line.lstrip())
