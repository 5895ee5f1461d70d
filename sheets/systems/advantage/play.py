"""A round of `advantage`: the holder attacks, then the other, and each attack moves the track."""

from typing import NamedTuple

from sheets.engine.chance import Chance
from sheets.engine.pool import Part, Pool
from sheets.engine.readings import FUMBLE
from sheets.rules import blows
from sheets.rules.blows import MISSED, Exchange
from sheets.rules.fighter import NO_POINTS, Fighter, Spend
from sheets.rules.rounds import in_turn, wins_initiative
from sheets.rules.system import Pair
from sheets.systems.advantage import pools
from sheets.systems.advantage.pools import lead, rules_of
from sheets.systems.advantage.schema import AdvantageRules, Opening, Strike

PRONE = "prone"


class Plan(NamedTuple):
    strike: Strike
    opening: Opening | None = None
    spend: Spend = NO_POINTS


def read_chart(
    chance: Chance, rules: AdvantageRules, attack: Pool, parry: Pool, modifier: int = 0, fumble: int | None = None
) -> int:
    """The index of the row, or FUMBLE."""
    return chance.band(attack, tuple(cut + modifier for cut in rules.cuts) if modifier else rules.cuts, parry, fumble)


def attack(
    chance: Chance, me: Fighter, foe: Fighter, strike: Strike, opening: Opening | None = None, *extra: Part
) -> Exchange:
    rules, pool = rules_of(me), pools.attack_pool(me, blows.against_bare_hands(me, foe), *extra)
    if not pool.rollable:
        chance.tell("{} has too few dice to attack.", me)
        return Exchange(rules.rows[0][0], me, foe)
    chance.tell("{} attacks with {}.", me, strike.name)
    band = read_chart(chance, rules, pool, pools.parry_pool(foe), strike.modifier, blows.fumble(me))
    outcome, row = rules.rows[max(band, 0)]
    chance.tell("{}.", row.name)
    me, foe = _shift(chance, me, foe, row.shift(lead(me)))
    if band == FUMBLE:
        return blows.cut_self(chance, me, foe)
    if row.hit:
        outcome, me, foe = blows.land(chance, me, foe, pools.damage_pool(me, pools.control(foe), strike))
    if row.opening and opening and not foe.out and pools.can_roll(me, opening.roll, opening):
        _, me, foe = take_opening(chance, me, foe, opening)
    return Exchange(outcome, me, foe)


def _shift(chance: Chance, me: Fighter, foe: Fighter, shift: int) -> Pair:
    if not shift:
        return me, foe
    now, cap = lead(me) + shift, rules_of(me).switches.advantage_cap
    if cap:
        now = max(-cap, min(cap, now))
    if now:
        chance.tell("{} holds the Advantage, at +{}.", me if now > 0 else foe, abs(now))
    else:
        chance.tell("Nobody holds the Advantage.")
    return me._replace(stance=now or None), foe._replace(stance=-now or None)


def take_opening(chance: Chance, me: Fighter, foe: Fighter, opening: Opening) -> Exchange:
    pool = pools.opening_pool(me, opening)
    chance.tell("{} takes the opening: {}.", me, opening.name)
    if not (pool.rollable and chance.meets(pool, 0, pools.opening_defense(foe, opening))):
        chance.tell("It fails.")
        return Exchange(MISSED, me, foe)
    if opening.effect == PRONE:
        chance.tell("{} is knocked prone.", foe)
        return Exchange(PRONE, me, foe._replace(prone=True))
    wound, foe = blows.suffer(chance, foe, pools.blow_damage(me), energy=False)
    return Exchange(wound, me, foe)


def _turn(chance: Chance, me: Fighter, foe: Fighter, plan: Plan) -> Pair:
    return attack(chance, me, foe, plan.strike, plan.opening)[1:]


def play_round(chance: Chance, a: Fighter, b: Fighter, plans: tuple[Plan, Plan]) -> Pair:
    a, b = a.spending(plans[0].spend), b.spending(plans[1].spend)
    began_level = not lead(a)

    def turn(side: int, me: Fighter, foe: Fighter) -> Pair:
        # The round is over once the track has left 0, or landed on it.
        if began_level != (not lead(me)) or not me.can_attack:
            return me, foe
        return chance.settle(_turn, me, foe, plans[side])

    a, b = in_turn(a, b, wins_initiative(chance, a, b) if began_level else lead(a) > 0, turn)
    return a.next_round(), b.next_round()
