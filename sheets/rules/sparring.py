"""Standard duelists, for odds that belong to no one character. Every page that uses one says what it is."""

from functools import lru_cache
from typing import Any

from sheets.engine.dice import Dice
from sheets.rules.catalog import ATTRIBUTES, FORCE_SKILLS
from sheets.rules.character import Attributes, Character, Force
from sheets.rules.d6 import NEEDED_SKILLS, D6Rules
from sheets.rules.duelist import POWER, Duelist
from sheets.rules.fighter import Fighter
from sheets.rules.gear import Weapon

ATTRIBUTE = Dice(3)
ABOUT = f"attributes, Sense and Control {ATTRIBUTE}"
UNPOWERED = f"{ABOUT}; no Lightsaber Combat"
USUAL_SKILL = Dice(7)
_SKILLS = (*NEEDED_SKILLS, "blaster", "thrown-weapons", "alter")


@lru_cache(maxsize=512)
def sparring(
    rules: D6Rules,
    skill: Dice,
    power: bool = False,
    school: str | None = None,
    weapon: Weapon | None = None,
    scores: tuple[tuple[str, Dice], ...] = (),
) -> Fighter:
    """With every duel skill, and Alter, at one code, except for the `scores` given."""
    codes = dict.fromkeys((*ATTRIBUTES, "control", "sense"), ATTRIBUTE) | dict.fromkeys(_SKILLS, skill) | dict(scores)
    attributes = {name: codes.pop(name) for name in ATTRIBUTES}
    force: dict[str, Any] = {name: codes.pop(name) for name in FORCE_SKILLS}
    character = Character.model_construct(
        name=f"{skill} duelist",
        school=school,
        attributes=Attributes.model_construct(None, **attributes),
        skills=codes,
        force=Force.model_construct(None, powers=("telekinesis", *[POWER] * power), **force),
        weapons=(weapon or rules.weapons["lightsaber"],),
    )
    return Fighter.fresh(Duelist.ready(character, rules))
