"""Putting the book together."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from sheets.d6.rules import D6Rules
from sheets.documents.book import generated
from sheets.documents.book.model import Book, Chapter, Entry, Hand
from sheets.documents.book.tags import Figure, Link
from sheets.documents.book.written import Pieces, Reader
from sheets.files.bundled import DATA, is_bundled
from sheets.files.chapters import load_chapters
from sheets.files.group import GROUP_FILE
from sheets.files.library import yaml_files
from sheets.files.loader import Loader
from sheets.files.rulesets import LoadedRules
from sheets.pages.blocks import Block, Section
from sheets.pages.model import Page, with_notes
from sheets.rules.text import capitalize, series

Written = tuple[Link, list[tuple[str, Pieces]]]


def book_rules(loader: Loader, only: str | None = None) -> list[LoadedRules]:
    return [each for each in map(loader.loaded_rules, loader.library.rules_to_print(only)) if each]


def read_chapters(loader: Loader, sets: Sequence[LoadedRules]) -> list[Written]:
    """Read the group's chapters, and put their problems in the report."""
    chapters = load_chapters(loader.library)
    anchors = [Link(each.title, f"chapter--{number}") for number, each in enumerate(chapters)]
    links = {each.rules.id: Link(each.rules.name, f"rules--{each.rules.id}") for each in sets}
    links |= {"rulings": Link("Rulings", "rulings"), "credits": Link("Credits", "credits")}
    links |= {"changes": Link("What We Changed", "changes")} if any(each.parent for each in sets) else {}
    links |= {
        name: link
        for each, link in zip(chapters, anchors, strict=True)
        for name in (each.id, each.id.lstrip("0123456789-"))
    }
    return [
        (link, Reader(each, sets, links, loader.report).parts())
        for each, link in zip(chapters, anchors, strict=True)
        if sets
    ]


def check_chapters(loader: Loader) -> None:
    sets = book_rules(loader)
    if len(sets) == len(loader.library.group_rules()):  # or else the tags would be blamed for the rules' faults
        read_chapters(loader, sets)


def make_book(loader: Loader, only: str | None = None) -> Book:
    library, loaded = loader.library, book_rules(loader, only)
    sets = [each.rules for each in loaded]
    d6 = [each for each in sets if isinstance(each, D6Rules)]
    files = library.cast() if d6 else {}
    casts = {rules: [each.character for f in files.values() if (each := loader.character(f, rules))] for rules in d6}
    loader.report.stop_if_failed()
    written = read_chapters(loader, loaded)
    loader.report.stop_if_failed()
    about = library.group.book
    authors = str(series(about.authors)) or library.group.name or ""
    chapters = [
        *(_written(each, loaded[0]) for each in written),
        *generated.changes_chapter(loaded),
        *generated.comparison_chapter(d6),
        *generated.base_chapters(d6),
        *(generated.rules_chapter(rules, casts[rules] if isinstance(rules, D6Rules) else ()) for rules in sets),
        generated.rulings_chapter(sets),
        *([generated.roster_chapter(casts[d6[0]], d6[0])] if files else []),
        generated.credits_chapter(sets, authors),
    ]
    indexer = _Indexer()
    return Book(
        "book.html",
        about.title or library.group.name or (sets[0].name if len(sets) == 1 else "Lightsaber Duels"),
        " · ".join(each.name for each in sets),
        " ".join(each.stamp for each in sets),
        attachments=list(_attachments(loader, loaded, list(files.values()))),
        file="../book",
        subtitle=about.subtitle or "House rules for lightsaber duels in the Star Wars D6 roleplaying game",
        authors=authors,
        chapters=[indexer.chapter(each) for each in chapters],
        index=indexer.entries(),
    )


def book_sources(loader: Loader, only: str | None) -> list[object]:
    library, loaded = loader.library, book_rules(loader, only)
    files = _attachments(loader, loaded, list(library.cast().values()))
    return [*files, *((each.id, each.title, each.tokens) for each in load_chapters(library))]


def _written(written: Written, first: LoadedRules) -> Chapter:
    link, parts = written
    pages = []
    for title, pieces in parts:
        blocks = [block for each in pieces for block in (each.make() if isinstance(each, Figure) else [each])]
        rules = next((each.rules for each in pieces if isinstance(each, Figure)), first.rules)
        pages.append(with_notes(generated.part(title, blocks), rules))
    return Chapter(link.text, link.anchor, pages, rules=generated.footing(first.rules))


def _attachments(loader: Loader, sets: Sequence[LoadedRules], characters: list[Path]) -> Iterator[tuple[str, bytes]]:
    """Yield every YAML file that the book was made from, named by its folder and no more."""
    library = loader.library
    files = [library.folder / GROUP_FILE] if library.folder else []
    files += [file for each in sets for file in each.files] + characters
    files += yaml_files(DATA / "d6") if any(isinstance(each.rules, D6Rules) for each in sets) else []
    files += library.files("schools").values() if any(each.rules.has("schools") for each in sets) else []
    for file in dict.fromkeys(files):
        bundled = "duel-sheets-" if is_bundled(file) else ""
        folder = f"{file.parent.name}-" if file.parent.name in ("rules", "schools", "characters", "d6") else ""
        yield f"{bundled}{folder}{file.name}", file.read_bytes()


class _Indexer:
    """Gives each part and section an anchor, and notes the ones worth looking up."""

    def __init__(self) -> None:
        self._numbers, self._terms = count(), defaultdict[str, list[str]](list)

    def chapter(self, chapter: Chapter) -> Chapter:
        return replace(chapter, parts=[self._part(each, chapter) for each in chapter.parts])

    def entries(self) -> list[Entry]:
        return [Entry(term, self._terms[term]) for term in sorted(self._terms, key=str.casefold)]

    def _anchor(self, term: str, anchor: str = "") -> str:
        anchor = anchor or f"at--{next(self._numbers)}"
        if term:
            self._terms[capitalize(term.removeprefix("The "))].append(anchor)
        return anchor

    def _part(self, part: Page, chapter: Chapter) -> Page:
        topics = part.title == "How it plays" or chapter.anchor == "roster"
        named = bool(part.label) or chapter.anchor.startswith("chapter")
        blocks = [self._block(each, topics) for each in part.blocks]
        return replace(part, blocks=blocks, anchor=self._anchor(part.title if named else ""))

    def _block(self, block: Block, topics: bool) -> Block:
        if isinstance(block, Section) and topics:
            return replace(block, anchor=self._anchor(block.title))
        for card in block.cards if isinstance(block, Hand) else ():
            if card.anchor:
                self._anchor(card.title, card.anchor)
        return block
