"""What every `cinematic` maneuver offers: its play, its outcomes and its printed steps, side by side."""

from abc import abstractmethod
from collections.abc import Collection
from typing import Annotated, NamedTuple

from sheets.engine.chance import Chance
from sheets.engine.pool import Pool
from sheets.rules.blows import BLOW_OUTCOMES, WOUNDS, Exchange
from sheets.rules.d6 import D6Rules, Maneuver
from sheets.rules.fighter import Fighter
from sheets.rules.pictures import PictureId
from sheets.rules.schema import Several, one_of
from sheets.rules.text import Text, say, series
from sheets.systems.cinematic import strikes
from sheets.systems.cinematic.stance import Ground, stance
from sheets.systems.cinematic.strikes import Defense

NEEDS = {
    "unarmed": "you are unarmed",
    "attacked": "under attack",
    "armed": "you are armed",
    "lightsaber": "you hold a lightsaber",
    "foe-armed": "they are armed",
    "was-parried": "you were parried last round",
    "initiative": "you won initiative",
    "level-ground": "the ground is level",
    "two-hands": "you use two hands",
    "telekinesis": "you know telekinesis",
}


def has(need: str, me: Fighter, foe: Fighter) -> bool:
    """Being attacked and winning initiative are for the round to say."""
    return {
        "unarmed": not me.weapon.armed,
        "armed": me.weapon.armed,
        "lightsaber": me.weapon.lightsaber,
        "foe-armed": foe.weapon.armed,
        "was-parried": stance(me).was_parried,
        "level-ground": stance(me).ground is stance(foe).ground is Ground.LEVEL,
        "two-hands": not me.weapon.one_handed,
        "telekinesis": "telekinesis" in me.duelist.character.force.powers and me.duelist.has("alter"),
    }.get(need, True)


class Endings(NamedTuple):
    every: Collection[str]
    wanted: Collection[str]


BLOW = Endings((*BLOW_OUTCOMES, strikes.FELL), WOUNDS)


class Action(Maneuver):
    kind: str = "strike"
    picture: PictureId = "downswing"
    requires: Several[Annotated[str, one_of(*NEEDS)]] = ()

    @property
    def defends(self) -> bool:
        return "attacked" in self.requires

    def ways(self) -> list[str]:
        """Its variants, if it has several."""
        return []

    def allowed(self, me: Fighter, foe: Fighter) -> bool:
        return not self.requires or all(has(need, me, foe) for need in self.requires)

    def needs(self) -> Text:
        return series(NEEDS[need] for need in self.requires)

    def target(self, me: Fighter, foe: Fighter) -> str:
        """What the first roll must meet."""
        return str(strikes.defense_pool(foe))

    def damage(self, me: Fighter, way: str) -> Pool | None:
        """What it deals when it works."""
        return strikes.damage_pool(me) if self.endings(me.rules, way) is BLOW else None

    @abstractmethod
    def play(self, chance: Chance, me: Fighter, foe: Fighter, defense: Defense, way: str) -> Exchange: ...

    @abstractmethod
    def endings(self, rules: D6Rules, way: str) -> Endings: ...

    @abstractmethod
    def rolls(self, me: Fighter, way: str) -> list[Pool]:
        """The duelist's own pools, in the order of the steps."""

    @abstractmethod
    def steps(self, rules: D6Rules) -> list[Text]: ...


class Strike(Action):
    def play(self, chance: Chance, me: Fighter, foe: Fighter, defense: Defense, way: str) -> Exchange:
        return strikes.strike(chance, me, foe, defense)

    def endings(self, rules: D6Rules, way: str) -> Endings:
        return BLOW

    def rolls(self, me: Fighter, way: str) -> list[Pool]:
        return [strikes.strike_pool(me)]

    def steps(self, rules: D6Rules) -> list[Text]:
        return [
            say("Roll *strike* against their *parry*, or their *dodge*.†(one-action)"),
            say("On a hit, roll *damage* against their Strength."),
        ]
