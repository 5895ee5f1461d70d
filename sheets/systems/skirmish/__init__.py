"""Jedi units for a children's miniatures game. Not D6, and it has no duel."""

from sheets.rules.system import System
from sheets.systems.skirmish.schema import SkirmishRules

SYSTEM = System(SkirmishRules)
