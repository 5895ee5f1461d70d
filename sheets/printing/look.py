"""How a document goes on paper: its size, its colors and its theme."""

from dataclasses import dataclass, field
from pathlib import Path

from sheets.loading.group import BLACK_AND_WHITE, LARGE_PRINT, NO_BACKS
from sheets.validation.checked import Checked

PAPER_SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a5": (148.0, 210.0)}
ACCENT, GRAY = "#1a5c96", "#4a4a4a"
ENLARGED = 1.5
_BRIGHTEST = 125
Size = tuple[float, float]  # width and height, in mm


@dataclass(frozen=True)
class Deck:
    """How cards are printed."""

    size: str | None = None  # with none, the rules' own
    backs: str = NO_BACKS
    offset: tuple[float, float] = (0, 0)  # of the backs, in mm right and down
    copies: int = 1
    bleed: float | None = None  # with one, each card is a page
    tabletop: bool = False  # as pictures, in one grid


@dataclass(frozen=True)
class Look:
    paper: str = "a4"
    accent: str = ACCENT
    group: str = ""
    logo: str = ""
    fonts: tuple[tuple[str, str], ...] = ()  # a group's own, by role
    templates: tuple[tuple[str, str], ...] = ()  # a group's own, by the names of those that they replace
    folder: Path | None = None  # the group's, for saying where a fault is
    themes: tuple[str, ...] = ()
    deck: Deck = field(default_factory=Deck)
    booklet: bool = False
    landscape: bool = False

    @property
    def large_print(self) -> bool:
        return LARGE_PRINT in self.themes

    @property
    def black_and_white(self) -> bool:
        return BLACK_AND_WHITE in self.themes

    @property
    def sheet(self) -> Size:
        return PAPER_SIZES[self.paper]

    @property
    def size(self) -> Size:
        """Of the page that a template fills. For large print it is a smaller one, which is then enlarged."""
        width, height = self.sheet[:: -1 if self.landscape else 1]
        if self.booklet and self.paper != "a5":
            width, height = height / 2, width
        return (width / ENLARGED, height / ENLARGED) if self.large_print else (width, height)

    @property
    def narrow(self) -> bool:
        return self.size[0] < 170 or self.large_print

    @property
    def shades(self) -> list[str]:
        """Behind odds from 0 to 100%. They stay pale, for the sake of the figures and of the ink."""
        return [tint(self.accent, step * 0.028) for step in range(11)]

    @property
    def tones(self) -> list[str]:
        """For bars: steps that stay apart in black and white."""
        return [tint(self.accent, strength) for strength in (0, 0.08, 0.18, 0.29, 0.41, 0.56)]


def brightness(color: str) -> float:
    return sum(weight * each for weight, each in zip((0.3, 0.59, 0.11), bytes.fromhex(color[1:]), strict=True))


def readable(color: str) -> str:
    """A pale color is darkened until small type in it can be read on white."""
    factor = min(_BRIGHTEST / max(brightness(color), 1), 1)
    return "#" + "".join(f"{round(each * factor):02x}" for each in bytes.fromhex(color[1:]))


def tint(color: str, strength: float) -> str:
    return "#" + "".join(f"{round(255 - (255 - channel) * strength):02x}" for channel in bytes.fromhex(color[1:]))


def look_of(checked: Checked, paper: str | None, themes: tuple[str, ...] | None, book: bool = False) -> Look:
    """The group's own, under the paper and the themes that were asked for."""
    group = checked.library.group
    themes = group.theme if themes is None else themes
    paper = paper or (group.book.paper if book and LARGE_PRINT not in themes else None) or group.paper
    accent = GRAY if BLACK_AND_WHITE in themes else readable(group.color or ACCENT)
    deck = Deck(group.cards.size, group.cards.backs, group.cards.offset, group.cards.copies)
    return Look(str(paper), accent, group.name or "", *checked.livery, checked.library.folder, themes, deck)
