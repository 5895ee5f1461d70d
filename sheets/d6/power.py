"""Raising Lightsaber Combat."""

from functools import partial

from sheets.d6.blows import Exchange
from sheets.d6.fighter import Fighter
from sheets.d6.trial import Trial
from sheets.engine.chance import Chance


def raising(me: Fighter) -> list[Trial]:
    """Return the Control roll and the Sense roll, which are two actions."""
    down, power = me._replace(duelist=me.duelist.power_down), me.rules.lightsaber_combat

    def roll(skill: str, needed: int | str, chance: Chance, me: Fighter, foe: Fighter) -> Exchange:
        return Exchange(
            "up" if chance.meets(me.roll(skill, actions=2), me.rules.difficulty(needed)) else "down", me, foe
        )

    rolls = (("control", power.control), ("sense", power.sense))
    return [Trial(partial(roll, *each), down, down, ("up", "down"), ("up",)) for each in rolls]
