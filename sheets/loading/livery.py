"""A group's own look: its logo, fonts and templates."""

from typing import NamedTuple

from sheets.loading.library import Library
from sheets.loading.pictures import read_font, read_picture
from sheets.loading.templates import load_templates


class Livery(NamedTuple):
    logo: str = ""  # a data: address, like each font
    fonts: tuple[tuple[str, str], ...] = ()  # by role
    templates: tuple[tuple[str, str], ...] = ()  # by name


def load_livery(library: Library) -> Livery:
    folder, report = library.folder, library.report
    if not folder:
        return Livery()
    logo, fonts = library.group_node.at("logo"), library.group_node.at("fonts").entries
    return Livery(
        read_picture(logo.text, logo.place, folder, report) if logo.text else "",
        tuple((role, read_font(node.text, node.place, folder, report)) for role, node in fonts.items() if node.text),
        load_templates(library),
    )
