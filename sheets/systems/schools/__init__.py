"""Ranges, techniques and sword schools."""

from sheets.rules.fighter import Use
from sheets.rules.system import System
from sheets.systems.schools.odds import maneuver_odds, variants
from sheets.systems.schools.schema import Defense, ProjectileParry, SchoolsRules
from sheets.systems.schools.tactics import ABOUT, advice, play_by_tactics

SYSTEM = System(
    SchoolsRules,
    maneuver_odds,
    settings=("variant", "range"),
    variants=variants,
    main_roll=lambda technique: Use.DEFENSE if isinstance(technique, Defense | ProjectileParry) else Use.ATTACK,
    round_steps=(play_by_tactics,),
    tactics=ABOUT,
    advice=advice,
)
