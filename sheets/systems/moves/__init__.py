"""Declared moves that limit the next round."""

from sheets.rules.system import System
from sheets.systems.moves.odds import maneuver_odds, variants
from sheets.systems.moves.schema import MovesRules

SYSTEM = System(MovesRules, maneuver_odds, settings=("variant",), variants=variants)
