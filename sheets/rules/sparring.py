"""Standard duelists, for odds that belong to no one character. Every page that uses one says what it is."""

from functools import lru_cache

from sheets.engine.dice import Dice
from sheets.rules.catalog import ATTRIBUTES
from sheets.rules.character import Attributes, Character, Force
from sheets.rules.d6 import NEEDED_SKILLS, D6Rules
from sheets.rules.duelist import POWER, Duelist
from sheets.rules.fighter import Fighter
from sheets.rules.gear import Weapon

ATTRIBUTE = Dice(3)
ABOUT = f"attributes, Sense and Control {ATTRIBUTE}"


@lru_cache(maxsize=512)
def sparring(
    rules: D6Rules,
    skill: Dice,
    power: bool = False,
    school: str | None = None,
    weapon: Weapon | None = None,
    control: Dice = ATTRIBUTE,
    con: Dice | None = None,
) -> Fighter:
    """With every duel skill, and Alter, at one code."""
    character = Character.model_construct(
        name=f"{skill} duelist",
        school=school,
        attributes=Attributes.model_construct(None, **dict.fromkeys(ATTRIBUTES, ATTRIBUTE)),
        skills=dict.fromkeys((*NEEDED_SKILLS, "blaster", "thrown-weapons"), skill) | {"con": con or skill},
        force=Force.model_construct(
            control=control, sense=ATTRIBUTE, alter=skill, powers=("telekinesis", *[POWER] * power)
        ),
        weapons=(weapon or rules.weapons["lightsaber"],),
    )
    return Fighter.fresh(Duelist.ready(character, rules))
