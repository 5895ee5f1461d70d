"""Star Wars D6 melee by the book."""

from sheets.rules.fighter import Use
from sheets.rules.system import System
from sheets.systems.core.odds import maneuver_odds
from sheets.systems.core.schema import CoreRules

SYSTEM = System(CoreRules, maneuver_odds, main_roll=lambda each: Use.ATTACK if each.attacks else Use.DEFENSE)
