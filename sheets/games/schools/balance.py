"""How each school fares against the others, at equal dice and with the same weapon."""

import math
from collections import Counter
from functools import partial
from itertools import combinations
from typing import NamedTuple

from sheets.d6.duel import SEED, Duel, DuelOdds
from sheets.d6.gear import Weapon
from sheets.d6.memory import remembered
from sheets.d6.standard_fighter import standard_fighter
from sheets.d6.tactics import SHREWD
from sheets.engine.dice import Dice
from sheets.engine.solver import TRIALS, simulate
from sheets.games import duel_game_of
from sheets.games.schools.schema import SchoolsRules
from sheets.rules.caching import cached_per_rules

SKILL, CON = Dice(7), Dice(4)
_USUAL_WEAPONS = ("lightsaber", "sword")


class DuelShare(NamedTuple):
    wins: float
    half_width: float


class Standing(NamedTuple):
    wins: float
    pairings: int
    trials: int
    weapons: tuple[str, ...]
    against: dict[str, DuelShare]


def pairings(rules: SchoolsRules) -> dict[tuple[str, str], Weapon]:
    """Return every two schools that teach one weapon, with that weapon."""
    weapons = [rules.weapons[each] for each in sorted(rules.weapons, key=lambda name: name not in _USUAL_WEAPONS)]
    found = {}
    for pair in combinations(rules.schools_in_order, 2):
        shared = (
            each for each in weapons if each.melee and all(rules.schools[name].teaches_with(each) for name in pair)
        )
        if weapon := next(shared, None):
            found[pair] = weapon
    return found


def _fought(duel: Duel, seed: int, trials: int) -> DuelOdds:
    odds = DuelOdds(simulate(duel.game, seed, trials))
    for each in (duel.a, duel.b):
        each.duelist.forget()
    return odds


@cached_per_rules
def standings(rules: SchoolsRules) -> dict[str, Standing]:
    """A school's duels are spread evenly over its pairings, so its share of them all is within one point."""
    pairs = pairings(rules)
    foes, played = Counter(name for pair in pairs for name in pair), Counter[str]()
    shares: dict[str, float] = dict.fromkeys(foes, 0)
    against: dict[str, dict[str, DuelShare]] = {name: {} for name in foes}
    for number, (pair, weapon) in enumerate(pairs.items()):
        a, b = (
            standard_fighter(rules, SKILL, school=name, weapon=weapon, scores=(("con", CON),)).duelist for name in pair
        )
        trials = math.ceil(TRIALS / min(foes[name] for name in pair))
        odds = remembered(
            rules,
            ("balance", pair),
            partial(_fought, Duel.between(duel_game_of(rules).system, a, b, (SHREWD, SHREWD)), SEED + number, trials),
        )
        for name, foe, side in zip(pair, reversed(pair), "ab", strict=True):
            against[name][foe] = DuelShare(odds.outcomes[side], odds.solution.half_width)
            shares[name] += odds.outcomes[side] / foes[name]
            played[name] += trials
    used = {name: tuple(dict.fromkeys(each.name for pair, each in pairs.items() if name in pair)) for name in foes}
    return {
        name: Standing(shares[name], foes[name], played[name], used[name], against[name])
        for name in rules.schools_in_order
        if name in foes
    }
