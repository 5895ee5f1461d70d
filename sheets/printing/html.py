"""Documents to HTML, through Jinja."""

import base64
import traceback
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, TemplateNotFound, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup, escape

from sheets.loading.bundled import TEMPLATES
from sheets.loading.problems import FileFault, Place, Problem
from sheets.printing.documents import Document
from sheets.printing.look import Look
from sheets.rules.text import Words

GENERATOR = "duel-sheets"
FONTS = TEMPLATES / "fonts"
FONT_SCHEME = "sheets-font:"


def render(document: Document, look: Look, settings: Sequence[str], standalone: bool = False) -> str:
    """`settings`: how each page or card is set. `standalone` embeds the fonts."""
    font = _embedded_font if standalone else FONT_SCHEME.__add__
    return render_template(document.template, look, font, document=document, settings=tuple(settings))


def render_template(name: str, look: Look, font: Callable[[str], str] = FONT_SCHEME.__add__, **values: Any) -> str:
    fonts = {file.stem: font(file.name) for file in sorted(FONTS.glob("*.ttf"))}
    try:
        template = _environment(look.templates).get_template(name)
        return template.render(
            look=look, fonts=fonts, own_fonts=dict(look.fonts), level=2, generator=GENERATOR, **values
        )
    except Exception as error:
        if place := _place_in_own_template(error, look.templates):
            hint = "Mend it, or delete the file to go back to the bundled template."
            raise FileFault(Problem("error", "bad-template", place, f"this template fails: {error}", hint)) from None
        raise


def _place_in_own_template(error: Exception, folder: str) -> Place | None:
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if folder and Path(frame.filename).is_relative_to(folder):
            return Place(Path(frame.filename), frame.lineno, 1, frame.line or "")
    return None


@cache
def _embedded_font(name: str) -> str:
    return "data:font/ttf;base64," + base64.b64encode((FONTS / name).read_bytes()).decode()


class _Loader(FileSystemLoader):
    def get_source(self, environment: Any, template: str) -> tuple[str, str, Callable[[], bool]]:
        found = super().get_source(environment, template)
        if not any(Path(found[1]).resolve().is_relative_to(Path(root).resolve()) for root in self.searchpath):
            raise TemplateNotFound(template, f"{template} links to a file outside the templates folder")
        return found


@cache
def _environment(own: str) -> ImmutableSandboxedEnvironment:
    environment = ImmutableSandboxedEnvironment(
        loader=_Loader([own, TEMPLATES] if own else [TEMPLATES], encoding="utf-8-sig"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"words": _words, "at_most": _at_most}
    return environment


@pass_context
def _words(context: Context, words: Words) -> Markup:
    """Text, with its bold and the marks of the † notes of the page or card that it is on."""
    if isinstance(words, str):
        return escape(words)
    notes, html = context["notes"], Markup()
    for text, style in words.spans:
        if style != "ruling":
            html += Markup("<b>{}</b>").format(text) if style == "bold" else text
        elif text in notes:
            html += Markup("<sup>{}</sup>").format(notes[text].mark)
    return html


def _at_most(text: str, letters: int) -> str:
    """For a label in a margin, which has one line."""
    return text if len(text) <= letters else text[: letters - 1].rstrip() + "…"
