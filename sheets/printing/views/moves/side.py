from sheets.engine.exact import outcomes
from sheets.engine.odds import tally
from sheets.printing.views.d6.conditions import Measure
from sheets.printing.views.d6.matchup import Choice, Side
from sheets.printing.views.d6.words import title
from sheets.printing.views.moves import words
from sheets.rules.blows import WOUNDS, control
from sheets.rules.fighter import Fighter
from sheets.rules.text import say
from sheets.rules.wounds import Wound
from sheets.systems.moves import pools
from sheets.systems.moves.odds import blade_chance, force_chance
from sheets.systems.moves.play import declares_first
from sheets.systems.moves.resolve import blade_move_alone
from sheets.systems.moves.schema import MovesRules
from sheets.systems.moves.tactics import plain


def side(rules: MovesRules, me: Fighter, foe: Fighter) -> Side:
    attack, guard, resistance = pools.attack_pool(me), pools.guard(foe), pools.force_resistance(foe)
    choices = [
        Choice(
            move,
            title(move),
            str(attack),
            say("*{}*", pools.target(move, guard)),
            str(pools.damage_pool(me, move)) if move.damaging else "",
            blade_chance(attack, move, guard),
            rules.families[move.family].color,
        )
        for move in rules.blade_moves.values()
    ]
    for move in rules.force_moves.values():
        for attempt in move.attempts if me.duelist.has(move.roll) else ():
            pool, number = pools.force_pool(me, move), rules.difficulty(attempt.difficulty)
            needs = (f"{resistance} +{number}" if number else str(resistance)) if attempt.resisted else str(number)
            damage = "" if attempt.damage == "none" else words.force_damage(move, attempt)
            chance, color = force_chance(rules, pool, attempt, resistance), rules.families[move.family].color
            choices.append(Choice(attempt, words.attempt_name(move, attempt), str(pool), needs, damage, chance, color))
    measures: list[Measure] = [("Attack", pools.attack_pool), ("Guard", pools.guard), ("Weapon", Fighter.damage)]
    if me.empowered:
        measures.append((f"By {rules.control_margin}", lambda each: each.damage(*control(each))))
    first = declares_first(me, foe)
    declares = f"{first} declares first." if first else "They declare in secret."
    by_far = f"“By {rules.control_margin}” is the weapon with Control, for a roll that beats its number by so much."
    note = f"The chance is to meet the number. {declares} {by_far if me.empowered or foe.empowered else ''}"
    return Side(measures, me.damage(), choices, note, _plain_hit(rules, me, foe))


def _plain_hit(rules: MovesRules, me: Fighter, foe: Fighter) -> dict[Wound, float] | None:
    """Of the hits alone, some of which are good enough to add Control."""
    move = rules.blade_moves.get(plain(me).move)
    found = outcomes(blade_move_alone, me, foe, move) if move else {}
    wounds = tally(found, lambda exchange: exchange.outcome, WOUNDS)
    hits = sum(wounds.values())
    return {Wound(wound): chance / hits for wound, chance in wounds.items()} if hits else None


def glance(rules: MovesRules, me: Fighter) -> list[Measure]:
    return [
        ("Declare", lambda each: pools.awareness(each).code),
        ("Attack", pools.attack_pool),
        ("Guard", pools.guard),
        ("Damage", Fighter.damage),
    ]
