"""The odds of one `cinematic` maneuver, taken alone."""

from collections.abc import Mapping

from sheets.engine.dice import Dice, DiceError, parse_modifier
from sheets.engine.exact import outcomes
from sheets.rules.blows import Exchange
from sheets.rules.fighter import Fighter
from sheets.rules.schema import slug, suggest
from sheets.rules.system import ManeuverOdds, Setting, Unplayable
from sheets.systems.cinematic.base import NEEDS, Action, has
from sheets.systems.cinematic.forcing import Forcing
from sheets.systems.cinematic.play import bonus_for, rules_of
from sheets.systems.cinematic.rules import CinematicRules
from sheets.systems.cinematic.stance import with_stance
from sheets.systems.cinematic.strikes import PARRY


def ready_for(action: Action, me: Fighter) -> Fighter:
    """With those needs met that the duel itself could meet."""
    return with_stance(me, was_parried=True)._replace(disarmed="unarmed" in action.requires and me.weapon.armed)


def lacking(action: Action, me: Fighter, foe: Fighter) -> list[str]:
    return [NEEDS[need] for need in action.requires if not has(need, ready_for(action, me), foe)]


def maneuver_odds(action: Action, me: Fighter, foe: Fighter, setting: Setting) -> ManeuverOdds:
    if missing := lacking(action, me, foe):
        raise Unplayable(f"{me} cannot try {action.name}: it is only for when {missing[0]}")
    rules, way = rules_of(me), setting.variant or ""
    style = _style(rules, setting.style) if setting.style else Dice()
    me = with_stance(ready_for(action, me), initiative=bonus_for(rules, setting.initiative_margin), style=style)
    found: Mapping[Exchange, float]
    if isinstance(action, Forcing) and setting.explore is outcomes:
        found = {Exchange(outcome, me, foe): chance for outcome, chance in action.whole_lock(me, foe).items()}
    else:
        found = setting.explore(action.play, me, foe, PARRY, way)
    return ManeuverOdds.of(found, *action.endings(rules, way), *action.rolls(me, way))


def _style(rules: CinematicRules, typed: str) -> Dice:
    if style := rules.style.get(slug(typed)):
        if style.bonus is None or style.loses:
            raise Unplayable(f"{style.name} loses the duel outright")
        return style.bonus
    try:
        return parse_modifier(typed)
    except DiceError:
        raise Unplayable(f"`{typed}` is no style bonus, nor dice such as +1D. {suggest(typed, rules.style)}") from None


def chance_of(action: Action, me: Fighter, foe: Fighter, way: str = "") -> float | None:
    """Success alone, so no damage is rolled; None if these two cannot try it."""
    if lacking(action, me, foe):
        return None
    return maneuver_odds(action, me, foe._replace(first_hit=True), Setting(way)).success
