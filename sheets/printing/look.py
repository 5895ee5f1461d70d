"""Paper and color."""

from dataclasses import dataclass

from sheets.validation.checked import Checked

PAPER_SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a5": (148.0, 210.0)}
ACCENT = "#1a5c96"
_BRIGHTEST = 125


@dataclass(frozen=True)
class Look:
    paper: str = "a4"
    accent: str = ACCENT
    group: str = ""
    logo: str = ""
    fonts: tuple[tuple[str, str], ...] = ()  # a group's own, by role
    booklet: bool = False
    templates: str = ""  # the folder of a group's own, which replace the bundled ones

    @property
    def size(self) -> tuple[float, float]:
        """Width and height, in mm."""
        width, height = PAPER_SIZES[self.paper]
        return (height / 2, width) if self.booklet and self.paper != "a5" else (width, height)

    @property
    def narrow(self) -> bool:
        return self.size[0] < 170

    @property
    def shades(self) -> list[str]:
        """Behind odds from 0 to 100%. They stay pale, for the sake of the figures and of the ink."""
        return [tint(self.accent, step * 0.028) for step in range(11)]

    @property
    def tones(self) -> list[str]:
        """For bars: steps that stay apart in black and white."""
        return [tint(self.accent, strength) for strength in (0, 0.08, 0.18, 0.29, 0.41, 0.56)]


def readable(color: str) -> str:
    """A pale color is darkened until small type in it can be read on white."""
    channels = bytes.fromhex(color[1:])
    brightness = sum(weight * each for weight, each in zip((0.3, 0.59, 0.11), channels, strict=True))
    return "#" + "".join(f"{round(each * min(_BRIGHTEST / max(brightness, 1), 1)):02x}" for each in channels)


def tint(color: str, strength: float) -> str:
    return "#" + "".join(f"{round(255 - (255 - channel) * strength):02x}" for channel in bytes.fromhex(color[1:]))


def look_of(checked: Checked, paper: str | None, book: bool = False, booklet: bool = False) -> Look:
    folder, group = checked.library.folder, checked.library.group
    own = folder / "templates" if folder else None
    return Look(
        str(paper or (book and group.book.paper) or group.paper),
        readable(group.color or ACCENT),
        group.name or "",
        *checked.livery,
        booklet,
        str(own) if own and own.is_dir() else "",
    )
