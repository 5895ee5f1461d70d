"""The odds of one `core` maneuver, taken alone."""

from typing import cast

from sheets.engine.chance import Chance
from sheets.engine.exact import outcomes
from sheets.engine.odds import share
from sheets.engine.pool import Pool
from sheets.rules.blows import BLOW_OUTCOMES, MISSED, SELF_INJURY, WOUNDS, bare_hands_bonus
from sheets.rules.fighter import Fighter
from sheets.rules.system import ManeuverOdds, Setting
from sheets.systems.core import play
from sheets.systems.core.schema import CoreManeuver, CoreRules


def maneuver_odds(maneuver: CoreManeuver, me: Fighter, foe: Fighter, setting: Setting) -> ManeuverOdds:
    """A full parry is judged against the other's plain strike, and succeeds when that does not land."""
    full = not maneuver.attacks
    if full:
        me, foe, maneuver = foe, me, cast(CoreRules, me.rules).strike
    found = setting.explore(play.attack, me, foe, maneuver, full, actions=1)
    rolls = play.attack_pool(me, 1, bare_hands_bonus(me, foe)), play.parry_pool(foe, 1), play.damage_pool(me, maneuver)
    cut = play.difficulty(me, maneuver, full)
    return ManeuverOdds.of(
        found,
        BLOW_OUTCOMES,
        (MISSED, SELF_INJURY) if full else WOUNDS,
        *rolls,
        foe.resistance(me.weapon.energy),
        against=f"the parry roll {cut:+}" if cut else "",
    )


def full_parry_holds(rules: CoreRules, parry: Pool, attack: Pool) -> float:
    """Against a lightsaber's plain strike."""
    difficulty = rules.difficulty(rules.weapons["lightsaber"].difficulty or 0) + rules.strike.modifier
    return share(outcomes(Chance.meets, attack, difficulty, parry), lambda hit: not hit)
