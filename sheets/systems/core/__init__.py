"""Star Wars D6 melee by the book."""

from sheets.rules.fighter import Use
from sheets.rules.system import System
from sheets.systems.core.odds import maneuver_odds
from sheets.systems.core.schema import CoreRules
from sheets.systems.core.tactics import ABOUT, advice, play_by_tactics

SYSTEM = System(
    CoreRules,
    maneuver_odds,
    main_roll=lambda each: Use.ATTACK if each.attacks else Use.DEFENSE,
    round_steps=(play_by_tactics,),
    tactics=ABOUT,
    advice=advice,
    exact_when_plain=True,
)
