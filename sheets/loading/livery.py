"""A group's own look: its logo and fonts, read into the page."""

import base64
import io
from typing import NamedTuple

from sheets.loading.library import Library
from sheets.loading.nodes import Node
from sheets.loading.pictures import read_inside, read_picture


class Livery(NamedTuple):
    logo: str = ""  # a data: address, like each font
    fonts: tuple[tuple[str, str], ...] = ()  # by role


def load_livery(library: Library) -> Livery:
    if not library.folder:
        return Livery()
    logo, fonts = library.group_node.at("logo"), library.group_node.at("fonts").entries
    picture = read_picture(logo.text, logo.place, library.folder, library.report) if logo.text else ""
    return Livery(picture, tuple((role, _font(node, library)) for role, node in fonts.items() if node.text))


def _font(node: Node, library: Library) -> str:
    from fontTools.ttLib import TTFont

    assert library.folder
    data = read_inside(node.text, node.place, library.folder, library.report)
    if data is None:
        return ""
    try:
        TTFont(io.BytesIO(data)).getBestCmap()
    except Exception:  # a damaged font can fail in any way
        library.report.error("bad-font", node.place, f"`{node.text}` is not a font", "Use a .ttf or .otf file.")
    return "data:font/ttf;base64," + base64.b64encode(data).decode()
