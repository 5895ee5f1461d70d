from sheets.engine.exact import outcomes
from sheets.engine.odds import share
from sheets.printing.views.d6.conditions import Measure
from sheets.printing.views.d6.matchup import Choice, Side
from sheets.printing.views.d6.words import title
from sheets.rules.blows import WOUNDS, bare_hands_bonus
from sheets.rules.fighter import Fighter
from sheets.systems.core import play
from sheets.systems.core.schema import CoreManeuver, CoreRules


def side(rules: CoreRules, me: Fighter, foe: Fighter) -> Side:
    def attack(each: Fighter) -> object:
        return play.attack_pool(each, bonus=bare_hands_bonus(me, foe))

    def choice(each: CoreManeuver) -> Choice:
        if each.attacks:
            hit = share(outcomes(play.attack, me, foe, each, False), lambda end: end.outcome in WOUNDS)
            needs = f"{play.parry_pool(foe)}" + (f" {each.modifier:+}" if each.modifier else "")
            return Choice(each, title(each), str(attack(me)), needs, str(play.damage_pool(me, each)), hit)
        held = share(outcomes(play.attack, foe, me, rules.strike, True), lambda end: end.outcome not in WOUNDS)
        roll = f"{play.parry_pool(me, full=True)} +{play.difficulty(foe, rules.strike, True)}"
        return Choice(
            each, title(each), roll, f"over {play.attack_pool(foe, bonus=bare_hands_bonus(foe, me))}", "", held
        )

    measures: list[Measure] = [
        ("Init.", Fighter.initiative),
        ("Attack", attack),
        ("Parry", play.parry_pool),
        ("Damage", lambda each: play.damage_pool(each, rules.strike)),
    ]
    choices = [choice(each) for each in rules.maneuvers.values()]
    return Side(
        measures, play.damage_pool(me, rules.strike), choices, "The chance is to hit, or for a full parry to hold."
    )


def glance(rules: CoreRules, me: Fighter) -> list[Measure]:
    return [
        ("Init.", Fighter.initiative),
        ("Attack", play.attack_pool),
        ("Parry", play.parry_pool),
        ("Damage", lambda each: play.damage_pool(each, rules.strike)),
    ]
