"""HTML to laid-out pages. WeasyPrint may read only our fonts and what the page itself holds."""

import logging
from functools import cache
from typing import Any

from sheets.printing.press.html import FONTS
from sheets.printing.press.pango import weasyprint

Layout = Any  # a weasyprint.Document
_BASE = "file:///"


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
                # WeasyPrint swallows whatever is raised inside an SVG, so the refusal goes by the log.
                logging.getLogger("weasyprint").error("not read: %s", url, extra={"address": url})
                raise ValueError(url)
            return super().fetch(url, headers)

    return Fetcher(allowed_protocols=("data",))
