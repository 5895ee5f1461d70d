from sheets.printing.views.cinematic import words
from sheets.printing.views.d6.conditions import Measure
from sheets.printing.views.d6.matchup import Choice, Side
from sheets.rules.fighter import Fighter
from sheets.systems.cinematic import strikes
from sheets.systems.cinematic.odds import chance_of, ready_for
from sheets.systems.cinematic.rules import CinematicRules


def side(rules: CinematicRules, me: Fighter, foe: Fighter) -> Side:
    choices = []
    for label, action, way in words.attempts(rules):
        if (chance := chance_of(action, me, foe, way)) is not None:
            ready = ready_for(action, me)
            damage = action.damage(ready, way)
            rolls = action.rolls(ready, way)
            choices.append(
                Choice((action, way), label, str(rolls[0]), action.target(ready, foe), str(damage or ""), chance)
            )
    measures: list[Measure] = [
        ("Init.", Fighter.initiative),
        ("Strike", strikes.strike_pool),
        ("Parry", strikes.defense_pool),
        ("Dodge", lambda each: strikes.defense_pool(each, strikes.DODGE)),
        ("Damage", strikes.damage_pool),
    ]
    note = "The roll and its target are the first step’s; the chance is the whole maneuver’s, with no initiative bonus."
    return Side(measures, strikes.damage_pool(me), choices, note)


def glance(rules: CinematicRules, me: Fighter) -> list[Measure]:
    return [
        ("Init.", Fighter.initiative),
        ("Strike", strikes.strike_pool),
        ("Parry", strikes.defense_pool),
        ("Damage", strikes.damage_pool),
    ]
