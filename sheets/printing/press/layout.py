"""HTML to laid-out pages. WeasyPrint may read only our fonts, and nothing that it logs goes unheard."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from sheets.printing.press.html import FONTS
from sheets.printing.press.pango import weasyprint

Layout = Any  # a weasyprint.Document
_BASE = "file:///"


class Refused(BaseException):
    """Its argument is the address that a page asked for. WeasyPrint would swallow a plain Exception."""


def lay_out(html: str) -> Layout:
    # With a base that leads nowhere, a relative address is refused like any other, and cannot show a local path.
    page = weasyprint().HTML(string=html, url_fetcher=_fetcher(), base_url=_BASE)
    return page.render(font_config=_font_config())


@cache
def _font_config() -> Any:
    return weasyprint().text.fonts.FontConfiguration()


@cache
def _fetcher() -> Any:
    urls = weasyprint().urls

    class Fetcher(urls.URLFetcher):  # type: ignore[misc,name-defined]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url in FONTS:
                return urls.URLFetcherResponse(url, FONTS[url].read_bytes())
            if not url.startswith("data:"):
                raise Refused(url)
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
