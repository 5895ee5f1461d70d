from functools import partial

from sheets.printing.views.d6.conditions import Measure
from sheets.printing.views.d6.matchup import Choice, Side
from sheets.printing.views.schools import words
from sheets.printing.views.schools.cards import own_pool
from sheets.rules.blows import weapon_difficulty
from sheets.rules.fighter import Fighter
from sheets.systems.schools import pools
from sheets.systems.schools.odds import chance_of, usual_attack, usual_defense
from sheets.systems.schools.schema import Attack, Defense, Disarm, Feint, SchoolsRules
from sheets.systems.schools.training import training


def side(rules: SchoolsRules, me: Fighter, foe: Fighter) -> Side:
    attack, their_attack, their_defense = usual_attack(me) or rules.strikes[0], usual_attack(foe), usual_defense(foe)
    late = str(weapon_difficulty(me))
    defended = f"{pools.defense_pool(foe, their_defense, pools.has_knife(me))} / {late}" if their_defense else late
    choices = []
    for each in training(me.duelist).lessons:
        label, roll, damage = each.name, own_pool(me, each), ""
        if isinstance(each, Attack):
            needs, damage = defended, "" if isinstance(each, Disarm) else str(pools.damage_pool(me, each))
        elif isinstance(each, Defense):
            label, roll = (
                f"{each.name} {words.initiative(rules, each)}",
                pools.defense_pool(me, each, pools.has_knife(foe)),
            )
            needs = f"over {pools.attack_pool(foe, their_attack or rules.strikes[0])}"
        elif isinstance(each, Feint):
            needs = str(foe.reflex("perception"))
        else:
            continue  # nobody shoots in a duel
        choices.append(Choice(each, label, str(roll), needs, damage, chance_of(each, me, foe)))
    main = filter(None, (attack, usual_defense(me)))
    measures: list[Measure] = [
        ("Init.", Fighter.initiative),
        *((each.name, partial(own_pool, technique=each)) for each in main),
        ("Damage", partial(pools.damage_pool, attack=attack)),
    ]
    note = (
        "At close range. An attack meets their defense, with its spare initiative; or the number, if that is too late."
    )
    return Side(measures, pools.damage_pool(me, attack), choices, note)


def glance(rules: SchoolsRules, me: Fighter) -> list[Measure]:
    attack, defense = usual_attack(me) or rules.strikes[0], usual_defense(me)
    return [
        ("Init.", Fighter.initiative),
        ("Attack", partial(own_pool, technique=attack)),
        ("Defense", lambda each: own_pool(each, defense) if defense else "–"),
        ("Damage", partial(pools.damage_pool, attack=attack)),
    ]
