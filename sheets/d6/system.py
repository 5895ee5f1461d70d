"""What a system of play offers to the rest of the program."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sheets.d6.fighter import Fighter, Use
from sheets.d6.trial import Setting, Trial
from sheets.engine.chance import Chance

Pair = tuple[Fighter, Fighter]


@dataclass(frozen=True, kw_only=True)
class System:
    trial: Callable[[Any, Fighter, Fighter, Setting], Trial]  # of one maneuver
    # These play a round, each side by its tactic. The first step takes a Pair and the last gives one; each state
    # between them is a longer tuple that starts with the two fighters.
    round_steps: Sequence[Callable[[Chance, Any], Any]]
    tactics: Mapping[str, str]  # what each does here, in a sentence
    advice: Callable[[Fighter, Fighter], Collection[object]]  # `shrewd`'s picks
    settings: Collection[str] = ()  # the fields of Setting that mean something here
    exact_when_plain: bool = True  # small enough always to solve
    variants: Callable[[Any], Collection[str]] = field(default=lambda maneuver: ())
    main_roll: Callable[[Any], Use] = field(default=lambda maneuver: Use.ATTACK)  # what Character Points go on
