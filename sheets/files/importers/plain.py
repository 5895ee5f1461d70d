"""A pasted post, made plain, and cut into one piece for each character."""

import html
import re
from itertools import pairwise

_RULE = re.compile(r"^ *(?:[_=*-] ?){3,}$", re.MULTILINE)
SHORT_FORM = re.compile(
    r"all (?:stats|attributes)(?: are)?:? (\d{1,2}D(?:\+\d)?)[ ,;.]*(?:except(?: for)?:?)?", re.IGNORECASE
)
_DEXTERITY = re.compile(r"^[ -]*dex(?:terity)?:? *\d{1,2}D", re.IGNORECASE)
_FIELD = re.compile(r" *[\w/ ]{2,24}:")


def plain(text: str) -> str:
    text = re.sub(r"<br ?/?>|</(?:p|div|li)>", "\n", text.replace("\xa0", " ").expandtabs(4), flags=re.IGNORECASE)
    text = re.sub(
        r"\[/?(?:b|i|u|quote|code|size|color|font|center|list|spoiler|\*)(?:=[^\]\n]{0,40})?\]", "", text, flags=re.I
    )
    text = html.unescape(re.sub(r"</?(?:b|i|u|p|em|strong|div|span|ul|li)\b[^<>\n]{0,200}>", "", text)).replace(
        "\xa0", " "
    )
    text = re.sub("[\ue000-\uf8ff]", " ", text)  # bullets from a PDF's symbol font
    text = re.sub(r"^ *(?:> ?)+", "", text, flags=re.MULTILINE)
    text = _RULE.sub("\f", text)
    text = re.sub(r"^#{1,6} +|\*\*|__|`+", "", text, flags=re.MULTILINE)
    text = re.sub(r"^( *)[-*•] +", r"\1", text, flags=re.MULTILINE)
    text = re.sub(r"(?<![\w.])(\d{1,2})[dD]6?\b(?: ?\+ ?(\d{1,2})(?![\ddD]))?", _tidy_code, text)
    return re.sub(r"[−–](?=\d{1,2}D)", "-", text)


def _tidy_code(code: re.Match[str]) -> str:
    return f"{code[1]}D" + (f"+{code[2]}" if code[2] and int(code[2]) else "")


def pieces(text: str) -> list[str]:
    """A new character starts at the name above each new set of attributes. A ruled line is only a hint of where."""
    lines = text.split("\n")
    anchors: list[int] = []
    for number, line in enumerate(lines):
        own_short_form = (
            anchors and SHORT_FORM.search(lines[anchors[-1]]) and all(map(str.strip, lines[anchors[-1] : number]))
        )
        run_on = re.search(r"\bDEXTERITY \d", line)
        if SHORT_FORM.search(line) or ((_DEXTERITY.match(line) or run_on) and not own_short_form):
            anchors.append(number)
    starts = [0, *(_start(lines, floor, anchor) for floor, anchor in pairwise(anchors))]
    found = ("\n".join(lines[start:end]) for start, end in zip(starts, [*starts[1:], len(lines)], strict=True))
    return [piece.replace("\f", "") for piece in found]


def _start(lines: list[str], floor: int, anchor: int) -> int:
    short = SHORT_FORM.search(lines[anchor])
    if short and lines[anchor][: short.start()].strip():
        return anchor
    for number in range(anchor - 1, floor, -1):
        if "\f" in lines[number] and any(map(str.strip, lines[number + 1 : anchor])):
            return number
        if lines[number].lower().lstrip().startswith("name:") or (
            lines[number].strip() and not _FIELD.match(lines[number])
        ):
            return number
    return anchor
