"""Options that mean the same wherever they appear."""

from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from sheets.engine.roll import WildDie
from sheets.loading.problems import WrongCall


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Until(StrEnum):
    DEFEAT = "defeat"
    FIRST_HIT = "first-hit"


class Form(StrEnum):
    PDF = "pdf"
    HTML = "html"
    PNG = "png"


class CardSize(StrEnum):
    POKER = "poker"
    BRIDGE = "bridge"
    TAROT = "tarot"
    INDEX = "3x5"


class Backs(StrEnum):
    NONE = "none"
    LONG_EDGE = "long-edge"
    SHORT_EDGE = "short-edge"
    FOLD = "fold"


def _file(typed: str) -> Path:
    if str(typed).endswith(("/", "\\")):  # which a Path would forget
        raise BadParameter(f"name a file, such as {typed}duel.pdf")
    return Path(typed)


CharacterArgument = Annotated[str, Argument(help="A character: an id from `sheets list`, or a .yaml file.")]
RulesOption = Annotated[
    str | None, Option("--rules", metavar="ID|FILE", help="The rule set. Default: the group's first, else core.")
]
WildDieOption = Annotated[
    WildDie | None, Option("--wild-die", case_sensitive=False, help="Overrides the rules' own Wild Die.")
]
PaperOption = Annotated[Paper | None, Option("--paper", case_sensitive=False, help="Default: the group's, else a4.")]
ThemeOption = Annotated[
    str | None,
    Option("--theme", metavar="T[,T]", help="color, black-and-white or large-print; the last two can go together."),
]
FormOption = Annotated[
    Form | None, Option("--format", case_sensitive=False, help="Default: pdf, or what the name after -o ends in.")
]
OutputOption = Annotated[
    Path | None, Option("--output", "-o", metavar="FILE", parser=_file, help="Default: a file in output/.")
]
ForceOption = Annotated[bool, Option("--force", help="Replace a file that is not as duel-sheets wrote it.")]
StrictOption = Annotated[bool, Option("--strict", help="Fail on warnings too.")]
TacticOption = Annotated[
    str, Option("--tactic", metavar="T[,T]", help="plain, bold, cautious or shrewd: one for both, or A's and B's.")
]
UntilOption = Annotated[Until, Option("--until", case_sensitive=False, help="When the duel ends.")]
SeedOption = Annotated[int | None, Option("--seed", min=0, help="The same seed throws the same dice.")]
PlayerOption = Annotated[bool, Option("--player", help="For A's player: hide B's numbers, and all that tells of them.")]
JsonOption = Annotated[bool, Option("--json", help="Answer in JSON.")]


# A command takes one of these as a parameter, and gets all its options: see `spread`.


@dataclass(frozen=True)
class Printing:
    rules: RulesOption = None
    wild_die: WildDieOption = None
    paper: PaperOption = None
    theme: ThemeOption = None
    output: OutputOption = None
    form: FormOption = None
    force: ForceOption = False
    strict: StrictOption = False


@dataclass(frozen=True)
class Tactics:
    tactic: TacticOption = "plain"
    until: UntilOption = Until.DEFEAT
    seed: SeedOption = None


_card_option = partial(Option, case_sensitive=False, rich_help_panel="Cards")


@dataclass(frozen=True)
class Cutting:
    card_size: Annotated[CardSize | None, _card_option(help="Default: the group's, else the rules' own.")] = None
    backs: Annotated[Backs | None, _card_option(help="For a printer that flips on that edge, or to fold over.")] = None
    offset: Annotated[str | None, _card_option(metavar="X,Y", help="Move the backs right and down, in mm.")] = None
    copies: Annotated[int | None, _card_option(min=1, max=20, help="How many of each card.")] = None
    bleed: Annotated[
        float | None, _card_option(min=0, max=10, metavar="MM", help="One card to a page, for a print shop.")
    ] = None
    tabletop: Annotated[
        bool, _card_option("--tabletop", help="Pictures of a deck for Tabletop Simulator: 10 wide and 7 high.")
    ] = False

    def if_wanted(self, cards: bool) -> "Cutting | None":
        if not cards and self != Cutting():
            raise WrongCall("that option is for cards", "Add --cards, or leave it out.")
        return self if cards else None
