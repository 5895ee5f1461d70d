"""A round of `advantage`: the holder attacks, then the other, and each attack moves the track."""

from functools import lru_cache
from typing import NamedTuple

from sheets.engine.chance import Chance
from sheets.engine.pool import Part, Pool
from sheets.engine.readings import FUMBLE
from sheets.rules import blows
from sheets.rules.blows import MISSED, Exchange
from sheets.rules.fighter import NO_POINTS, Fighter, Spend
from sheets.rules.rounds import pay, wins_initiative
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


@lru_cache(maxsize=256)  # enough for every path of one attack
def _ready(me: Fighter, foe: Fighter, strike: Strike, extra: tuple[Part, ...]) -> tuple[Pool, Pool, Pool, int | None]:
    attack = pools.attack_pool(me, blows.against_bare_hands(me, foe), *extra)
    return attack, pools.parry_pool(foe), pools.damage_pool(me, pools.control(foe), strike), blows.fumble(me)


def attack(
    chance: Chance, me: Fighter, foe: Fighter, strike: Strike, opening: Opening | None = None, *extra: Part
) -> Exchange:
    rules, (pool, parry, damage, fumble) = rules_of(me), _ready(me, foe, strike, extra)
    if not pool.rollable:
        chance.tell("{} has too few dice to attack.", me)
        return Exchange(rules.rows[0][0], me, foe)
    chance.tell("{} attacks with {}.", me, strike.name)
    band = read_chart(chance, rules, pool, parry, strike.modifier, fumble)
    outcome, row = rules.rows[max(band, 0)]
    shift = row.shift(lead(me))
    me, foe = _shifted(me, shift), _shifted(foe, -shift)
    if chance.listening:
        holder = f"{me if lead(me) > 0 else foe} holds the Advantage, at +{abs(lead(me))}"
        chance.tell("{}. {}.", row.name, holder if lead(me) else "Nobody holds the Advantage")
    if band == FUMBLE:
        return blows.cut_self(chance, me, foe)
    if row.hit:
        outcome, me, foe = blows.land(chance, me, foe, damage)
    if row.opening and opening and not foe.out and pools.can_roll(me, opening.roll, opening):
        _, me, foe = take_opening(chance, me, foe, opening)
    return Exchange(outcome, me, foe)


@lru_cache(maxsize=16384)
def _shifted(me: Fighter, shift: int) -> Fighter:
    now, cap = lead(me) + shift, rules_of(me).switches.advantage_cap
    return me._replace(stance=(max(-cap, min(cap, now)) if cap else now) or None)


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


class Halfway(NamedTuple):
    """After a round's first attack. The solver takes a round in two steps, which is far less work than in one."""

    a: Fighter
    b: Fighter
    a_is_next: bool = False
    plan: Plan | None = None  # for the attack still to come


def first_attack(chance: Chance, a: Fighter, b: Fighter, plans: tuple[Plan, Plan]) -> Halfway:
    a, b = pay(chance, a, plans[0].spend), pay(chance, b, plans[1].spend)
    began_level = not lead(a)
    a_first = wins_initiative(chance, a, b) if began_level else lead(a) > 0
    a, b = _attack_by(chance, a, b, a_first, plans[not a_first])
    # The round is over once the track has left 0, or landed on it.
    if began_level != (not lead(a)) or not (b if a_first else a).can_attack:
        return Halfway(a.next_round(), b.next_round())
    return Halfway(a, b, not a_first, plans[a_first])


def second_attack(chance: Chance, halfway: Halfway) -> Pair:
    a, b, a_is_next, plan = halfway
    if plan is None or a.out or b.out:
        return a, b
    a, b = _attack_by(chance, a, b, a_is_next, plan)
    return a.next_round(), b.next_round()


def _attack_by(chance: Chance, a: Fighter, b: Fighter, by_a: bool, plan: Plan) -> Pair:
    if by_a:
        _, a, b = attack(chance, a, b, plan.strike, plan.opening)
    else:
        _, b, a = attack(chance, b, a, plan.strike, plan.opening)
    return a, b


def play_round(chance: Chance, a: Fighter, b: Fighter, plans: tuple[Plan, Plan]) -> Pair:
    return chance.settle(second_attack, first_attack(chance, a, b, plans))
