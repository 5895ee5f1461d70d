"""A swinging Advantage track, for long duels."""

from sheets.rules.system import System
from sheets.systems.advantage.odds import maneuver_odds
from sheets.systems.advantage.schema import AdvantageRules

SYSTEM = System(AdvantageRules, maneuver_odds, settings=("advantage", "ally"))
