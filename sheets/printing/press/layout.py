"""HTML to laid-out pages. WeasyPrint may read only our fonts and what the page itself holds."""

import atexit
import logging
import re
from functools import cache, lru_cache
from typing import Any

from sheets.printing.press.html import FONTS
from sheets.printing.press.pango import weasyprint

Layout = Any  # a weasyprint.Document
_BASE = "file:///"
_STYLE = re.compile(r"<style>(.*?)</style>", re.DOTALL)


def lay_out(html: str, bundled_style: bool = False) -> Layout:
    """Our own style sheets are the same from one document to the next, so each is parsed only once."""
    style = _STYLE.search(html) if bundled_style else None
    html, sheets = (html.replace(style[0], "", 1), [_parsed(style[1])]) if style else (html, [])
    # With a base that leads nowhere, a relative address is refused like any other, and cannot show a local path.
    page = weasyprint().HTML(string=html, url_fetcher=_fetcher(), base_url=_BASE)
    return page.render(font_config=_font_config(), stylesheets=sheets)


@lru_cache(maxsize=16)
def _parsed(style: str) -> Any:
    return weasyprint().CSS(string=style, url_fetcher=_fetcher(), base_url=_BASE, font_config=_font_config())


@cache
def _font_config() -> Any:
    config = weasyprint().text.fonts.FontConfiguration()
    atexit.register(config.__del__)  # it copies the fonts to a temporary folder, and is never collected
    return config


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
