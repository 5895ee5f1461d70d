"""Maneuvers that one duelist can never land, even on the feeblest foe."""

from sheets.engine.dice import Dice
from sheets.loading.nodes import Node
from sheets.loading.problems import Report
from sheets.rules.catalog import ATTRIBUTES
from sheets.rules.character import Character
from sheets.rules.d6 import D6Rules, Maneuver
from sheets.rules.duelist import Duelist
from sheets.rules.fighter import Fighter
from sheets.rules.sparring import sparring
from sheets.rules.system import Setting, Unplayable
from sheets.rules.text import series
from sheets.systems import system


def check_reach(character: Character, node: Node, rules: D6Rules, report: Report) -> None:
    me = Fighter.fresh(Duelist.ready(character, rules))
    feeble = sparring(rules, Dice(1), scores=tuple((name, Dice(1)) for name in (*ATTRIBUTES, "control", "sense")))
    names = [each.name for each in rules.maneuvers.values() if _hopeless(each, me, feeble._replace(first_hit=True))]
    if names and "cannot-land" not in rules.silence:
        message = f"under {rules.name}, {character.name} can never land {series(names, 'or')}"
        hint = "The pool is too small for it, unless a Force Point is spent."
        report.add("note", "cannot-land", node.at("name").start, message, hint)


def _hopeless(maneuver: Maneuver, me: Fighter, foe: Fighter) -> bool:
    game = system(me.rules.system)
    assert game.maneuver_odds
    try:
        ways: list[str | None] = [*game.variants(maneuver)] or [None]
        return not any(game.maneuver_odds(maneuver, me, foe, Setting(way)).success for way in ways)
    except Unplayable:  # not for this duelist at all, which their sheet says
        return False
