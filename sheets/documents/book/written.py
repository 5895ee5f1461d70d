"""A group's own chapter, from Markdown tokens to parts of the book."""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import copy

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from sheets.documents.book.model import Markdown
from sheets.documents.book.tags import Figure, Link, resolve
from sheets.files import chapters
from sheets.files.chapters import TAG, plain_text
from sheets.files.rulesets import LoadedRules
from sheets.pages.blocks import Block
from sheets.problems import Report, UsageError
from sheets.rules.schema import slug, suggest

_RENDERER = MarkdownIt("commonmark", {"html": False})
Pieces = list[Block | Figure]


class Reader:
    def __init__(
        self, chapter: chapters.Chapter, sets: Sequence[LoadedRules], links: Mapping[str, Link], report: Report
    ):
        self._chapter, self._sets, self._links, self._report = chapter, sets, links, report

    def parts(self) -> list[tuple[str, Pieces]]:
        """Each `##` heading starts a part. A deeper one is set just one level down, so that none is skipped."""
        parts: list[tuple[str, Pieces]] = [("", [])]
        for tokens in _top_level(self._chapter.tokens):
            whole = TAG.fullmatch(tokens[1].content.strip()) if tokens[0].type == "paragraph_open" else None
            found = self._resolve(whole[0], tokens[1]) if whole and whole[0].count("{{") == 1 else None
            if isinstance(found, Figure):
                parts[-1][1].append(found)
            elif tokens[0].type == "heading_open" and (tokens[0].tag <= "h2" or len(parts) == 1):
                parts.append((self._title(tokens[1]), []))
            else:
                ready = [self._ready(each, "h3" if len(parts) > 1 else "h2") for each in tokens]
                parts[-1][1].append(Markdown(_RENDERER.renderer.render(ready, _RENDERER.options, {})))
        return [part for part in parts if any(part)]

    def _resolve(self, tag: str, block: Token) -> str | Link | Figure:
        try:
            return resolve(tag[2:-2], self._sets, self._links)
        except UsageError as bad:
            self._report.error("unknown-tag", self._chapter.place_of(tag, block), *bad.args)
            return ""

    def _inline(self, tag: str, block: Token) -> str | Link:
        found = self._resolve(tag, block)
        if isinstance(found, Figure):
            message, hint = (
                "a card, table or chart cannot stand in a sentence",
                "Put a blank line above and below the tag.",
            )
            self._report.error("unknown-tag", self._chapter.place_of(tag, block), message, hint)
            return ""
        return found

    def _title(self, heading: Token) -> str:
        def filled(tag: re.Match[str]) -> str:
            found = self._inline(tag[0], heading)
            return found if isinstance(found, str) else found.text

        return TAG.sub(filled, plain_text(heading))

    def _ready(self, block: Token, heading: str) -> Token:
        ready = copy(block)
        if block.type.startswith("heading_"):
            ready.tag = heading
        ready.children = block.children and [self._child(each, block) for each in block.children]
        return ready

    def _child(self, token: Token, block: Token) -> Token:
        if token.type == "link_open":
            return Token("link_open", "a", 1, {"href": self._address(str(token.attrs["href"]), block)})
        if token.type == "image":
            html = Markup('<img src="{}" alt="{}">').format(token.attrs["src"], token.content or "A picture")
            return Token("html_inline", "", 0, content=html)
        if token.type != "text":
            return token
        html = Markup()
        for index, piece in enumerate(TAG.split(token.content)):
            found = self._inline("{{" + piece + "}}", block) if index % 2 else piece
            if not index % 2 and "{{" in piece:
                hint = "End it with }} on the same line; or put it in `backticks` to print it as it is."
                self._report.error("unknown-tag", self._chapter.place_of("{{", block), "this tag is never closed", hint)
            html += (
                escape(found) if isinstance(found, str) else Markup('<a class="see" href="#{1}">{0}</a>').format(*found)
            )
        return Token("html_inline", "", 0, content=html)

    def _address(self, href: str, block: Token) -> str:
        """A relative link would write this computer's folders into the PDF."""
        if href.lower().startswith(("https://", "http://", "mailto:")):
            return href
        name = slug(href.rpartition("/")[2].removesuffix(".md"))
        if name not in self._links:
            hint = f"Link to a web address, or to a chapter. {suggest(name, self._links)}"
            self._report.error("bad-link", self._chapter.place_of(href, block), f"`{href}` is not in the book", hint)
            return ""
        return f"#{self._links[name].anchor}"


def _top_level(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    block: list[Token] = []
    for token in tokens:
        block.append(token)
        if token.level == 0 and token.nesting <= 0:
            yield block
            block = []
