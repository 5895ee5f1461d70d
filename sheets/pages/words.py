"""The base rules in sentences, each drawn from the numbers that the engine plays."""

from sheets.d6.rules import D6Rules, Maneuver
from sheets.engine.dice import Dice, add, signed
from sheets.engine.roll import SIDES, WildDie
from sheets.pages.blocks import Fact
from sheets.rules.text import Text, cite, count, join, say, series


def wild_die(rules: D6Rules) -> Text:
    if rules.switches.wild_die is WildDie.NONE:
        return say("None: every die counts as it falls.")
    six = say("One die of every roll. On a *{}*, add it and roll it again.", SIDES)
    if rules.switches.wild_die is WildDie.EXPLODE:
        return six
    return six + say(" A *1* on its first throw removes it and the highest other die.")


def dice_facts(rules: D6Rules) -> list[Fact]:
    return [
        Fact("Rolling", say("Add the dice and the pips.†(carry-pips)†(no-roll) Meet the number to succeed.")),
        Fact("Opposed", say("A tie goes to whoever makes the maneuver.")),
        Fact("Wild Die", wild_die(rules)),
        Fact("Actions", actions(rules)),
        Fact(
            "Prone",
            say(
                "Standing up is {} more next round, and that is all.†(prone)",
                count(rules.combat.stand_up_actions, "action"),
            ),
        ),
    ]


def actions(rules: D6Rules) -> Text:
    return say(
        "Each after the first is *{}* on all that round’s actions. Damage, resisting and initiative are exempt.",
        rules.action_cost(2),
    )


def points_facts(rules: D6Rules) -> list[Fact]:
    points = rules.points
    multiplies = "Doubles" if points.force_point_times == 2 else f"Multiplies by {points.force_point_times}"
    limits = {
        "a skill": points.most_on_skill,
        "damage": points.most_on_damage,
        "a specialization": points.most_on_specialization,
        "a defense": points.most_on_defense,
        "resisting": points.most_on_resistance,
    }
    by_limit = {most: series((use for use in limits if limits[use] == most), "or") for most in limits.values()}
    most = join((say("*{}* on {}", most, uses) for most, uses in by_limit.items()), "; ")
    return [
        Fact("Force Point", say("*{}* your own dice, not a weapon’s, for one round.", multiplies)),
        Fact("Character Point", say("Adds one exploding die. At most {}. None in a Force Point’s round.", most)),
        Fact(
            "Dark Side Point",
            say(
                "On gaining one, roll *{}*. If it is under your total, you turn to the dark side.",
                points.dark_side_roll,
            ),
        ),
    ]


def raising_the_power(rules: D6Rules) -> Text:
    power = rules.lightsaber_combat
    return say(
        "Roll *Control {}* and *Sense {}*, as two actions.†(raising) One who knows it starts with it up. "
        "A stun or worse drops it.†(power-stays-up)",
        rules.difficulty(power.control),
        rules.difficulty(power.sense),
    )


def self_injury(rules: D6Rules) -> Text:
    if not rules.switches.self_injury:
        return say("None.†(self-injury)")
    margin = rules.combat.self_injury_margin
    most = rules.difficulty(rules.weapons["lightsaber"].difficulty or 0) - margin
    return say(
        "A lightsaber attack *{}* or more under the weapon’s own difficulty (usually *{}* or less) cuts its wielder."
        "†(self-injury)",
        margin,
        most,
    )


def own_words(maneuver: Maneuver) -> list[Fact]:
    """Return what a maneuver's authors add in free text."""
    facts = [Fact("GM’s call, outside the odds", maneuver.gm_call)] if maneuver.gm_call else []
    return facts + ([Fact("", maneuver.flavor)] if maneuver.flavor else [])


def title(maneuver: Maneuver) -> Text:
    """Return its name in a table, with the rulings attached to it."""
    return say("{}", maneuver.name) + cite(*maneuver.rulings)


def skills(rules: D6Rules) -> list[Fact]:
    def both(attack: str, parry: str) -> Text:
        return say("*{}* to attack, *{}* to parry.", rules.skill_name(attack), rules.skill_name(parry))

    bonus = say(" An armed attacker gains *{}* against them.", signed(rules.combat.against_bare_hands))
    return [
        Fact("Lightsabers", say("The *{}* skill, to attack and to parry.", rules.skill_name("lightsaber"))),
        Fact("Other weapons", both("melee-combat", "melee-parry")),
        Fact("Bare hands", both("brawling", "brawling-parry") + bonus),
    ]


def power(rules: D6Rules, actions: int) -> list[Fact]:
    upkeep = -rules.lightsaber_combat.upkeep
    usual: Dice = add([upkeep, rules.action_cost(actions)], carry=False)
    return [
        Fact("While it is up", say("Add *Sense* to attacks and parries, and up to *Control* to or from damage.")),
        Fact(
            "Its cost", say("*{}* on every action, so the usual pool is *lightsaber + Sense {}*.", upkeep, usual.signed)
        ),
    ]
