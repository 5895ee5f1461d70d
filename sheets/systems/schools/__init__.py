"""Ranges, techniques and sword schools."""

from sheets.rules.fighter import Use
from sheets.rules.system import System
from sheets.systems.schools.odds import maneuver_odds, variants
from sheets.systems.schools.schema import Defense, ProjectileParry, SchoolsRules

SYSTEM = System(
    SchoolsRules,
    maneuver_odds,
    settings=("variant", "range"),
    variants=variants,
    main_roll=lambda technique: Use.DEFENSE if isinstance(technique, Defense | ProjectileParry) else Use.ATTACK,
)
