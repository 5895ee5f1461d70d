from sheets.engine.dice import Dice, number, signed
from sheets.engine.odds import success
from sheets.printing.views.advantage import words
from sheets.printing.views.d6.conditions import Measure
from sheets.printing.views.d6.matchup import Choice, Side
from sheets.printing.views.d6.words import title
from sheets.rules.blows import against_bare_hands
from sheets.rules.fighter import Fighter
from sheets.systems.advantage import pools
from sheets.systems.advantage.odds import hit_chance
from sheets.systems.advantage.play import PRONE
from sheets.systems.advantage.schema import AdvantageRules, Opening, Strike


def side(rules: AdvantageRules, me: Fighter, foe: Fighter) -> Side:
    parry, bonus, choices = pools.parry_pool(foe), against_bare_hands(me, foe), []
    for strike in rules.of_kind(Strike):
        needs = "the chart" if rules.to_hit is None else f"{parry}, by {number(rules.to_hit + strike.modifier)}"
        damage = str(pools.damage_pool(me, pools.control(foe), strike))
        for held in words.steps(rules, 4 if strike is rules.strike else 0):
            pool = pools.attack_pool(me._replace(stance=held), bonus)
            label = f"  holding {signed(held)}" if held else title(strike)
            chance = hit_chance(rules, pool, parry, strike.modifier)
            choices.append(Choice(held or strike, label, str(pool), needs, damage, chance))
    for opening in rules.of_kind(Opening):
        if pools.can_roll(me, opening.roll, opening):
            pool, defense = pools.opening_pool(me, opening), pools.opening_defense(foe, opening)
            damage = "prone" if opening.effect == PRONE else str(pools.blow_damage(me))
            choices.append(Choice(opening, title(opening), str(pool), str(defense), damage, success(pool, 0, defense)))
    measures: list[Measure] = [
        ("Init.", Fighter.initiative),
        ("Attack", lambda each: pools.attack_pool(each, bonus)),
        ("Parry", pools.parry_pool),
        ("Damage", lambda each: pools.damage_pool(each, pools.control(foe), rules.strike)),
    ]
    note = "The chance is to hit, or to land an opening once it is given. Damage has both Controls in it."
    return Side(measures, pools.damage_pool(me, pools.control(foe), rules.strike), choices, note)


def glance(rules: AdvantageRules, me: Fighter) -> list[Measure]:
    return [
        ("Init.", Fighter.initiative),
        ("Attack", pools.attack_pool),
        ("Parry", pools.parry_pool),
        ("Damage", lambda each: pools.damage_pool(each, Dice(), rules.strike)),
    ]
