"""Options that mean the same wherever they appear."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sheets.engine.roll import WildDie


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Until(StrEnum):
    DEFEAT = "defeat"
    FIRST_HIT = "first-hit"


class Form(StrEnum):
    PDF = "pdf"
    HTML = "html"


CharacterArgument = Annotated[str, Argument(help="A character: an id from `sheets list`, or a .yaml file.")]
RulesOption = Annotated[
    str | None, Option("--rules", metavar="ID|FILE", help="The rule set. Default: the group's first, else core.")
]
WildDieOption = Annotated[
    WildDie | None, Option("--wild-die", case_sensitive=False, help="Overrides the rules' own Wild Die.")
]
PaperOption = Annotated[Paper | None, Option("--paper", case_sensitive=False, help="Default: the group's, else a4.")]
FormOption = Annotated[
    Form | None, Option("--format", case_sensitive=False, help="Default: pdf, or html for a name that ends in .html.")
]
OutputOption = Annotated[Path | None, Option("--output", "-o", metavar="FILE", help="Default: a file in output/.")]
ForceOption = Annotated[bool, Option("--force", help="Replace a file that duel-sheets did not write.")]
StrictOption = Annotated[bool, Option("--strict", help="Fail on warnings too.")]
TacticOption = Annotated[
    str, Option("--tactic", metavar="T[,T]", help="plain, bold, cautious or shrewd: one for both, or A's and B's.")
]
UntilOption = Annotated[Until, Option("--until", case_sensitive=False, help="When the duel ends.")]
SeedOption = Annotated[int | None, Option("--seed", min=0, help="The same seed throws the same dice.")]
PlayerOption = Annotated[bool, Option("--player", help="For A's player: hide B's numbers, and all that tells of them.")]
JsonOption = Annotated[bool, Option("--json", help="Answer in JSON.")]
