"""HTML to laid-out pages. WeasyPrint may read only our fonts, and nothing that it logs goes unheard."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from sheets.printing.html import FONT_SCHEME, FONTS
from sheets.printing.pango import weasyprint

Layout = Any  # a weasyprint.Document


def lay_out(html: str) -> Layout:
    return weasyprint().HTML(string=html, url_fetcher=_fetcher()).render(font_config=_font_config())


@cache
def _font_config() -> Any:
    return weasyprint().text.fonts.FontConfiguration()


def _fetcher() -> Any:
    urls = weasyprint().urls

    class Fetcher(urls.URLFetcher):  # type: ignore[misc,name-defined]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if font := {FONT_SCHEME + file.name: file for file in FONTS.glob("*.ttf")}.get(url):
                return urls.URLFetcherResponse(url, font.read_bytes())
            return super().fetch(url, headers)

    return Fetcher(allowed_protocols=("data",))


class Complaints(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []
        self.missing_letters: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        match record.args:
            case (str(letter), int(code)) if len(letter) == 1 and ord(letter) == code:
                self.missing_letters += [letter] * (letter not in self.missing_letters)
            case _ if record.module != "fonts" or "HarfBuzz" not in record.getMessage():  # `doctor` tells of that
                self.messages += [record.getMessage()] * (record.getMessage() not in self.messages)


@contextmanager
def listening() -> Iterator[Complaints]:
    logger, complaints = logging.getLogger("weasyprint"), Complaints()
    logger.addHandler(complaints)
    try:
        yield complaints
    finally:
        logger.removeHandler(complaints)
