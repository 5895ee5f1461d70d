"""Using a Force power: its rolls, and the harm that some do."""

from functools import partial

from sheets.d6 import blows
from sheets.d6.blows import WOUNDS, Exchange
from sheets.d6.catalog import Power, PowerRoll
from sheets.d6.duelist import POWER
from sheets.d6.fighter import KNOCKED_OUT, Fighter
from sheets.d6.gear import Damage, Weapon
from sheets.d6.rules import D6Rules
from sheets.d6.trial import Trial, Unplayable
from sheets.d6.wounds import Wound
from sheets.engine.chance import NOBODY, Chance
from sheets.engine.dice import Dice
from sheets.rules.caching import cached_on_owner
from sheets.rules.text import series

FAILED, WORKED = "failed", "worked"
TELEKINESIS = "telekinesis"


@cached_on_owner
def rolls_of(rules: D6Rules, key: str) -> dict[str, PowerRoll]:
    """Two powers have their numbers among the base rules, since the duels play them."""
    rolls = dict(rules.powers[key].rolls)
    if key == POWER:
        own = {"control": rules.lightsaber_combat.control, "sense": rules.lightsaber_combat.sense}
        rolls = {skill: PowerRoll.model_construct(difficulty=each) for skill, each in own.items()} | rolls
    if key == TELEKINESIS and "alter" in rolls and rolls["alter"].usual is None:
        cases = {weight: difficulty for difficulty, weight in rules.telekinesis.items()}
        rolls["alter"] = rolls["alter"].model_copy(update={"cases": cases})
    return rolls


def number_for(rules: D6Rules, roll: PowerRoll) -> int:
    """Return the number to meet in the usual case, with the target in sight and as close as kin."""
    return rules.difficulty(roll.usual or 0) + rules.force.line_of_sight * ("proximity" in roll.plus)


def why_no_odds(me: Fighter, key: str) -> str:
    rolls, power = rolls_of(me.rules, key), me.rules.powers[key]
    if lacking := [skill.capitalize() for skill in power.skills if not me.duelist.has(skill)]:
        return f"{me} has no {series(lacking, 'or')}"
    unset = not rolls or any(each.usual is None and not each.resisted for each in rolls.values())
    return "the GM sets its difficulty" if unset else ""


def use_power(chance: Chance, me: Fighter, foe: Fighter, key: str, other_actions: int = 0) -> Exchange:
    rules, power, margin = me.rules, me.rules.powers[key], 0
    rolls = rolls_of(rules, key)
    chance.tell("{} tries {}.", me, power.name)
    for skill, roll in rolls.items():
        pool, number = me.roll(skill, actions=len(rolls) + other_actions), number_for(rules, roll)
        against = foe.reflex(foe.duelist.best_of(*roll.resisted_by)) if roll.resisted else NOBODY
        by_margin = skill == "alter" and power.harm in ("margin", "stun")
        if not chance.can_roll(pool):
            made = None
        else:
            made = (
                chance.beats_by(pool, number, against)
                if by_margin
                else 0
                if chance.meets(pool, number, against)
                else None
            )
        if made is None:
            chance.tell("It fails.")
            return Exchange(FAILED, me, foe)
        margin = made if by_margin else margin
    chance.tell("It works.")
    outcome, foe = _harm(chance, me, foe, power, margin) if power.harm else (WORKED, foe)
    return Exchange(outcome, me, foe)


@cached_on_owner
def _bolt(rules: D6Rules, name: str, code: Dice) -> Weapon:
    return Weapon.model_construct(name=name, skill="alter", damage=Damage(code, adds_strength=False), energy=True)


def _harm(chance: Chance, me: Fighter, foe: Fighter, power: Power, margin: int) -> tuple[str, Fighter]:
    if power.harm == "half-alter":
        bolt = _bolt(me.rules, power.name, Dice(me.duelist.code("alter").times(me.times).dice // 2))
        return blows.suffer(chance, foe, me.damage(weapon=bolt), bolt, armored=False)
    wound = me.rules.wounds.second_edition.result(margin)
    hurt = foe.hurt(wound)
    if power.harm == "stun" and not foe.first_hit:
        return blows.only_stunning(chance, wound, foe, hurt._replace(attack_lost=True))
    if foe.hit_points:
        hurt = foe.losing(margin)
        wound = Wound.INCAPACITATED if hurt.out else Wound.WOUNDED if margin else Wound.NONE
    return blows.wounded(chance, foe, wound, hurt)


@cached_on_owner
def power_trial(me: Fighter, foe: Fighter, key: str, in_fight: bool = False) -> Trial:
    """In a fight they take the round's other actions too, with Lightsaber Combat still up."""
    power = me.rules.powers[key]
    if why := why_no_odds(me, key):
        raise Unplayable(f"{power.name} has no odds: {why}")
    if not in_fight or key == POWER:
        me = me._replace(duelist=me.duelist.power_down)
    others = actions_besides(me.rules, power) if in_fight else 0
    wanted = (
        (WORKED,) if not power.harm else (Wound.NONE, Wound.STUNNED, KNOCKED_OUT) if power.harm == "stun" else WOUNDS
    )
    return Trial(partial(use_power, key=key, other_actions=others), me, foe, (FAILED, *map(str, wanted)), wanted)


def actions_besides(rules: D6Rules, power: Power) -> int:
    """A power that harms takes the attack's place, unless it needs an attack to touch the foe."""
    return rules.round_actions - bool(power.harm and not power.touch)
