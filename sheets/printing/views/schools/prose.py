"""`schools` in the book: its rules in running prose, and the figures that a chapter's tags can ask for."""

from sheets.printing.blocks import Block, Fact, Prose, Steps
from sheets.printing.views.d6 import words as d6
from sheets.printing.views.d6.prose import Figures, power_topic, told, topic
from sheets.printing.views.schools import words
from sheets.printing.views.schools.reference import schools_table
from sheets.systems.schools.schema import SchoolsRules, Technique

FIGURES: Figures = {"table": {"reach": lambda rules: [words.reach_table(rules)], "schools": schools_table}}


def how_it_plays(rules: SchoolsRules) -> list[Block]:
    techniques = told(
        Fact(_with_initiative(rules, each), words.effect(rules, each)) for each in rules.maneuvers.values()
    )
    steps = Steps(words.round_steps(rules))
    return [
        topic("The round", "Timing is all: a defense counts only if it comes in time.", steps, *told(words.too_late())),
        topic(
            "Range",
            "Each class of weapon has a range at which it is quickest. This is added to an attack’s initiative.",
            words.reach_table(rules),
            Prose(words.classes(rules)),
        ),
        topic("Techniques", "You choose one attack and one defense in a round, and may feint as well.", *techniques),
        power_topic(rules, d6.power(rules, 2)),
        topic("Training", "Where you learned to fight decides what you do well.", *told(words.school_rules(rules))),
        *schools_table(rules),
    ]


def _with_initiative(rules: SchoolsRules, technique: Technique) -> str:
    bonus = words.initiative(rules, technique)
    return f"{technique.name} (initiative {bonus})" if bonus[0] in "+−" else technique.name
