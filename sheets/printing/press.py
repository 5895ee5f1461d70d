"""A document to the bytes of its file."""

import hashlib
import unicodedata
from datetime import datetime
from typing import Any, NamedTuple

from sheets.loading.problems import NOWHERE, FileFault, Problem
from sheets.printing.book.model import Book
from sheets.printing.booklet import fold
from sheets.printing.documents import Document
from sheets.printing.fitting import fit
from sheets.printing.html import GENERATOR, render
from sheets.printing.imposition import impose
from sheets.printing.layout import Layout, listening
from sheets.printing.look import Look
from sheets.printing.pango import can_print, weasyprint

_NO_DATE = datetime(2000, 1, 1)  # so that the same input gives the same bytes


class Printed(NamedTuple):
    data: bytes
    pages: int | None  # HTML has none
    warnings: tuple[Problem, ...] = ()


def press(document: Document, look: Look, form: str) -> Printed:
    return _pdf(document, look) if form == "pdf" else _html(document, look)


def _html(document: Document, look: Look) -> Printed:
    with listening():
        # With nothing to measure by, the last setting is the one that is always safe.
        settings = (
            fit(document, look)[1]
            if can_print() and document.leaves
            else [leaf.settings[-1] for leaf in document.leaves]
        )
    return Printed(render(document, look, settings, standalone=True).encode(), None)


def _pdf(document: Document, look: Look) -> Printed:
    with listening() as complaints:
        layout = _laid_out(document, look)
        # The identifier is how we know our own files again: it is the one part that is never compressed.
        identifier = f"{GENERATOR} {hashlib.sha256(repr(document).encode()).hexdigest()[:16]}".encode()
        data = layout.write_pdf(finisher=_finish, pdf_identifier=identifier, **_options(document, look))
    if complaints.missing_letters:
        raise FileFault(_no_font(complaints.missing_letters, document))
    hint = "If you have changed a template, look there."
    warnings = (
        Problem("warning", "layout", NOWHERE, f"{document.title}: {each}", hint) for each in complaints.messages
    )
    return Printed(data, len(layout.pages), tuple(warnings))


def _laid_out(document: Document, look: Look) -> Layout:
    layout = fit(document, look)[0]
    if document.cards:
        layout = impose(layout, document, look)
    if look.booklet:
        layout = fold(layout)
    return layout.copy([*layout.pages, *_laid_out(document.annex, look).pages]) if document.annex else layout


def _options(document: Document, look: Look) -> dict[str, Any]:
    files = [
        weasyprint().Attachment(
            string=data, name=name, description=name, created=_NO_DATE, modified=_NO_DATE, relationship="Source"
        )
        for name, data in document.attachments
    ]
    # A booklet's pages are out of order by design, so it is for the printer alone.
    tagged = isinstance(document, Book) and not look.booklet
    return {"attachments": files} | ({"pdf_variant": "pdf/ua-1", "pdf_tags": True} if tagged else {})


def _finish(document: Any, pdf: Any) -> None:
    import pydyf

    # PDF/UA wants every header cell to say what it heads, and ours all head columns.
    for each in pdf.objects:
        if isinstance(each, dict) and each.get("S") == "/TH":
            each["A"]["Scope"] = "/Column"
    pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None", "DisplayDocTitle": "true"})


def _no_font(letters: list[str], document: Document) -> Problem:
    named = ", ".join(f"{each} ({unicodedata.name(each, '').lower() or f'U+{ord(each):04X}'})" for each in letters[:8])
    more = f" and {len(letters) - 8} more" if len(letters) > 8 else ""
    message = f"no font on this computer can draw {named}{more}, in “{document.title}”"
    return Problem(
        "error",
        "no-font",
        NOWHERE,
        message,
        "Install a font for that script, such as Noto, or name your own under `fonts:` in sheets.yaml.",
    )
