"""A group's Markdown chapters, with their pictures read in and their tags found."""

import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from sheets.files.library import Library, id_of, strip_txt_suffix
from sheets.files.pictures import read_inside, read_picture
from sheets.files.source import decode
from sheets.problems import Place

TAG = re.compile(r"\{\{(.*?)\}\}")


class Chapter(NamedTuple):
    id: str
    title: str
    file: Path
    lines: list[str]
    tokens: list[Token]  # without the title

    def place_of(self, text: str, token: Token) -> Place:
        """Return where some text stands, at or after the start of its block."""
        first = token.map[0] if token.map else 0
        found = next((n for n in range(first, len(self.lines)) if text in self.lines[n]), first)
        return Place(self.file, found + 1, max(self.lines[found].find(text), 0) + 1, self.lines[found])


def load_chapters(library: Library) -> list[Chapter]:
    folder, names = library.folder, library.group.book.chapters
    if not folder:
        return []
    if names is None:
        names = tuple(f"chapters/{file.name}" for file in library.chapter_files())
    chapters = []
    for index, name in enumerate(names):
        asked = library.group_node.at("book", "chapters", index).start
        data = read_inside(name, asked, folder, library.report)
        text = None if data is None else decode(data, folder / name, library.report)
        if text is not None:
            chapters.append(_chapter(folder / name, text, library))
    return chapters


def _chapter(file: Path, text: str, library: Library) -> Chapter:
    markdown = MarkdownIt("commonmark", {"html": False, "typographer": True})
    # A comment above the title is the writer's own note. Its lines are kept, so that errors are placed rightly.
    body = re.sub(r"(?s)\A\s*<!--.*?-->", lambda note: "\n" * note[0].count("\n"), text)
    tokens = markdown.enable(["table", "strikethrough", "smartquotes"]).parse(body)
    title = re.sub(r"^[\d\W_]+", "", strip_txt_suffix(file).stem).replace("-", " ").capitalize() or file.stem
    if tokens and tokens[0].tag == "h1":
        title, tokens = plain_text(tokens[1]) or title, tokens[3:]
    chapter = Chapter(id_of(file), title, file, text.split("\n"), tokens)
    for block in tokens:
        for each in block.children or ():
            if each.type == "image":
                name = unquote(str(each.attrs["src"]))
                each.attrs["src"] = read_picture(
                    name, chapter.place_of(name, block), library.home_of(file), library.report
                )
    return chapter


def plain_text(inline: Token) -> str:
    return "".join(each.content for each in inline.children or ())
