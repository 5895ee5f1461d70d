"""What a system of play offers to the rest of the program."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sheets.engine.chance import Chance
from sheets.engine.exact import outcomes
from sheets.engine.odds import share, tally
from sheets.engine.pool import Pool
from sheets.rules.blows import Exchange
from sheets.rules.fighter import Fighter, Use
from sheets.rules.ruleset import RuleSet

Pair = tuple[Fighter, Fighter]


class Setting(NamedTuple):
    """How a maneuver is tried, where that differs from the usual."""

    variant: str | None = None
    advantage: int = 0  # A's, or below 0 B's
    ally: Fighter | None = None
    initiative_margin: int = 0
    style: str | None = None
    range: str | None = None
    explore: Callable[..., Mapping[Any, float]] = outcomes  # a worked example follows one path instead


class ManeuverOdds(NamedTuple):
    success: float
    outcomes: dict[str, float]
    rolls: tuple[Pool, ...]  # for showing the working
    against: str = ""

    @classmethod
    def of(
        cls,
        found: Mapping[Exchange, float],
        ids: Collection[str],
        successes: Collection[str],
        *rolls: Pool,
        against: str = "",
    ) -> "ManeuverOdds":
        each = tally(found, lambda exchange: exchange.outcome, ids)
        return cls(share(found, lambda exchange: exchange.outcome in successes), each, rolls, against)


class Unplayable(Exception):
    """These duelists cannot try what was asked."""


@dataclass(frozen=True)
class System:
    rules: type[RuleSet]
    maneuver_odds: Callable[[Any, Fighter, Fighter, Setting], ManeuverOdds] | None = None
    settings: Collection[str] = ()  # the fields of Setting that mean something here
    # A round, each side playing by its tactic. The first step takes a Pair and the last gives one; each state
    # between them is a longer tuple that starts with the two fighters.
    round_steps: Sequence[Callable[[Chance, Any], Any]] = ()
    tactics: Mapping[str, str] = field(default_factory=dict)  # what each does here, in a sentence
    advice: Callable[[Fighter, Fighter], Collection[object]] = field(default=lambda me, foe: ())  # `shrewd`'s picks
    exact_when_plain: bool = False  # small enough always to solve
    variants: Callable[[Any], Collection[str]] = field(default=lambda maneuver: ())
    main_roll: Callable[[Any], Use] = field(default=lambda maneuver: Use.ATTACK)  # what Character Points go on
