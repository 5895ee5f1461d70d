"""The duel between two standard Jedi that every chart and comparison rests on."""

from sheets.d6.duel import Duel, DuelOdds
from sheets.d6.gear import Weapon
from sheets.d6.memory import remembered
from sheets.d6.rules import D6Rules
from sheets.d6.standard_fighter import USUAL_SKILL, standard_fighter
from sheets.engine.dice import Dice
from sheets.games import duel_game_of
from sheets.rules.caching import cached_per_rules


def standard_duel(rules: D6Rules, gap: int = 0, weapon: Weapon | None = None, school: str | None = None) -> DuelOdds:
    """A has `gap` dice more in every duel skill."""
    return _fought(rules, gap, weapon, school)  # with every argument given, so that equal calls are seen to be


@cached_per_rules
def _fought(rules: D6Rules, gap: int, weapon: Weapon | None, school: str | None) -> DuelOdds:
    a, b = (standard_fighter(rules, Dice(USUAL_SKILL.dice + more), True, school, weapon) for more in (gap, 0))
    return remembered(rules, ("standard", gap, weapon, school), Duel(duel_game_of(rules).system, a, b).odds)
