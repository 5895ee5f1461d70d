from functools import partial

from sheets.engine.pool import Pool
from sheets.printing.blocks import Block, Cell, Fact, Facts, Lead, Prose, Stat, Table
from sheets.printing.documents import Card
from sheets.printing.views.cells import left, row
from sheets.printing.views.d6.cards import base_cards, gm_card, power_card, round_card, sparring_foot
from sheets.printing.views.d6.words import own_words, power
from sheets.printing.views.schools import words
from sheets.rules.fighter import Fighter
from sheets.rules.text import Words, capitalize, say
from sheets.systems.schools import pools
from sheets.systems.schools.odds import chance_of, shot_parried
from sheets.systems.schools.schema import (
    Attack,
    Defense,
    Disarm,
    Dodge,
    Feint,
    ProjectileParry,
    SchoolsRules,
    Technique,
)
from sheets.systems.schools.school import School
from sheets.systems.schools.training import Lesson, chosen_school, lessons_of, training, why_no_projectile_parry


def cards(rules: SchoolsRules, me: Fighter | None) -> list[Card]:
    return [
        *(_technique(rules, each, me) for each in rules.maneuvers.values()),
        round_card(words.round_steps(rules)),
        gm_card("Range and Timing", words.reach_table(rules), Facts(words.too_late(), run_in=True)),
        *(
            school_card(rules, each)
            for each in rules.schools_in_order.values()
            if not me or each is chosen_school(me.duelist)
        ),
        gm_card("Schools", Facts(words.school_rules(rules))),
        power_card(rules, me, power(rules, pools.ROUND_ACTIONS)),
        *base_cards(rules),
    ]


def own_pool(me: Fighter, technique: Technique) -> Pool:
    if isinstance(technique, Attack):
        return pools.attack_pool(me, technique)
    if isinstance(technique, Defense):
        return pools.defense_pool(me, technique)
    return pools.feint_pool(me, technique) if isinstance(technique, Feint) else pools.projectile_pool(me)


def why_not(me: Fighter, technique: Technique) -> str:
    if technique in training(me.duelist).lessons:
        return ""
    return why_no_projectile_parry(me.duelist) if isinstance(technique, ProjectileParry) else "not taught"


def _technique(rules: SchoolsRules, technique: Technique, me: Fighter | None) -> Card:
    attacks, barred = isinstance(technique, Attack), why_not(me, technique) if me else ""
    skill = "dodge" if isinstance(technique, Dodge) else "con" if isinstance(technique, Feint) else "blade"
    damage: Words = "none"
    if isinstance(technique, Attack) and not isinstance(technique, Disarm):
        damage = str(pools.damage_pool(me, technique)) if me else "weapon"
    stats = [
        Stat("Roll", str(own_pool(me, technique)) if me and not barred else skill),
        Stat("Init.", words.initiative(rules, technique)),
        Stat("Damage", damage),
    ]
    foot: list[Block] = [Prose(say("*Not for {}:* {}.", me, barred))]
    if not barred:
        chance = partial(shot_parried if isinstance(technique, ProjectileParry) and not me else chance_of, technique)
        what = "at close" if me or not isinstance(technique, ProjectileParry) else "after the penalty"
        foot = sparring_foot(rules, me, own_pool(me, technique) if me else None, chance, what)
    facts = Facts([Fact("", words.effect(rules, technique)), *own_words(technique)], run_in=True)
    kind, color = (
        ("Attack", "#1a5c96")
        if attacks
        else ("Trick", "#965a00")
        if isinstance(technique, Feint)
        else ("Defense", "#1b7046")
    )
    return Card(kind, technique.name, [Lead(technique.picture, stats), facts], foot, color=color)


def lesson_cell(lesson: Lesson | None) -> Cell:
    if lesson is None:
        return Cell("–", "faint")
    if lesson.taught:
        return Cell(lesson.taught.signed, "strong", shade=min(2 + lesson.taught.in_pips, 10))
    return Cell("lent" if lesson.borrowed_from else "yes")


def school_card(rules: SchoolsRules, school: School) -> Card:
    lessons = lessons_of(rules, school)
    cells = [
        (left(each.name), lesson_cell(lessons.get(each)))
        for each in rules.maneuvers.values()
        if not isinstance(each, ProjectileParry)
    ]
    half = -(-len(cells) // 2)
    rows = [row(*cells[n], *(cells[n + half] if n + half < len(cells) else ("", ""))) for n in range(half)]
    facts = [
        Fact("Skill", rules.skill_name(school.skill)),
        Fact("Weapons", ", ".join(school.weapons)),
        Fact("Projectiles", words.projectiles(school)),
        Fact("Borrows from", words.names(rules, school.related)),
        Fact("Rivals", words.names(rules, school.rivals)),
    ]
    blocks = [
        *([Prose(say("*{}*", school.character))] if school.character else []),
        Table([], rows, [1.15, 1, 1.15, 1], "spaced"),
        Facts([fact for fact in facts if fact.text], run_in=True),
        *([Prose(school.history)] if school.history else []),
    ]
    foot = [Prose(f"A school by {school.by}", small=True)] if school.by else []
    return Card(capitalize(school.title) or "School", school.name, blocks, foot, "School", school.color, secret=False)
