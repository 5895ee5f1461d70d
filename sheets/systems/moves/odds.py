"""The odds of one move, taken alone."""

from sheets.engine.chance import NOBODY
from sheets.engine.odds import success
from sheets.engine.pool import Pool
from sheets.rules.blows import MISSED, SELF_INJURY, WOUNDS
from sheets.rules.fighter import Fighter
from sheets.rules.system import ManeuverOdds, Setting, Unplayable
from sheets.systems.moves import pools, resolve
from sheets.systems.moves.resolve import LANDED
from sheets.systems.moves.schema import Attempt, BladeMove, ForceMove, Move, MovesRules


def variants(move: Move) -> list[str]:
    return list(move.variants) if isinstance(move, ForceMove) else []


def maneuver_odds(move: BladeMove | ForceMove, me: Fighter, foe: Fighter, setting: Setting) -> ManeuverOdds:
    for requirement in move.requires:
        me = requirement.arrange(me)
    return _blade_odds(move, me, foe, setting) if isinstance(move, BladeMove) else _force_odds(move, me, foe, setting)


def _blade_odds(move: BladeMove, me: Fighter, foe: Fighter, setting: Setting) -> ManeuverOdds:
    hits = WOUNDS if move.damaging else (LANDED,)
    rolls = [pools.attack_pool(me)]
    if move.damaging:
        rolls += pools.damage_pool(me, move), foe.resistance(me.weapon.energy)
    guard = pools.guard(foe)
    against = f"{pools.target(move, guard)} (guard {guard}, move {move.modifier:+})"
    found = setting.explore(resolve.blade_move_alone, me, foe, move)
    return ManeuverOdds.of(found, (MISSED, SELF_INJURY, *hits), hits, *rolls, against=against)


def _force_odds(move: ForceMove, me: Fighter, foe: Fighter, setting: Setting) -> ManeuverOdds:
    if not me.duelist.has(move.roll):
        raise Unplayable(f"{move.name} needs {move.roll.capitalize()}, which {me} does not have")
    attempt = move.variants[setting.variant] if setting.variant else move.attempts[0]
    hits = (LANDED,) if attempt.damage == "none" else WOUNDS
    rolls: list[Pool] = [pools.force_pool(me, move)]
    against = str(me.rules.difficulty(attempt.difficulty))
    if attempt.resisted:
        rolls.append(pools.force_resistance(foe))
        against = "their roll" if against == "0" else f"their roll +{against}"
    found = setting.explore(resolve.force_move, me, foe, move, attempt)
    return ManeuverOdds.of(found, (MISSED, *hits), hits, *rolls, against=against)


def blade_chance(pool: Pool, move: BladeMove, guard: int) -> float:
    """To make the move's difficulty."""
    return success(pool, pools.target(move, guard))


def force_chance(rules: MovesRules, pool: Pool, attempt: Attempt, resistance: Pool = NOBODY) -> float:
    against = resistance if attempt.resisted else NOBODY
    return success(pool, rules.difficulty(attempt.difficulty), against) if pool.rollable else 0
