"""Shooting, the reactions to a shot, and sending a bolt back."""

from dataclasses import replace
from functools import partial

from sheets.d6 import blows
from sheets.d6.attacks import Attack
from sheets.d6.blows import MISSED, WOUNDS, Exchange
from sheets.d6.fighter import KNOCKED_OUT, Fighter
from sheets.d6.gear import Weapon
from sheets.d6.pools import Use
from sheets.d6.rules import RANGES
from sheets.d6.system import System
from sheets.d6.trial import Setting, Trial, Unplayable
from sheets.d6.wounds import Wound
from sheets.engine.chance import NOBODY, Chance
from sheets.engine.pool import Part, Pool
from sheets.rules.caching import cached_on_owner
from sheets.rules.schema import choose

SHOOT, REDIRECT = "shoot", "redirect"
UNAWARE, STUN = VARIANTS = ("unaware", "stun")
USUAL_RANGE = "short"
STRUCK, PARRIED = "struck", "parried"
SHOT = Attack.model_construct(name="Shoot")


def aiming(me: Fighter, gun: Weapon) -> Fighter:
    return me._replace(duelist=me.duelist.holding(gun), disarmed=False)


def shot_pool(me: Fighter, actions: int = 1) -> Pool:
    """`me` must be aiming."""
    return me.roll(me.weapon.skill, use=Use.ATTACK, actions=actions)


def best_gun(me: Fighter) -> Weapon | None:
    guns = (each for each in me.duelist.character.weapons if each.shoots)
    return max(guns, key=lambda gun: shot_pool(aiming(me, gun)).code.in_pips, default=None)


@cached_on_owner
def preferred_gun(me: Fighter) -> Weapon | None:
    """Return their best gun, if its pool is larger than their blade's, or as large as their fists'."""
    gun, blade = best_gun(me), me.roll(*me.attack_skills, use=Use.ATTACK)
    return gun if gun and shot_pool(aiming(me, gun)).code.in_pips > blade.code.in_pips - (not me.weapon.armed) else None


def reaction(system: System, me: Fighter, shooter: Fighter, actions: int = 1) -> Pool:
    me = me.against(shooter)
    dodge, parry = me.roll("dodge", use=Use.DEFENSE, actions=actions), system.shot_parry(me, actions)
    return parry if parry and parry.code.in_pips > dodge.code.in_pips else dodge


def range_difficulty(me: Fighter, at: str) -> int:
    return me.rules.difficulty(me.rules.shots.ranges[at])


def struck_by(chance: Chance, me: Fighter, foe: Fighter, margin: int, stuns: bool = False) -> Exchange:
    outcome, _, hurt = blows.hit(chance, me, foe, margin, SHOT, blows.damage_of)
    if (stuns or me.weapon.stun == "only") and not foe.first_hit:
        outcome, hurt = blows.only_stunning(chance, Wound(outcome), foe, hurt)
    return Exchange(outcome, me, hurt)


def _shoot(chance: Chance, me: Fighter, foe: Fighter, system: System, setting: Setting) -> Exchange:
    actions = me.rules.round_actions if setting.in_round else 1
    pool = shot_pool(me.against(foe), actions)
    theirs = NOBODY if setting.variant == UNAWARE else reaction(system, foe, me, actions)
    number = 0 if theirs.rollable else range_difficulty(me, setting.range or USUAL_RANGE)
    if setting.cover:
        cover = Part("cover", me.rules.shots.cover[setting.cover])
        theirs = (
            replace(theirs, parts=(*theirs.parts, cover))
            if theirs.rollable
            else me.rules.pool(cover, who=str(foe), what="cover")
        )
    band = chance.band(pool, blows.cuts(me, SHOT, number), theirs) if chance.can_roll(pool) else 0
    if not band:
        return Exchange(MISSED, me, foe)
    return struck_by(chance, me, foe, blows.margins(me, SHOT)[band - 1], setting.variant == STUN)


def _redirect(chance: Chance, me: Fighter, shooter: Fighter, system: System, setting: Setting) -> Exchange:
    parry = system.shot_parry(me.against(shooter), 2) or NOBODY
    # A tie goes to the shot, so the parry must beat it.
    if not (chance.can_roll(parry) and chance.meets(parry, 1, shot_pool(shooter.against(me)))):
        return Exchange(STRUCK, me, shooter)
    if not chance.meets(me.roll("control", actions=2), range_difficulty(me, setting.range or USUAL_RANGE)):
        return Exchange(PARRIED, me, shooter)
    wound, hurt = blows.suffer(chance, shooter, shooter.damage(), shooter.weapon)
    return Exchange(wound, me, hurt)


def shot_trial(
    system: System, name: str, me: Fighter, foe: Fighter, setting: Setting, gun: Weapon | None = None
) -> Trial:
    """For `redirect`, the foe is the one who shoots."""
    shooter = me if name == SHOOT else foe
    if not (gun := gun or best_gun(shooter)):
        raise Unplayable(f"{shooter} has no weapon to shoot", "Add one under `weapons:`, such as `blaster pistol`.")
    setting = setting._replace(
        range=setting.range and choose(setting.range, "range", RANGES),
        cover=setting.cover and choose(setting.cover, "cover", me.rules.shots.cover),
        variant=setting.variant and choose(setting.variant, "variant", VARIANTS if name == SHOOT else ()),
    )
    if name == REDIRECT:
        if not (me.empowered and system.shot_parry(me, 2)):
            raise Unplayable(f"{me} cannot send a bolt back: it takes Lightsaber Combat, and a parry for bolts")
        if setting.cover:
            raise Unplayable("--cover is for `shoot`")
        return Trial(
            partial(_redirect, system=system, setting=setting), me, aiming(foe, gun), (STRUCK, PARRIED, *WOUNDS), WOUNDS
        )
    if setting.variant == STUN and gun.stun == "no":
        raise Unplayable(f"a {gun.name} has no stun setting")
    hits = (*WOUNDS[:2], KNOCKED_OUT) if setting.variant == STUN or gun.stun == "only" else WOUNDS
    return Trial(partial(_shoot, system=system, setting=setting), aiming(me, gun), foe, (MISSED, *hits), hits)
