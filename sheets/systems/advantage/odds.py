"""The odds of a strike or an opening, taken alone."""

from sheets.engine.exact import outcomes
from sheets.engine.odds import share, tally
from sheets.engine.pool import Part, Pool
from sheets.rules.blows import MISSED, SELF_INJURY, WOUNDS, against_bare_hands
from sheets.rules.fighter import Fighter
from sheets.rules.system import ManeuverOdds, Setting, Unplayable
from sheets.systems.advantage import play, pools
from sheets.systems.advantage.schema import AdvantageRules, Opening, Strike


def maneuver_odds(maneuver: Strike | Opening, me: Fighter, foe: Fighter, setting: Setting) -> ManeuverOdds:
    rules = pools.rules_of(me)
    if abs(setting.advantage) > (rules.switches.advantage_cap or abs(setting.advantage)):
        raise Unplayable(f"the Advantage is capped at {rules.switches.advantage_cap}")
    me, foe = me._replace(stance=setting.advantage), foe._replace(stance=-setting.advantage)
    if isinstance(maneuver, Opening):
        return _opening_odds(maneuver, me, foe, setting)
    extra: list[Part] = []
    if setting.ally:
        me, bonus = pools.combined(me, setting.ally)
        extra.append(bonus)
    blocked = [name for index, (name, row) in enumerate(rules.rows) if not (row.hit and index)]
    return ManeuverOdds.of(
        setting.explore(play.attack, me, foe, maneuver, None, *extra),
        (*blocked, SELF_INJURY, *WOUNDS),
        WOUNDS,
        pools.attack_pool(me, against_bare_hands(me, foe), *extra),
        pools.parry_pool(foe),
        pools.damage_pool(me, pools.control(foe), maneuver),
        foe.resistance(me.weapon.energy),
    )


def _opening_odds(opening: Opening, me: Fighter, foe: Fighter, setting: Setting) -> ManeuverOdds:
    if not pools.can_roll(me, opening.roll, opening):
        raise Unplayable(f"{opening.name} needs {needs(pools.rules_of(me), opening)}, which {me} does not have")
    hits = (play.PRONE,) if opening.effect == play.PRONE else WOUNDS
    rolls = pools.opening_pool(me, opening), pools.opening_defense(foe, opening)
    return ManeuverOdds.of(setting.explore(play.take_opening, me, foe, opening), (MISSED, *hits), hits, *rolls)


def needs(rules: AdvantageRules, opening: Opening) -> str:
    return rules.skill_name(opening.roll) + (f" and {rules.powers[opening.power].name}" if opening.power else "")


def row_chances(rules: AdvantageRules, attack: Pool, parry: Pool, modifier: int = 0) -> list[float]:
    found = outcomes(play.read_chart, rules, attack, parry, modifier) if attack.rollable else {0: 1.0}
    return list(tally(found, int, range(len(rules.rows))).values())


def hit_chance(rules: AdvantageRules, attack: Pool, parry: Pool, modifier: int = 0) -> float:
    return share(dict(enumerate(row_chances(rules, attack, parry, modifier))), lambda row: rules.rows[row][1].hit)
