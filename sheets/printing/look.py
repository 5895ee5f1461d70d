"""Paper and color."""

from dataclasses import dataclass

PAPER_SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
ACCENT = "#1a5c96"


@dataclass(frozen=True)
class Look:
    paper: str = "a4"
    accent: str = ACCENT
    templates: str = ""  # the folder of a group's own, which replace the bundled ones

    @property
    def size(self) -> tuple[float, float]:
        """Width and height, in mm."""
        return PAPER_SIZES[self.paper]

    @property
    def shades(self) -> list[str]:
        """Behind odds from 0 to 100%. They stay pale, for the sake of the figures and of the ink."""
        return [tint(self.accent, step * 0.028) for step in range(11)]

    @property
    def tones(self) -> list[str]:
        """For bars: steps that stay apart in black and white."""
        return [tint(self.accent, strength) for strength in (0, 0.08, 0.18, 0.29, 0.41, 0.56)]


def tint(color: str, strength: float) -> str:
    return "#" + "".join(f"{round(255 - (255 - channel) * strength):02x}" for channel in bytes.fromhex(color[1:]))
