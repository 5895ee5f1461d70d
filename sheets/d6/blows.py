"""What follows when a blade lands, on its target or on its wielder."""

from typing import NamedTuple

from sheets.d6.fighter import HIT, Fighter
from sheets.d6.wounds import Wound
from sheets.engine.chance import Chance
from sheets.engine.dice import Dice
from sheets.engine.pool import Part, Pool, flat
from sheets.engine.readings import FUMBLE

MISSED = "missed"
SELF_INJURY = "self-injury"
WOUNDS = tuple(str(wound) for wound in Wound)
BLOW_OUTCOMES = (MISSED, SELF_INJURY, *WOUNDS)


class Exchange(NamedTuple):
    """How one maneuver ended, and how it left the one who made it and their opponent."""

    outcome: str
    me: Fighter
    foe: Fighter


def suffer(chance: Chance, victim: Fighter, damage: Pool, energy: bool) -> tuple[Wound, Fighter]:
    if victim.first_hit:
        chance.tell("{} is the first to be hit.", victim)
        return Wound.NONE, victim._replace(out=HIT)
    wound = victim.rules.wound_chart.roll(chance, damage, victim.resistance(energy))
    hurt = victim.hurt(wound)
    if chance.listening:
        chance.tell("{} is {}.", victim, _what_became_of(hurt, wound))
        if victim.duelist.power_up and not (hurt.duelist.power_up or hurt.out):
            chance.tell("{}’s Lightsaber Combat drops.", victim)
    return wound, hurt


def _what_became_of(hurt: Fighter, wound: Wound) -> str:
    if hurt.out and wound in (Wound.STUNNED, Wound.WOUNDED):
        return f"{wound} once too often, and is {hurt.out.replace('-', ' ')}"
    return wound.label.lower()


def land(chance: Chance, me: Fighter, foe: Fighter, damage: Pool) -> Exchange:
    wound, foe = suffer(chance, foe, damage, me.weapon.energy)
    return Exchange(wound, me, foe)


def control(me: Fighter) -> tuple[Part, ...]:
    """Return all the Control that Lightsaber Combat may add to damage."""
    return me.duelist.parts("control") if me.empowered else ()


def weapon_difficulty(me: Fighter) -> int:
    return me.rules.difficulty(me.weapon.difficulty or 0)


def fumble(me: Fighter) -> int | None:
    """Return the highest attack total that cuts its own wielder, if any does."""
    if not (me.rules.switches.self_injury and me.weapon.lightsaber):
        return None
    return weapon_difficulty(me) - me.rules.combat.self_injury_margin


def own_blade(chance: Chance, me: Fighter) -> tuple[Wound, Fighter]:
    chance.tell("{} fumbles, and is cut by their own blade.", me)
    return suffer(chance, me, me.damage(), me.weapon.energy)


def cut_self(chance: Chance, me: Fighter, foe: Fighter) -> Exchange:
    return Exchange(SELF_INJURY, own_blade(chance, me)[1], foe)


def blow(chance: Chance, me: Fighter, foe: Fighter, band: int, damage: Pool) -> Exchange:
    """Play what follows an attack roll that was read as a fumble, a miss or a hit."""
    if band == FUMBLE:
        return cut_self(chance, me, foe)
    if not band:
        chance.tell("It does not get through.")
        return Exchange(MISSED, me, foe)
    chance.tell("A hit.")
    return land(chance, me, foe, damage)


def against_bare_hands(me: Fighter, foe: Fighter) -> Part:
    """Return what an armed attacker gains against a parry with bare hands."""
    gains = me.weapon.armed and not foe.weapon.armed and not me.duelist.worked_out
    return flat("against bare hands", me.rules.combat.against_bare_hands if gains else 0)


def pulled(me: Fighter, *extra: Part) -> Pool:
    """Return the damage with all of Control taken off, as far as one die."""
    full = me.damage(*extra).code
    most = min(me.duelist.code("control").in_pips, max(full.in_pips - Dice(1).in_pips, 0))
    taken = me.duelist.code("control") if most == me.duelist.code("control").in_pips else Dice.from_pips(most)
    return me.damage(*extra, Part("Control", -taken))
