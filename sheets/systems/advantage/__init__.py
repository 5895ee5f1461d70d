"""A swinging Advantage track, for long duels."""

from sheets.rules.system import System
from sheets.systems.advantage.odds import maneuver_odds
from sheets.systems.advantage.play import second_attack
from sheets.systems.advantage.schema import AdvantageRules
from sheets.systems.advantage.tactics import ABOUT, advice, play_by_tactics

SYSTEM = System(
    AdvantageRules,
    maneuver_odds,
    settings=("advantage", "ally"),
    round_steps=(play_by_tactics, second_attack),
    tactics=ABOUT,
    advice=advice,
    exact_when_plain=True,
)
