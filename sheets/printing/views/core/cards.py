from sheets.engine.dice import signed
from sheets.engine.odds import success
from sheets.printing.blocks import Fact, Facts, Lead, Stat
from sheets.printing.documents import Card
from sheets.printing.views.cells import odds_grid
from sheets.printing.views.core import words
from sheets.printing.views.d6.cards import base_cards, odds_foot, power_card, round_card
from sheets.printing.views.d6.conditions import pools_by_wound
from sheets.printing.views.d6.tables import near, whole_dice
from sheets.printing.views.d6.words import own_words, power
from sheets.rules.fighter import Fighter
from sheets.rules.text import say
from sheets.systems.core import play
from sheets.systems.core.odds import full_parry_holds
from sheets.systems.core.schema import CoreManeuver, CoreRules


def cards(rules: CoreRules, me: Fighter | None) -> list[Card]:
    hand = [(_attack if each.attacks else _full_parry)(rules, each, me) for each in rules.maneuvers.values()]
    return [
        *hand,
        round_card(words.round_steps(rules)),
        power_card(rules, me, power(rules, play.ROUND_ACTIONS)),
        *base_cards(rules),
    ]


def _attack(rules: CoreRules, maneuver: CoreManeuver, me: Fighter | None) -> Card:
    damage = "weapon" + (f" {maneuver.damage.signed}" if maneuver.damage else "")
    stats = [
        Stat("Roll", str(play.attack_pool(me)) if me else "attack"),
        Stat("Meet", "parry" + (f" {signed(maneuver.modifier)}" if maneuver.modifier else "")),
        Stat("Damage", str(play.damage_pool(me, maneuver)) if me else damage),
    ]
    bonus = say("Add *{}* to your roll if you are armed.", rules.combat.against_bare_hands)
    facts = [Fact("To hit", words.effect(maneuver)), Fact("Against bare hands", bonus), *own_words(maneuver)]
    mine = pools_by_wound(me, play.attack_pool) if me else whole_dice(rules, (4, 7, 10))
    theirs = near(rules, play.attack_pool(me), (-3, -1, 1, 3)) if me else whole_dice(rules, (4, 6, 8, 10))
    grid = odds_grid("You / parry", mine, theirs, lambda a, b: success(a, maneuver.modifier, b), label_width=2.7)
    return Card(
        "Attack", maneuver.name, [Lead(maneuver.picture, stats), Facts(facts)], odds_foot(rules, grid, "to hit", me)
    )


def _full_parry(rules: CoreRules, maneuver: CoreManeuver, me: Fighter | None) -> Card:
    weapon = rules.weapons["lightsaber"]
    stats = [
        Stat("Roll", str(play.parry_pool(me, full=True)) if me else "parry"),
        Stat("Add", str(rules.difficulty(weapon.difficulty or 0))),
        Stat("Damage", "none"),
    ]
    against = say("Their weapon’s difficulty. The number and the odds here are for a {}.", weapon.name)
    facts = [Fact("To hold", words.effect(maneuver)), Fact("What you add", against), *own_words(maneuver)]
    mine = pools_by_wound(me, lambda each: play.parry_pool(each, full=True)) if me else whole_dice(rules, (3, 5, 7))
    theirs = whole_dice(rules, (8, 10, 12, 14))
    grid = odds_grid("You / attack", mine, theirs, lambda a, b: full_parry_holds(rules, a, b), label_width=2.7)
    blocks = [Lead(maneuver.picture, stats), Facts(facts)]
    return Card("Defense", maneuver.name, blocks, odds_foot(rules, grid, "to hold", me), color="#1b7046")
