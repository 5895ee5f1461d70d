"""Declared moves that limit the next round."""

from sheets.rules.system import System
from sheets.systems.moves.odds import maneuver_odds, variants
from sheets.systems.moves.schema import MovesRules
from sheets.systems.moves.tactics import ABOUT, advice, play_by_tactics

SYSTEM = System(
    MovesRules,
    maneuver_odds,
    settings=("variant",),
    variants=variants,
    round_steps=(play_by_tactics,),
    tactics=ABOUT,
    advice=advice,
    exact_when_plain=True,
)
