"""What a document is about."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from sheets.d6.character import MAX_SIDE
from sheets.d6.duel import SEED, Duel, DuelOdds
from sheets.d6.duelist import Duelist
from sheets.d6.fight import Fight, FightOdds
from sheets.d6.rules import RANGES, D6Rules
from sheets.d6.shots import USUAL_RANGE
from sheets.d6.tactics import PLAIN, TACTICS
from sheets.engine.progress import Progress, reporting_to
from sheets.files.characters import LoadedCharacter
from sheets.files.library import id_of
from sheets.files.loader import Loader
from sheets.games import duel_game_of
from sheets.problems import UsageError
from sheets.rules.ruleset import RuleSet
from sheets.rules.schema import choose

_LONGEST_IDS = 80


@dataclass(frozen=True)
class Request:
    """A document, named by plain values, so that it can be handed to another process."""

    document: str
    rules: str | None = None
    characters: tuple[str, ...] = ()  # ids or files; in a game of units, a unit
    tactic: str = PLAIN  # one for both sides, or two with a comma between
    first_hit: bool = False
    seed: int | None = None
    player: bool = False  # Hide the second character's numbers.
    cards: bool = False
    only: str | None = None  # these cards, with commas between; or this part of the book
    fillable: bool = False
    back: bool = False  # a sheet's second page, even with nothing on it
    split: int = 0  # in a fight, how many of `characters` are on the first side
    range: str = USUAL_RANGE
    title: str | None = None


@dataclass(frozen=True)
class Subject:
    """A request, with its files loaded and checked."""

    request: Request
    loader: Loader
    rules: RuleSet
    characters: Sequence[LoadedCharacter] = ()
    progress: Progress | None = None
    split: int = 0  # as in the request, once each file has given all its characters

    @property
    def d6(self) -> D6Rules:
        if not isinstance(self.rules, D6Rules):
            raise UsageError(f"`{self.rules.id}` is not a D6 game", "Choose other rules with --rules.")
        return self.rules

    @property
    def unit(self) -> str:
        if not self.rules.has("units"):
            raise UsageError(
                f"`{self.rules.id}` has no units", f"Add --rules {id_of(self.loader.rules_file_with('units'))}."
            )
        return choose(self.request.characters[0], "unit", self.rules.entries("units"))

    @property
    def duelists(self) -> list[Duelist]:
        return [Duelist.ready(each.character, self.d6) for each in self.characters]

    @property
    def ids(self) -> str:
        return "-vs-".join(each.id for each in self.characters)

    @property
    def short_ids(self) -> str:
        """Name any cast in a file name that is short, and is that cast's own."""
        sides = (self.characters[: self.split], self.characters[self.split :])
        ids = "-vs-".join(
            "-".join(f"{key}-x{n}" if n > 1 else key for key, n in Counter(each.id for each in side).items())
            for side in sides
            if side
        )
        return (
            ids
            if len(ids) <= _LONGEST_IDS
            else f"{ids[: _LONGEST_IDS - 7].rstrip('-')}-{sha256(ids.encode()).hexdigest()[:6]}"
        )

    @property
    def seed(self) -> int:
        return SEED if self.request.seed is None else self.request.seed

    @property
    def tactics(self) -> tuple[str, str]:
        tactics = [choose(each, "tactic", TACTICS) for each in self.request.tactic.split(",")]
        if len(tactics) > 2:
            raise UsageError("a duel has two sides", "Give one tactic, or two: --tactic shrewd,plain")
        return tactics[0], tactics[-1]

    @cached_property
    def fight(self) -> Fight:
        if self.request.first_hit or self.request.player:
            raise UsageError("--until and --player are for a duel", "Leave that option out, or name one on each side.")
        sides = (self.duelists[: self.split], self.duelists[self.split :])
        a, b = ([each for each in side for _ in range(each.character.count)] for side in sides)
        if not (a and b) or max(len(a), len(b)) > MAX_SIDE:
            raise UsageError(
                f"a fight has two sides, each of 1 to {MAX_SIDE}", "Such as: sheets fight ana,ben vex,guard*2"
            )
        return Fight.between(
            duel_game_of(self.d6).system, a, b, self.tactics, choose(self.request.range, "range", RANGES)
        )

    @cached_property
    def fight_odds(self) -> FightOdds:
        with reporting_to(self.progress):
            return self.fight.odds(self.seed)

    @cached_property
    def duel(self) -> Duel:
        if len(self.duelists) != 2:
            raise UsageError("a duel has two sides", "Name two characters: sheets kit tavik-sorrel varrak-thule")
        a, b = self.duelists
        return Duel.between(duel_game_of(self.d6).system, a, b, self.tactics, self.request.first_hit)

    def odds_of(self, duel: Duel) -> DuelOdds:
        with reporting_to(self.progress):
            return duel.odds(self.seed)

    @cached_property
    def odds(self) -> DuelOdds:
        return self.odds_of(self.duel)


def with_sides(request: Request, a: str, b: str, here: Path) -> Request:
    """Read two sides such as `ana,ben` and `vex,guard*2`. A file's own name may hold a comma."""

    def members(side: str) -> list[str]:
        found: list[str] = []
        for typed in [side] if (here / side[:200]).is_file() else filter(None, map(str.strip, side.split(","))):
            many = re.fullmatch(r"(.+?) ?\* ?([0-9]{1,9})", typed)
            if many and not 0 < int(many[2]) <= MAX_SIDE:
                raise UsageError(f"`{typed}` is too many or too few", f"A side has from 1 to {MAX_SIDE}.")
            found += [many[1]] * int(many[2]) if many else [typed]
        return found

    first, second = members(a), members(b)
    if not (first and second):
        raise UsageError("a fight has two sides", "Such as: sheets fight ana,ben vex,guard*2")
    return replace(request, characters=(*first, *second), split=len(first))
