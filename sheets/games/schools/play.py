"""A round of `schools`: one Perception roll each, a step, then an attack and a defense each."""

from typing import Protocol

from sheets.d6.fighter import Fighter, Pair
from sheets.d6.rounds import in_turn
from sheets.d6.wounds import Wound
from sheets.engine.chance import WIDEST, Chance
from sheets.engine.pool import Pool
from sheets.games.schools import pools, resolve
from sheets.games.schools.pools import ROUND_ACTIONS, Stance, rules_of, stance, with_stance
from sheets.games.schools.resolve import Answer
from sheets.games.schools.schema import RANGES, Attack, Feint
from sheets.rules.caching import cached_per_rules


class Player(Protocol):
    """The choices of a round. Most are made once the Perception rolls are known, so they cannot be planned ahead."""

    def feint(self, me: Fighter, foe: Fighter) -> Feint | None: ...

    def move_to(self, me: Fighter, foe: Fighter, lead: int) -> int: ...

    def attack(self, me: Fighter, foe: Fighter, lead: int) -> Attack | None: ...

    def answer(self, me: Fighter, foe: Fighter, attack: Attack, gap: int) -> Answer: ...


def perception_lead(chance: Chance, mine: Pool, theirs: Pool) -> int:
    return chance.margin(mine, theirs, -WIDEST, WIDEST)


def play_round(chance: Chance, a: Fighter, b: Fighter, players: tuple[Player, Player]) -> Pair:
    feints = players[0].feint(a, b), players[1].feint(b, a)
    lead = chance.settle(perception_lead, a.against(b).initiative(), b.against(a).initiative())
    for sign, technique, me, foe in ((1, feints[0], a, b), (-1, feints[1], b, a)):
        if technique:
            chance.tell("{} tries a {}.", me, technique.name)
            lead += sign * chance.settle(
                resolve.feint, pools.feint_pool(me, technique), foe.reflex("perception"), technique
            )
    return chance.settle(after_feints, a, b, lead, players)


def after_feints(chance: Chance, a: Fighter, b: Fighter, lead: int, players: tuple[Player, Player]) -> Pair:
    chance.tell("{} leads by {}.", a if lead >= 0 else b, abs(lead))
    a_moves_first = lead < 0 if lead else chance.coin()

    def step(side: int, me: Fighter, foe: Fighter) -> Pair:
        return _move(chance, me, foe, players[side].move_to(me, foe, -lead if side else lead))

    a, b = in_turn(a, b, a_moves_first, step)
    return after_moving(chance, a, b, lead, players)


def after_moving(chance: Chance, a: Fighter, b: Fighter, lead: int, players: tuple[Player, Player]) -> Pair:
    fetching = a.disarmed, b.disarmed
    attacks = [
        None if me.disarmed else player.attack(me, foe, mine)
        for player, me, foe, mine in zip(players, (a, b), (b, a), (lead, -lead), strict=True)
    ]
    a, b = _attacks(chance, _committed(a, attacks[0]), _committed(b, attacks[1]), attacks, lead, players)
    return _next_round(chance, a, fetching[0]), _next_round(chance, b, fetching[1])


def _move(chance: Chance, me: Fighter, foe: Fighter, wanted: int) -> Pair:
    movement, now = rules_of(me).movement, stance(me).range
    most = max(movement.free_steps, movement.action_steps)
    step = max(now - most, min(now + most, wanted))
    if step == now or me.disarmed:  # one who is fetching the weapon has nowhere else to go
        return me, foe
    chance.tell("{} moves to {} range.", me, RANGES[step])
    if abs(step - now) > movement.free_steps:
        me = me._replace(busy=me.busy + 1)
    return resolve.at_range(me, foe, step)


def _committed(me: Fighter, attack: Attack | None) -> Fighter:
    if not attack:
        return with_stance(me, actions=ROUND_ACTIONS - 1)
    return with_stance(me, exposed=attack.parries) if attack.parries else me


def _attacks(
    chance: Chance, a: Fighter, b: Fighter, attacks: list[Attack | None], lead: int, players: tuple[Player, Player]
) -> Pair:
    modifiers = [pools.attack_initiative(me, each) if each else 0 for me, each in zip((a, b), attacks, strict=True)]
    gaps = lead + modifiers[0], modifiers[1] - lead

    def turn(side: int, me: Fighter, foe: Fighter) -> Pair:
        attack = attacks[side]
        if not (attack and me.can_attack):
            return me, foe
        answer = players[1 - side].answer(foe, me, attack, gaps[side])
        return chance.settle(resolve.attack, me, foe, attack, answer, gaps[side])[1:]

    ahead = lead + modifiers[0] - modifiers[1]
    if ahead or not all(attacks):
        return in_turn(a, b, ahead >= 0, turn)
    # At the same instant: each attack meets a defender whom the other has not yet touched.
    chance.tell("They attack at the same instant.")
    (a_after, b_struck), (b_after, a_struck) = turn(0, a, b), turn(1, b, a)
    step = min(stance(b_struck).range, stance(a_struck).range)
    return with_stance(_both(a, a_after, a_struck), range=step), with_stance(_both(b, b_after, b_struck), range=step)


def _both(before: Fighter, attacking: Fighter, struck: Fighter) -> Fighter:
    """Merge a fighter who attacked with the same one struck. Only a cut from their own blade changes the first."""
    if attacking.out or struck.out:
        return struck if struck.out else attacking
    if attacking.wounds > before.wounds:
        return struck.hurt(Wound.WOUNDED)
    return struck.hurt(Wound.STUNNED) if attacking.dazed != before.dazed else struck


def _next_round(chance: Chance, me: Fighter, fetching: bool) -> Fighter:
    if fetching and not me.out:
        chance.tell("{} has the weapon back.", me)
    return _rested(me, fetching)


@cached_per_rules
def _rested(me: Fighter, fetching: bool) -> Fighter:
    old, me = stance(me), me.next_round()
    return me._replace(stance=Stance(old.range), busy=me.busy + old.owed, disarmed=me.disarmed and not fetching)
