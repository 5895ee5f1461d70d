"""`core` in the book: its rules in running prose, and the figures that a chapter's tags can ask for."""

from sheets.printing.blocks import Block, Fact, Steps
from sheets.printing.views.core import words
from sheets.printing.views.d6 import words as d6
from sheets.printing.views.d6.prose import Figures, power_topic, told, topic
from sheets.systems.core.schema import CoreRules

FIGURES: Figures = {}


def how_it_plays(rules: CoreRules) -> list[Block]:
    choices = told(Fact(each.name, words.effect(each)) for each in rules.maneuvers.values())
    return [
        topic(
            "The round",
            "The quicker duelist strikes first, and one good blow is usually enough.",
            Steps(words.round_steps(rules)),
        ),
        topic(
            "Your choices", "A parry roll takes the place of the weapon’s difficulty, even when it is lower.", *choices
        ),
        power_topic(rules, d6.power(rules, 2)),
    ]
