"""The odds of one technique, taken alone."""

from functools import lru_cache

from sheets.engine.chance import WIDEST, Chance
from sheets.engine.exact import outcomes
from sheets.engine.odds import share, success
from sheets.engine.pool import Pool
from sheets.rules.blows import BLOW_OUTCOMES, MISSED, SELF_INJURY, WOUNDS, Exchange
from sheets.rules.fighter import Fighter, Use
from sheets.rules.schema import slug, suggest
from sheets.rules.system import ManeuverOdds, Setting, Unplayable
from sheets.systems.schools import pools, resolve
from sheets.systems.schools.pools import Stance, rules_of
from sheets.systems.schools.resolve import DISARMED, KEPT, Answer
from sheets.systems.schools.schema import (
    CLOSE,
    RANGES,
    Attack,
    Defense,
    Disarm,
    Feint,
    Parry,
    ProjectileParry,
    Technique,
)
from sheets.systems.schools.training import training, why_no_projectile_parry

_SHOTS = {"bolt": "blaster", "missile": "thrown-weapons"}


def variants(technique: Technique) -> list[str]:
    return list(_SHOTS) if isinstance(technique, ProjectileParry) else []


@lru_cache(maxsize=4096)
def usual_defense(me: Fighter) -> Defense | None:
    """The parry; failing that, any defense."""
    known = [each for each in training(me.duelist).lessons if isinstance(each, Defense)]
    return max(known, key=lambda each: isinstance(each, Parry), default=None)


@lru_cache(maxsize=4096)
def usual_attack(me: Fighter) -> Attack | None:
    return next((each for each in rules_of(me).strikes if each in training(me.duelist).lessons), None)


def exchange(chance: Chance, me: Fighter, foe: Fighter, attack: Attack, defense: Defense | None) -> Exchange:
    """From the Perception rolls to the wound."""
    ready = resolve.clash(me, foe, attack, defense)
    if not ready:
        return Exchange(MISSED, me, foe)
    band, defended = chance.settle(
        _rolls, ready, me.initiative(), foe.initiative(), pools.attack_initiative(me, attack)
    )
    return resolve.conclude(chance, me, foe, attack, Answer(defense if defended else None), band)


def _rolls(chance: Chance, ready: resolve.Clash, mine: Pool, theirs: Pool, modifier: int) -> tuple[int, bool]:
    # Every lead that leaves the defense too late is alike, so they are read as one.
    late = ready.defense.initiative - modifier + 1 if ready.defense and not ready.never_late else WIDEST
    return ready.roll(chance, chance.margin(mine, theirs, -WIDEST, late) + modifier)


def maneuver_odds(technique: Technique, me: Fighter, foe: Fighter, setting: Setting) -> ManeuverOdds:
    if setting.range and slug(setting.range) not in RANGES:
        raise Unplayable(f"there is no range `{setting.range}`. {suggest(setting.range, RANGES)}")
    step = RANGES.index(slug(setting.range)) if setting.range else CLOSE
    me, foe = (each._replace(stance=Stance(step, actions=1)) for each in (me, foe))
    if technique not in training(me.duelist).lessons:
        why = why_no_projectile_parry(me.duelist) if isinstance(technique, ProjectileParry) else "not taught"
        raise Unplayable(f"{me} cannot use {technique.name}: {why}")
    return technique_odds(technique, me, foe, setting)


def technique_odds(technique: Technique, me: Fighter, foe: Fighter, setting: Setting) -> ManeuverOdds:
    """For two who are already placed."""
    if isinstance(technique, Feint):
        return _feint_odds(technique, me, foe, setting)
    if isinstance(technique, Attack):
        hits = (DISARMED,) if isinstance(technique, Disarm) else WOUNDS
        return _exchange_odds(me, foe, technique, usual_defense(foe), hits, setting)
    if isinstance(technique, Defense):
        return _exchange_odds(
            foe, me, usual_attack(foe) or rules_of(me).strikes[0], technique, (MISSED, SELF_INJURY), setting
        )
    return _projectile_odds(me, foe, setting)


def _exchange_odds(
    me: Fighter, foe: Fighter, attack: Attack, defense: Defense | None, wanted: tuple[str, ...], setting: Setting
) -> ManeuverOdds:
    step = pools.stance(me).range
    if pools.reach(me, step) is None:
        raise Unplayable(f"{me}’s {me.weapon.name} is useless at {RANGES[step]} range")
    every = (MISSED, SELF_INJURY, KEPT, DISARMED) if isinstance(attack, Disarm) else BLOW_OUTCOMES
    rolls = [me.initiative(), foe.initiative(), pools.attack_pool(me, attack)]
    rolls += [pools.defense_pool(foe, defense, pools.has_knife(me))] if defense else []
    return ManeuverOdds.of(setting.explore(exchange, me, foe, attack, defense), every, wanted, *rolls)


def _feint_odds(feint: Feint, me: Fighter, foe: Fighter, setting: Setting) -> ManeuverOdds:
    rolls = pools.feint_pool(me, feint), foe.reflex("perception")

    def play(chance: Chance) -> Exchange:
        gain = resolve.feint(chance, *rolls, feint)
        return Exchange("gained" if gain > 0 else "lost" if gain else "level", me, foe)

    return ManeuverOdds.of(setting.explore(play), ("gained", "level", "lost"), ("gained",), *rolls)


def _projectile_odds(me: Fighter, foe: Fighter, setting: Setting) -> ManeuverOdds:
    school = training(me.duelist).school
    slow_only = bool(school and school.projectiles and school.projectiles.against == "slow")
    variant = setting.variant or ("missile" if slow_only else "bolt")
    if slow_only and variant == "bolt":
        raise Unplayable(f"{me}’s school parries only slow missiles")
    skill = _SHOTS[variant] if _SHOTS[variant] in me.rules.skills else "dexterity"
    rolls = pools.projectile_pool(me), foe._replace(duelist=foe.duelist.power_down).roll(skill, use=Use.ATTACK)
    found = {
        Exchange("hit" if hit else "parried", me, foe): p for hit, p in setting.explore(shot_lands, *rolls).items()
    }
    return ManeuverOdds.of(found, ("parried", "hit"), ("parried",), *rolls)


def shot_lands(chance: Chance, parry: Pool, shot: Pool) -> bool:
    return chance.meets(shot, 0, parry)


def chance_of(technique: Technique, me: Fighter, foe: Fighter) -> float | None:
    """Success alone, in a round of an attack and a defense each, at close range; None if it cannot be tried."""
    if technique not in training(me.duelist).lessons:
        return None
    me, foe = (each._replace(stance=Stance(CLOSE), first_hit=True) for each in (me, foe))
    try:
        return technique_odds(technique, me, foe, Setting()).success
    except Unplayable:
        return None


def in_time_chance(mine: Pool, theirs: Pool, bonus: int) -> float:
    """That a defense with this bonus, net of the attack's, meets the attacker's Perception roll."""
    return success(mine, -bonus, theirs)


def shot_parried(technique: Technique, me: Fighter, foe: Fighter) -> float:
    """For duelists with no school, whose skill stands for what is left after a penalty."""
    return share(outcomes(shot_lands, pools.projectile_pool(me), foe.roll("blaster")), lambda hit: not hit)
