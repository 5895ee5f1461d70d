"""One duelist's numbers under `cinematic`, for the matchup and the roster."""

from functools import partial

from sheets.d6.fighter import Fighter
from sheets.d6.standard_fighter import USUAL_SKILL, stand_in
from sheets.d6.trial import Setting, Trial
from sheets.engine.pool import Pool
from sheets.games.cinematic import strikes
from sheets.games.cinematic.base import BLOW
from sheets.games.cinematic.beat import BeatReading
from sheets.games.cinematic.pages import words
from sheets.games.cinematic.schema import CinematicRules
from sheets.games.cinematic.trials import lacking, trial
from sheets.pages.conditions import Measure
from sheets.pages.duelist import Side, choice_from, exchange_measures


def side(rules: CinematicRules, me: Fighter, foe: Fighter) -> Side:
    choices = []
    for label, action, way in words.attempts(rules):
        if not lacking(action, me, foe):
            played = trial(action, me, foe, Setting(way))
            choice = choice_from(played, action, (action, way), label)
            if isinstance(beat := played.main.reading, BeatReading):
                choice = choice._replace(needs=f"{beat.difficulty}, then {played.main.against}")
            choices.append(choice)
    measures = exchange_measures(_strike, foe, "Strike")
    measures.insert(-1, ("Dodge", lambda each: strikes.defense_pool(each, strikes.DODGE)))
    later = [("Dexterity", "dexterity"), ("Strength", "strength"), ("Stamina", "stamina")]
    measures += [(label, partial(_reflex, skill)) for label, skill in later]
    note = "The roll and its target are the first step’s; the chance is the whole maneuver’s, with no initiative bonus."
    return Side(measures, _strike(me, foe), choices, note)


def _strike(me: Fighter, foe: Fighter) -> Trial:
    """Play a plain strike, even if the rules ask something of it that these two lack."""
    return Trial(strikes.strike, me, foe, *BLOW)


def glance(rules: CinematicRules, me: Fighter) -> list[Measure]:
    return exchange_measures(_strike, stand_in(rules, USUAL_SKILL), "Strike")


def _reflex(skill: str, me: Fighter) -> Pool:
    return me.reflex(skill)
