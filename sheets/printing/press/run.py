"""A document to the bytes of its files."""

from collections import Counter
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from sheets.loading.group import FOLD, LONG_EDGE, NO_BACKS, SHORT_EDGE
from sheets.loading.problems import Problem
from sheets.printing.book.model import Book
from sheets.printing.documents import Document
from sheets.printing.look import Look
from sheets.printing.press.alignment import Alignment
from sheets.printing.press.booklet import fold
from sheets.printing.press.complaints import judge, listening
from sheets.printing.press.fitting import fit, leaf_of_each_page
from sheets.printing.press.html import render, standalone
from sheets.printing.press.imposition import faces_of, impose, one_to_a_page
from sheets.printing.press.layout import Layout, lay_out
from sheets.printing.press.pango import can_print, weasyprint
from sheets.printing.seal import BLANK, sealed

_NO_DATE = datetime(2000, 1, 1)  # so that the same input gives the same bytes
_DUPLEX = {LONG_EDGE: "/DuplexFlipLongEdge", SHORT_EDGE: "/DuplexFlipShortEdge"}


class Printed(NamedTuple):
    files: dict[str, bytes]  # by the end of each name: ".pdf", or "-01.png" and so on
    pages: int | None = None  # of a PDF
    warnings: tuple[Problem, ...] = ()
    ran_on: tuple[str, ...] = ()  # the titles of cards that took more than one
    system_fonts: bool = False  # whether it borrowed any, which can change unseen


def press(document: Document, look: Look, form: str) -> Printed:
    with listening() as complaints:
        printed = {"pdf": _pdf, "html": _html, "png": _png}[form](document, look)
    return printed._replace(warnings=judge(complaints, document, look, drawn=form != "html"))


def _html(document: Document, look: Look) -> Printed:
    # With nothing to measure by, the last setting is the one that is always safe.
    measured = can_print() and document.leaves
    settings = fit(document, look)[1] if measured else [leaf.settings[-1] for leaf in document.leaves]
    page = standalone(render(document, look, settings)).encode()
    return Printed({".html": sealed(page + b"\n<!-- " + BLANK + b" -->\n")})


def _png(document: Document, look: Look) -> Printed:
    from sheets.printing.press import png

    printed = _pdf(document, look, cards_apart=bool(document.cards))
    pdf = printed.files[".pdf"]
    if not document.cards:
        files = png.numbered(pdf, png.PAGE_DPI)
    else:
        files = (
            png.deck_sheets(pdf) if look.deck.tabletop else png.numbered(pdf, png.CARD_DPI, look.deck.backs != NO_BACKS)
        )
    return printed._replace(files=files, pages=None)


def _pdf(document: Document, look: Look, cards_apart: bool = False) -> Printed:
    ran_on: list[str] = []
    layout = _laid_out(document, look, ran_on, cards_apart)
    # The identifier is the one part of the file that is never compressed, so the seal can be found there.
    finisher = partial(_finish, flip_of(document, look))
    data = layout.write_pdf(finisher=finisher, pdf_identifier=BLANK, **_options(document, look))
    borrowed = any(not font.family.startswith(("Sheets ", "Own ")) for font in layout.fonts.values())
    return Printed(
        {".pdf": sealed(data)}, len(layout.pages), ran_on=tuple(dict.fromkeys(ran_on)), system_fonts=borrowed
    )


def _laid_out(document: Document, look: Look, ran_on: list[str], cards_apart: bool = False) -> Layout:
    layout = fit(document, look)[0]
    if document.cards:
        pieces = Counter(leaf_of_each_page(layout))
        ran_on += [card.title for number, card in enumerate(document.cards) if pieces[number] > 1]
        faces = faces_of(layout, document, look)
        apart = cards_apart or look.deck.bleed is not None
        layout = one_to_a_page(layout, faces) if apart else impose(faces, document, look)
    if look.booklet:
        layout = fold(layout)
    if not document.annex:
        return layout
    # On a duplex printer the cards must start on a fresh sheet.
    gap = (
        lay_out(render(document, look, template="gap.html")).pages
        if flip_of(document, look) and len(layout.pages) % 2
        else []
    )
    return layout.copy([*layout.pages, *gap, *_laid_out(document.annex, look, ran_on).pages])


def flip_of(document: Document, look: Look) -> str:
    """How the printer is to turn the sheet over, if that matters."""
    has_backs = document.cards or document.annex or isinstance(document, Alignment)
    if look.booklet:
        return SHORT_EDGE
    return look.deck.backs if has_backs and look.deck.bleed is None and look.deck.backs not in (NO_BACKS, FOLD) else ""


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


def _finish(flip: str, document: Any, pdf: Any) -> None:
    import pydyf

    # PDF/UA wants every header cell to say what it heads, and ours all head columns.
    for each in pdf.objects:
        if isinstance(each, dict) and each.get("S") == "/TH":
            each["A"]["Scope"] = "/Column"
    wishes = {"PrintScaling": "/None", "DisplayDocTitle": "true"} | ({"Duplex": _DUPLEX[flip]} if flip else {})
    pdf.catalog["ViewerPreferences"] = pydyf.Dictionary(wishes)
