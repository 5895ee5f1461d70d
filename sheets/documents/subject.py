"""What a document is about."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from sheets.d6.duel import SEED, Duel, DuelOdds
from sheets.d6.duelist import Duelist
from sheets.d6.rules import D6Rules
from sheets.d6.tactics import PLAIN, TACTICS
from sheets.engine.solver import Progress
from sheets.files.characters import LoadedCharacter
from sheets.files.library import id_of
from sheets.files.loader import Loader
from sheets.games import duel_game_of
from sheets.problems import UsageError
from sheets.rules.ruleset import RuleSet
from sheets.rules.schema import choose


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
    only: str | None = None  # these cards, with commas between
    fillable: bool = False


@dataclass(frozen=True)
class Subject:
    """A request, with its files loaded and checked."""

    request: Request
    loader: Loader
    rules: RuleSet
    characters: Sequence[LoadedCharacter] = ()
    progress: Progress | None = None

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

    @cached_property
    def duel(self) -> Duel:
        tactics = [choose(each, "tactic", TACTICS) for each in self.request.tactic.split(",")]
        if len(tactics) > 2:
            raise UsageError("a duel has two sides", "Give one tactic, or two: --tactic shrewd,plain")
        if len(self.duelists) != 2:
            raise UsageError("a duel has two sides", "Name two characters: sheets kit tavik-sorrel varrak-thule")
        a, b = self.duelists
        return Duel.between(duel_game_of(self.d6).system, a, b, (tactics[0], tactics[-1]), self.request.first_hit)

    def odds_of(self, duel: Duel) -> DuelOdds:
        return duel.odds(SEED if self.request.seed is None else self.request.seed, self.progress)

    @cached_property
    def odds(self) -> DuelOdds:
        return self.odds_of(self.duel)
