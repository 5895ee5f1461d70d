"""A whole fight between two sides: who wins, and who falls."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sheets.d6.duel import SEED, A, B, Duel, DuelOdds, Ending
from sheets.d6.duelist import Duelist
from sheets.d6.fighter import Fighter
from sheets.d6.melee import Melee
from sheets.d6.memory import remembered
from sheets.d6.shots import USUAL_RANGE, preferred_gun
from sheets.d6.system import System
from sheets.d6.tactics import PLAIN, SHREWD
from sheets.engine.chance import Chance
from sheets.engine.exact import outcomes
from sheets.engine.progress import report
from sheets.engine.sampled import Sampled
from sheets.engine.solver import TRIALS, Solution, half_width
from sheets.problems import UsageError

_LONGEST = 200  # rounds, after which a fight is a draw
_MOST_TURNS = 150_000  # in one simulation; a large fight gets fewer trials, and a wider margin
_FEWEST_TRIALS = 100
_OUT = "out"


class FightOdds(NamedTuple):
    sides: DuelOdds
    falls: list[float]  # for each fighter


@dataclass(frozen=True)
class Fight:
    system: System
    fighters: Sequence[Fighter]
    split: int  # how many are on the first side
    range: str = USUAL_RANGE

    @classmethod
    def between(
        cls,
        system: System,
        a: Sequence[Duelist],
        b: Sequence[Duelist],
        tactics: tuple[str, str] = (PLAIN, PLAIN),
        at: str = USUAL_RANGE,
    ) -> "Fight":
        """Those of one name get numbers."""
        alike, seen, fighters = Counter(each.name for each in (*a, *b)), Counter[str](), []
        for side, tactic in zip((a, b), tactics, strict=True):
            for each in side:
                seen[each.name] += 1
                named = replace(each, name=f"{each.name} {seen[each.name]}") if alike[each.name] > 1 else each
                fighters.append(Fighter.fresh(named)._replace(tactic=tactic))
        return cls(system, fighters, len(a), at)

    @property
    def sides(self) -> tuple[Sequence[Fighter], Sequence[Fighter]]:
        return self.fighters[: self.split], self.fighters[self.split :]

    def odds(self, seed: int = SEED, trials: int = TRIALS) -> FightOdds:
        if len(self.fighters) == 2 and not any(map(preferred_gun, self.fighters)):
            found = Duel(self.system, self.fighters[0], self.fighters[1], trials).odds(seed)
            both = sum(chance for ending, chance in found.solution.endings.items() if ending and all(ending))
            return FightOdds(found, [found.outcomes[B] + both, found.outcomes[A] + both])
        if any(each.tactic == SHREWD for each in self.fighters):
            raise UsageError("`shrewd` plays only duels with blades", "For a fight, choose plain, bold or cautious.")
        question = "fight", self.split, self.range, seed, trials
        solution, falls = remembered(question, self.fighters, lambda: self._simulate(seed, trials))
        return FightOdds(DuelOdds(Solution.from_data(solution), seed=seed), falls)

    def _simulate(self, seed: int, trials: int) -> tuple[list[Any], list[float]]:
        """Return the solution as plain data, and how often each fighter falls."""
        chance, endings, lengths, falls = Sampled(seed), Counter[Ending | None](), Counter[int](), Counter[int]()
        played = turns = 0
        while played < trials and (turns < _MOST_TURNS or played < _FEWEST_TRIALS):
            melee, ending = Melee(chance, self.system, self.fighters, self.split, self.range), None
            for number in range(1, _LONGEST + 1):
                melee.play_round()
                a, b = melee.standing(0), melee.standing(1)
                turns += len(a) + len(b)
                if not (a and b):
                    ending = ("" if a else _OUT, "" if b else _OUT)
                    lengths[number] += 1
                    break
            played += 1
            endings[ending] += 1
            falls.update(number for number, each in enumerate(melee.fighters) if each.out)
            report(max(played / trials, min(turns / _MOST_TURNS, played / _FEWEST_TRIALS)))
        rounds = tuple(lengths[n] / played for n in range(1, max(lengths, default=0) + 1))
        solution = Solution({key: times / played for key, times in endings.items()}, rounds, played, half_width(played))
        return solution.as_data(), [falls[n] / played for n in range(len(self.fighters))]

    def hit_chance(self, attackers: Sequence[Fighter], target: Fighter) -> float:
        """Return the exact chance that at least one of them hits, when each attacks the target once."""

        def play(chance: Chance, me: Fighter, foes: Sequence[Fighter]) -> bool:
            melee = Melee(chance, self.system, [me._replace(first_hit=True), *foes], 1, self.range)
            for number in range(1, len(foes) + 1):
                if not melee.fighters[0].out:
                    melee.attack(number, 0)
            return bool(melee.fighters[0].out)

        # Each kind of attack has its own reaction, so the two are worked out apart. The second costs an action more.
        shoots = bool(preferred_gun(attackers[0]))
        first = [each for each in attackers if bool(preferred_gun(each)) == shoots]
        second = [each for each in attackers if each not in first]
        missed = outcomes(play, target, first).get(False, 0) * outcomes(
            play, target._replace(busy=target.busy + 1), second
        ).get(False, 0)
        return max(1 - missed, 0)
