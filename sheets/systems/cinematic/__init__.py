"""Feints, blade locks, terrain and style."""

from sheets.rules.fighter import Use
from sheets.rules.system import System
from sheets.systems.cinematic.odds import maneuver_odds
from sheets.systems.cinematic.rules import CinematicRules
from sheets.systems.cinematic.tactics import ABOUT, advice, play_by_tactics

SYSTEM = System(
    CinematicRules,
    maneuver_odds,
    settings=("variant", "initiative_margin", "style"),
    variants=lambda maneuver: maneuver.ways(),
    main_roll=lambda maneuver: Use.DEFENSE if maneuver.defends else Use.ATTACK,
    round_steps=(play_by_tactics,),
    tactics=ABOUT,
    advice=advice,
    exact_when_plain=True,
)
