"""The duel between two standard Jedi that every chart and comparison rests on."""

from functools import lru_cache

from sheets.engine.dice import Dice
from sheets.rules.d6 import D6Rules
from sheets.rules.duel import Duel, DuelOdds
from sheets.rules.gear import Weapon
from sheets.rules.memory import remembered
from sheets.rules.sparring import USUAL_SKILL, sparring
from sheets.systems import system


def standard_duel(rules: D6Rules, gap: int = 0, weapon: Weapon | None = None, school: str | None = None) -> DuelOdds:
    """A has `gap` dice more in every duel skill."""
    return _fought(rules, gap, weapon, school)  # with every argument given, so that equal calls are seen to be


@lru_cache(maxsize=128)
def _fought(rules: D6Rules, gap: int, weapon: Weapon | None, school: str | None) -> DuelOdds:
    a, b = (sparring(rules, Dice(USUAL_SKILL.dice + more), True, school, weapon) for more in (gap, 0))
    return remembered(rules, ("standard", gap, weapon, school), Duel(system(rules.system), a, b).odds)
