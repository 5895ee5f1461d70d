"""The chapters that come from the data alone."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from sheets.d6.character import Character, SkillName
from sheets.d6.duel import Duel
from sheets.d6.duelist import Duelist
from sheets.d6.rules import D6Rules
from sheets.d6.standard_fighter import USUAL_SKILL, standard_fighter
from sheets.d6.tactics import BOLD, CAUTIOUS
from sheets.documents import makers
from sheets.documents.book.model import Chapter, Hand
from sheets.documents.book.tags import card_anchor
from sheets.documents.changes.compare import Changes, changes_of
from sheets.documents.changes.words import changes_blocks, new_cards
from sheets.documents.outcomes import comparison_page
from sheets.documents.story import story_blocks
from sheets.files.rulesets import LoadedRules
from sheets.games import duel_game_of, game_of
from sheets.pages import prose
from sheets.pages.blocks import Block, Cell, Fact, Facts, Prose, Section, Table
from sheets.pages.cells import left, name, row
from sheets.pages.model import Page, with_notes
from sheets.pages.tables import base_tables
from sheets.rules.ruleset import RuleSet
from sheets.rules.scores import ATTRIBUTES, FORCE_SKILLS
from sheets.rules.text import capitalize, join, say

_EXAMPLE_ROUNDS = range(3, 5)


def part(title: str, blocks: Sequence[Block], subtitle: str = "") -> Page:
    return Page(title, subtitle, "", blocks)


def footing(rules: RuleSet) -> str:
    wild = f" · {rules.switches.wild_die.label}" if isinstance(rules, D6Rules) else ""
    return f"{rules.name[:40]} · rules {rules.stamp}{wild}"


def _chapter(title: str, anchor: str, rules: RuleSet, parts: Sequence[Page], summary: str = "") -> Chapter:
    return Chapter(title, anchor, [with_notes(each, rules) for each in parts], summary, footing(rules))


def base_chapters(sets: Sequence[D6Rules]) -> list[Chapter]:
    """Print the base rules once, and again for any rule set whose base rules differ."""
    distinct: list[tuple[list[Block], D6Rules]] = []
    for rules in sets:
        if (blocks := prose.base_rules(rules)) not in [each for each, _ in distinct]:
            distinct.append((blocks, rules))
    return [
        _chapter(
            f"Base Rules: {rules.name}" if len(distinct) > 1 else "The Base Rules",
            f"base--{rules.id}",
            rules,
            [part("How it plays", blocks), *base_tables(rules)],
            "Dice, wounds and points.",
        )
        for blocks, rules in distinct
    ]


def rules_chapter(rules: RuleSet, roster: Sequence[Character]) -> Chapter:
    anchors = {title: card_anchor(rules, key) for key, title in rules.carded.items()}
    deck = [
        replace(card, anchor=anchors.pop(card.title))
        for card in makers.deck(rules).cards
        if not card.for_gm and card.title in anchors
    ]
    schools = [card for card in deck if card.tag == "School"]
    others = [card for card in deck if card not in schools]
    parts = [part("How it plays", game_of(rules).how_it_plays(rules))]
    parts.append(part("The maneuvers" if isinstance(rules, D6Rules) else "The Jedi", [Hand(others)]))
    parts += [part("The schools", [Hand(schools)])] if schools else []
    odds = makers.tables(rules).pages
    if isinstance(rules, D6Rules):
        parts.append(part("A duel, played out", _example(rules, roster)))
        odds = odds[len(base_tables(rules)) :]
    return _chapter(rules.name, f"rules--{rules.id}", rules, [*parts, *odds], rules.summary)


def _example(rules: D6Rules, roster: Sequence[Character]) -> list[Block]:
    """Narrate the two best-matched of the roster, with no points, from the first seed that makes a good story."""
    duelists = (
        [Duelist.ready(each, rules) for each in roster]
        if len(roster) > 1
        else [replace(standard_fighter(rules, USUAL_SKILL, True).duelist, name=each) for each in ("Blue", "Red")]
    )
    duelists.sort(key=lambda each: (not each.power_up, -each.code(each.weapon.skill).in_pips))
    pairs = pairwise(duelists[:4])
    pair = min(
        pairs,
        key=lambda both: abs(both[0].code(both[0].weapon.skill).in_pips - both[1].code(both[1].weapon.skill).in_pips),
    )
    duel = Duel.between(duel_game_of(rules).system, *pair, (BOLD, CAUTIOUS))
    a, b = (each._replace(force_points=0, character_points=0) for each in (duel.a, duel.b))
    duel = Duel(duel.system, a, b)
    seed = next((n for n in range(1, 200) if len(duel.story(n, _EXAMPLE_ROUNDS.stop).rounds) in _EXAMPLE_ROUNDS), 1)
    return [
        Prose("The engine played this duel with real dice, and with no points for either side."),
        *story_blocks(duel, seed),
    ]


def changes_chapter(sets: Sequence[LoadedRules]) -> list[Chapter]:
    found = [each for each in map(changes_of, sets) if each]
    parts = [part(_from_to(each.parent.name, each.rules.name), [*changes_blocks(each), *_new(each)]) for each in found]
    return (
        [Chapter("What We Changed", "changes", parts, "Old beside new, and what each does to a duel.")] if parts else []
    )


def _new(changes: Changes) -> list[Block]:
    names = {name.casefold() for name in new_cards(changes)}
    cards = [card for card in makers.deck(changes.rules).cards if not card.for_gm and card.title.casefold() in names]
    return [Hand(cards)] if cards else []


def _from_to(parent: str, child: str) -> str:
    return f"Added to {child}" if parent == child else f"From {parent} to {child}"


def comparison_chapter(sets: Sequence[D6Rules]) -> list[Chapter]:
    if len(sets) < 2:
        return []
    page = comparison_page(sets)
    return [Chapter(page.title, "comparison", [part("", page.blocks)], str(page.subtitle))]


def rulings_chapter(sets: Sequence[RuleSet]) -> Chapter:
    parts, told = [], set[tuple[str, str]]()
    for rules in sets:
        fresh = [
            (key, rules.ruling(key)) for key in sorted(rules.rulings, key=lambda key: key not in rules.own_rulings)
        ]
        rows = [
            row(
                name(capitalize(key.replace("-", " "))),
                left(text),
                "this table" if key in rules.own_rulings else "duel-sheets",
            )
            for key, text in fresh
            if (key, text) not in told
        ]
        told |= set(fresh)
        parts += (
            [
                part(
                    rules.name,
                    [Table([row(Cell("On", "left"), Cell("Ruling", "left"), "By")], rows, [2.3, 6.5, 1.5], "dense")],
                )
            ]
            if rows
            else []
        )
    summary = "Where the sources are silent. Each is marked † in its rule, and is listed here once."
    return Chapter("Rulings", "rulings", parts, summary)


def roster_chapter(roster: Sequence[Character], rules: D6Rules) -> Chapter:
    return Chapter(
        "The Roster",
        "roster",
        [part("", [_stat_block(each, rules) for each in roster])],
        "Duelists, ready to play.",
        footing(rules),
    )


def _stat_block(who: Character, rules: D6Rules) -> Block:
    duelist, facts = Duelist.ready(who, rules), []
    for attribute in ATTRIBUTES:
        skills = [
            f"{typed} {code}"
            for typed, code in who.skills.items()
            if duelist.attribute_of(SkillName.read(typed).key[0]) == attribute
        ]
        facts.append(
            say(
                "*{} {}*{}",
                attribute.capitalize(),
                duelist.code(attribute),
                f" ({', '.join(skills)})" if skills else "",
            )
        )
    force = [say("*{} {}*", skill.capitalize(), duelist.code(skill)) for skill in FORCE_SKILLS if duelist.has(skill)]
    points = f"Force {who.force.points}, Character {who.character_points}, Dark Side {who.force.dark_side_points}"
    lines = [
        Fact("", who.description),
        Fact("Dice", join(facts, " · ")),
        Fact("The Force", join([*force, ", ".join(rules.powers[each].name for each in who.force.powers)], " · ")),
        Fact(
            "Gear",
            ", ".join([*(each.name for each in who.weapons), *(each.name for each in who.armor), *who.equipment]),
        ),
        Fact("Points", points),
    ]
    about = " · ".join(filter(None, (who.species, who.type, duelist.character.school_name)))
    return Section(
        who.name, [Facts([each for each in lines if each.text], run_in=True)], about, long=len(who.description) > 1500
    )


def credits_chapter(sets: Sequence[RuleSet], authors: str) -> Chapter:
    facts = ([Fact("This book", f"By {authors}.")] if authors else []) + [Fact(each.name, each.credit) for each in sets]
    facts += [
        Fact(
            "Made with",
            "duel-sheets, whose engine worked out every number here from the YAML files attached to this PDF.",
        ),
        Fact("Unofficial", "Fan work, not affiliated with or endorsed by Lucasfilm, Disney or West End Games."),
    ]
    return Chapter("Credits", "credits", [part("", [Facts(facts)])])
