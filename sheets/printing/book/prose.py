"""The rules in running prose. The numbers and the sentences that hold them are the cheat sheets' own."""

from collections.abc import Callable, Iterable
from typing import Any

from sheets.engine.dice import PIPS_PER_DIE
from sheets.printing.blocks import Block, Cell, Columns, Fact, Facts, Prose, Section, Steps, Table
from sheets.printing.views.advantage import words as advantage
from sheets.printing.views.cells import name, row
from sheets.printing.views.cinematic import words as cinematic
from sheets.printing.views.core import words as core
from sheets.printing.views.d6 import sections
from sheets.printing.views.d6 import words as d6
from sheets.printing.views.moves import words as moves
from sheets.printing.views.moves.reference import legal_next, moves_section
from sheets.printing.views.schools import words as schools
from sheets.printing.views.schools.reference import schools_table
from sheets.printing.views.skirmish import parts as skirmish
from sheets.rules.catalog import ATTRIBUTES
from sheets.rules.d6 import D6Rules
from sheets.rules.text import Text, Words, capitalize, join, say
from sheets.systems.advantage.schema import AdvantageRules, Opening, Strike
from sheets.systems.cinematic.rules import CinematicRules
from sheets.systems.core.schema import CoreRules
from sheets.systems.moves.schema import MovesRules
from sheets.systems.schools.schema import SchoolsRules
from sheets.systems.skirmish.schema import SkirmishRules


def _told(facts: Iterable[Fact]) -> list[Prose]:
    return [Prose(join([say("*{}.*", fact.label) if fact.label else "", fact.text])) for fact in facts]


def _topic(title: str, opening: Words, *blocks: Block) -> Section:
    return Section(title, [Prose(opening), *blocks], long=len(blocks) > 8)


def _power(rules: D6Rules, facts: list[Fact]) -> Section:
    told = _told([*facts, Fact("To raise it", d6.raising_the_power(rules))])
    return _topic(
        "Lightsaber Combat", "This power lets the Force guide a lightsaber, at the price of attention.", *told
    )


def base_rules(rules: D6Rules) -> list[Block]:
    codes = say(
        "A die code such as *3D+2* is three six-sided dice, plus two pips. "
        + ("{} pips are as good as a die when codes are added. " if rules.switches.carry_pips else "{}")
        + "A skill that you lack rolls its attribute, and a specialization that you lack rolls its skill.",
        PIPS_PER_DIE if rules.switches.carry_pips else "",
    )
    harm = say(
        "When a blow lands, the attacker rolls damage and the victim rolls *Strength*, with any armor. A lightsaber is "
        "energy. Wounds and stuns lower neither roll.†(wound-fall) A duelist who is knocked out, or incapacitated or "
        "worse, has lost the duel."
    )
    armor = [
        row(
            name(capitalize(each.name)),
            *(code.signed if code else "–" for code in (each.physical, each.energy, each.dexterity)),
        )
        for each in rules.armor.values()
    ]
    armor_table = Table([row(Cell("Armor", "left"), "Physical", "Energy", "Dex.")], armor, [3.2, 1.3, 1.2, 1], "dense")
    dice = [*d6.dice_facts(rules), Fact("Self-injury", d6.self_injury(rules))]
    return [
        _topic("The dice", codes, *_told(dice)),
        _topic(
            "Difficulties",
            "The GM may name a difficulty in place of a number. The same names say what telekinesis can lift.",
            sections.difficulty_table(rules),
        ),
        _topic("Damage and wounds", harm, sections.wound_table(rules)),
        _topic("Points", "Three kinds of point can turn a duel.", *_told(d6.points_facts(rules))),
        _topic(
            "Weapons and armor",
            "A weapon decides which skills you roll, unless a rule set says otherwise.",
            *_told(d6.skills(rules)),
        ),
        Columns([[sections.weapon_table(rules)], [armor_table]]),
        _topic("Making and raising a character", _creation(rules)),
        _topic(
            "Skills",
            "Each falls under an attribute, and starts from it; an advanced one starts from nothing.",
            Facts(_skills(rules), run_in=True),
        ),
        _topic(
            "Species",
            "The least and the most that a starting character may have. Any other species has no limits.",
            _species(rules),
        ),
    ]


def _creation(rules: D6Rules) -> Text:
    made = rules.creation
    return say(
        "A beginner has *{}* of attributes, less *{}* for each Force skill; and then *{}* of skills, "
        "at most *{}* on one. "
        "One skill die buys *{}* specializations, at *{}*. A pip costs as many Character Points as the code has dice: "
        "divided by *{}* and rounded up for a specialization, and times *{}* for an attribute.",
        *(made.attribute_dice, made.force_skill_cost, made.skill_dice, made.most_on_one_skill),
        *(made.specializations_for_a_die, made.specialization_bonus.signed),
        *(made.specialization_cost_divided_by, made.attribute_cost_times),
    )


def _skills(rules: D6Rules) -> list[Fact]:
    def under(attribute: str) -> str:
        skills = ((key, each) for key, each in sorted(rules.skills.items()) if each.attribute == attribute)
        return ", ".join(rules.skill_name(key) + " (advanced)" * each.advanced for key, each in skills)

    return [Fact(attribute, under(attribute)) for attribute in ATTRIBUTES]


def _species(rules: D6Rules) -> Table:
    rows = [
        row(name(each.name), *(f"{it.least}/{it.most}" if (it := each.limits.get(key)) else "–" for key in ATTRIBUTES))
        for each in rules.species.values()
    ]
    return Table([row("", *(key[:3] for key in ATTRIBUTES))], rows, [1.2] + [1] * len(ATTRIBUTES), "dense")


def _core(rules: CoreRules) -> list[Block]:
    choices = _told(Fact(each.name, core.effect(each)) for each in rules.maneuvers.values())
    return [
        _topic(
            "The round",
            "The quicker duelist strikes first, and one good blow is usually enough.",
            Steps(core.round_steps(rules)),
        ),
        _topic(
            "Your choices", "A parry roll takes the place of the weapon’s difficulty, even when it is lower.", *choices
        ),
        _power(rules, d6.power(rules, 2)),
    ]


def _moves(rules: MovesRules) -> list[Block]:
    limits = _told(moves.limits(rules) + moves.dead_end_facts(rules))
    return [
        _topic(
            "The round",
            "Both duelists choose a move and swing at once. A harder move asks for more, and pays more.",
            Steps(moves.round_steps(rules)),
        ),
        _topic(
            "Attack and guard",
            "Parrying is taken for granted, and becomes a fixed number: your guard.",
            *_told(moves.numbers(rules)),
        ),
        _power(rules, moves.power(rules)),
        _topic("Limits", "A move leaves its maker, and often its victim, badly placed for certain others.", *limits),
        moves_section(rules),
        *legal_next(rules),
    ]


def _advantage(rules: AdvantageRules) -> list[Block]:
    hits = _told(Fact(each.name, advantage.damage(rules, each)) for each in rules.of_kind(Strike))
    openings = _told(Fact(each.name, advantage.opening(rules, each)) for each in rules.of_kind(Opening))
    return [
        _topic(
            "The round",
            "Few attacks hit. Most only win or lose ground, which is kept on one track: the Advantage.",
            Steps(advantage.round_steps(rules)),
        ),
        _topic("The chart", advantage.chart_note(rules), advantage.chart(rules)),
        _topic("A hit", "Control both drives a lightsaber home and turns it aside.", *hits),
        _topic("Openings", advantage.openings(rules), *openings),
        _topic("Two against one", "There are two ways to run it.", *_told(advantage.two_against_one(rules))),
    ]


def _cinematic(rules: CinematicRules) -> list[Block]:
    steps = Steps(cinematic.round_steps(rules))
    return [
        _topic(
            "The round",
            "One duelist sets the pace, and keeps it for as long as the initiative holds.",
            steps,
            cinematic.ladder(rules),
        ),
        _topic(
            "Maneuvers",
            "A maneuver takes the place of a strike. Each has a card, whose steps are taken in order; "
            "a failed step ends it, unless the card says what follows.",
        ),
        _power(rules, d6.power(rules, 1)),
        _topic("Style", "Flair earns dice. These are examples.", *cinematic.style(rules)),
    ]


def _schools(rules: SchoolsRules) -> list[Block]:
    techniques = _told(
        Fact(_with_initiative(rules, each), schools.effect(rules, each)) for each in rules.maneuvers.values()
    )
    steps = Steps(schools.round_steps(rules))
    return [
        _topic(
            "The round", "Timing is all: a defense counts only if it comes in time.", steps, *_told(schools.too_late())
        ),
        _topic(
            "Range",
            "Each class of weapon has a range at which it is quickest. This is added to an attack’s initiative.",
            schools.reach_table(rules),
            Prose(schools.classes(rules)),
        ),
        _topic("Techniques", "You choose one attack and one defense in a round, and may feint as well.", *techniques),
        _power(rules, d6.power(rules, 2)),
        _topic("Training", "Where you learned to fight decides what you do well.", *_told(schools.school_rules(rules))),
        *schools_table(rules),
    ]


def _with_initiative(rules: SchoolsRules, technique: Any) -> str:
    bonus = schools.initiative(rules, technique)
    return f"{technique.name} (initiative {bonus})" if bonus[0] in "+−" else str(technique.name)


def _skirmish(rules: SkirmishRules) -> list[Block]:
    shot = say(
        "The shooter rolls to hit, as your own game says. If the shot hits, roll the Jedi’s *Skill* die. "
        "A Jedi with a *Done* marker can deflect, but cannot reflect."
    )
    powers = _told(skirmish.powers(rules))
    return [
        _topic("Shooting at a Jedi", shot, skirmish.scene_row(rules)),
        _topic("Close combat", skirmish.attacks_rule(rules), skirmish.attacks_strip(rules, 5, 14)),
        *([_topic("Powers", "These are switched on.", *powers)] if powers else []),
    ]


HOW_IT_PLAYS: dict[str, Callable[[Any], list[Block]]] = {
    "core": _core,
    "moves": _moves,
    "advantage": _advantage,
    "cinematic": _cinematic,
    "schools": _schools,
    "skirmish": _skirmish,
}
