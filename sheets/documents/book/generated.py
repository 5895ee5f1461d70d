"""The chapters that come from the data alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from sheets.d6.character import Character, SkillName
from sheets.d6.duel import Duel
from sheets.d6.duelist import Duelist
from sheets.d6.rules import D6Rules
from sheets.d6.standard_fighter import USUAL_SKILL, standard_fighter
from sheets.d6.tactics import BOLD, CAUTIOUS
from sheets.documents import makers
from sheets.documents.book.examples import base_examples
from sheets.documents.book.model import Aside, Chapter, Hand
from sheets.documents.book.tags import card_anchor
from sheets.documents.changes.compare import Changes, changes_of
from sheets.documents.changes.sentences import changes_blocks
from sheets.documents.changes.words import has_a_new_card, new_cards
from sheets.documents.outcomes import comparison_page
from sheets.documents.powers import power_card, power_entry
from sheets.documents.story import MAX_ROUNDS, closing
from sheets.engine.progress import in_pieces
from sheets.files.rulesets import LoadedRules
from sheets.games import duel_game_of, game_of
from sheets.pages import prose
from sheets.pages.blocks import Block, Columns, Fact, Facts, Prose, Section
from sheets.pages.example import in_prose, worked_round
from sheets.pages.model import Page, with_notes
from sheets.pages.shots import SHOTS_TITLE, fight_facts, power_facts, redirect_facts, shot_facts
from sheets.pages.tables import base_tables
from sheets.rules.ruleset import RuleSet
from sheets.rules.schema import slug
from sheets.rules.scores import ATTRIBUTES, FORCE_SKILLS
from sheets.rules.text import join, say, series

_EXAMPLE_ROUNDS = range(3, 5)


def part(title: str, blocks: Sequence[Block], subtitle: str = "") -> Page:
    return Page(title, subtitle, "", blocks)


def footing(rules: RuleSet) -> str:
    wild = f" · {rules.switches.wild_die.label}" if isinstance(rules, D6Rules) else ""
    return f"{rules.name[:40]} · rules {rules.stamp}{wild}"


def _chapter(title: str, anchor: str, rules: RuleSet, parts: Sequence[Page], summary: str = "") -> Chapter:
    return Chapter(title, anchor, [with_notes(each, rules) for each in parts], summary, footing(rules))


def _distinct_bases(sets: Sequence[D6Rules]) -> list[D6Rules]:
    """Return the first rule set, and any other whose base rules differ."""
    seen = [prose.base_rules(each, in_general=True) for each in sets]
    return [rules for index, rules in enumerate(sets) if seen[index] not in seen[:index]]


def base_chapters(sets: Sequence[D6Rules]) -> list[Chapter]:
    distinct, without = _distinct_bases(sets), [each.name for each in sets if not each.arms_beat_hands]
    mixed = 0 < len(without) < len(sets)
    but = {"Weapons and armor": Prose(f"A weapon gains nothing against bare hands under {series(without, 'or')}.")}
    chapters, told = [], list[Block]()
    for rules in distinct:
        blocks = [each for each in _base_blocks(rules, mixed) if each not in told]
        title, about = "The Base Rules", "How dice are rolled, what a blow does, and what points can buy."
        if told:
            title, about = f"Base Rules: {rules.name}", f"Only what differs from the base rules of {distinct[0].name}."
        parts = _topics(rules, blocks, {**base_examples(rules), **(but if mixed else {})})
        chapters.append(_chapter(title, f"base--{rules.id}", rules, parts, about))
        told = told or blocks
    return chapters


def _base_blocks(rules: D6Rules, in_general: bool = False) -> list[Block]:
    system = duel_game_of(rules).system
    shots = [*shot_facts(rules, system), *redirect_facts()]
    more = [
        prose.topic("Shots", "Not every foe closes to a blade’s length.", *prose.as_paragraphs(shots)),
        prose.topic(
            "Force powers", "Each power has its own card, with its rolls.", *prose.as_paragraphs(power_facts(rules))
        ),
    ]
    blocks = prose.base_rules(rules, in_general)
    return [*blocks[:4], *more, *blocks[4:]]


def _topics(rules: RuleSet, blocks: Sequence[Block], examples: Mapping[str, Block]) -> list[Page]:
    """Make each section a part of its own, with its example and the group's rulings on it."""
    parts: list[Page] = []
    for block in blocks:
        if isinstance(block, Section):
            own = (each for each in rules.rulings.values() if slug(each.in_ or "") == slug(block.title))
            after = [
                *(Aside("At our table", each.text, "sidebar") for each in own),
                *filter(None, [examples.get(block.title)]),
            ]
            parts.append(part(block.title, [*_unstacked(block.blocks), *after], str(block.aside)))
        else:
            last = parts.pop() if parts else part("", [])
            parts.append(replace(last, blocks=[*last.blocks, *_unstacked([block])]))
    return parts


def _unstacked(blocks: Sequence[Block]) -> list[Block]:
    """What stands side by side on a cheat sheet runs on in the book's own columns."""
    return [
        inner
        for each in blocks
        for inner in ([b for column in each.columns for b in column] if isinstance(each, Columns) else [each])
    ]


def headings(rules: RuleSet) -> list[str]:
    """Return the headings under which a ruling can print."""
    blocks = [*game_of(rules).how_it_plays(rules), *(_base_blocks(rules) if isinstance(rules, D6Rules) else [])]
    return [each.title for each in blocks if isinstance(each, Section)]


def odds_chapters(sets: Sequence[RuleSet]) -> list[Chapter]:
    d6 = [each for each in sets if isinstance(each, D6Rules)]
    chapters, bases = [], _distinct_bases(d6)
    for rules in in_pieces(sets):
        pages = makers.tables(rules).pages
        pages = pages[len(base_tables(rules)) :] if isinstance(rules, D6Rules) and rules not in bases else pages
        pages = [each for each in pages if each.title != SHOTS_TITLE or rules in bases]
        left_out = [f"“{key.replace('-', ' ')}”" for key in rules.own_rulings]
        calls = [each.name for each in rules.entries("maneuvers").values() if each.gm_call]
        gaps = [f"our rulings on {series(left_out)}"] * bool(left_out) + [f"the GM’s call in {series(calls)}"] * bool(
            calls
        )
        summary = (
            f"These tables leave out {', and '.join(gaps)}."
            if gaps
            else "Every figure is worked out from the rules in this book."
        )
        chapters.append(_chapter(f"Odds: {rules.name}", f"odds--{rules.id}", rules, pages, summary))
    return chapters


def powers_chapter(sets: Sequence[D6Rules]) -> list[Chapter]:
    return [
        _chapter(
            "Force Powers",
            "powers",
            rules,
            [part("", [power_entry(rules, key, None) for key in sorted(rules.powers)])],
            "Every power, with its rolls.",
        )
        for rules in sets[:1]
    ]


def rules_chapter(rules: RuleSet, roster: Sequence[Character]) -> Chapter:
    anchors = {title: card_anchor(rules, key) for key, title in rules.carded.items()}
    deck = [
        replace(card, anchor=anchors.pop(card.title))
        for card in makers.deck(rules).cards
        if not card.for_gm and card.title in anchors
    ]
    school_names = {each.name for each in rules.entries("schools").values()}
    schools = [card for card in deck if card.title in school_names and not card.secret]
    others = [card for card in deck if card not in schools]
    blocks, examples = game_of(rules).how_it_plays(rules), dict[str, Block]()
    if isinstance(rules, D6Rules):
        system, first = duel_game_of(rules).system, next(each.title for each in blocks if isinstance(each, Section))
        played = worked_round(rules, system)
        examples[first] = Aside(
            "Example",
            join([f"{played.aside} meet.", *(each.text for each in played.blocks if isinstance(each, Prose))]),
        )
        blocks = [
            *blocks,
            prose.topic(
                "Fights of more than two",
                "A side loses when all of its members are out.",
                *prose.as_paragraphs(fight_facts(rules, system)),
            ),
        ]
    parts = _topics(rules, blocks, examples)
    parts.append(part("The maneuvers" if isinstance(rules, D6Rules) else "The Jedi", [Hand(others)]))
    parts += [part("The schools", [Hand(schools)])] if schools else []
    if isinstance(rules, D6Rules):
        parts.append(part("A duel, played out", _example(rules, roster)))
    return _chapter(rules.name, f"rules--{rules.id}", rules, parts, rules.summary)


def _example(rules: D6Rules, roster: Sequence[Character]) -> list[Block]:
    """Narrate the two best-matched of the roster, with no points, from the first seed that makes a good story."""
    duelists = (
        [Duelist.ready(each, rules) for each in roster]
        if len(roster) > 1
        else [replace(standard_fighter(rules, USUAL_SKILL, True).duelist, name=each) for each in ("Kira", "Vor")]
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
    story = duel.story(seed, MAX_ROUNDS)
    opening = f"{a} presses hard with the {a.weapon.name}, and {b} is wary with the {b.weapon.name}."
    rounds = [Prose(say("*Round {}.* {}", number, in_prose(events))) for number, events in enumerate(story.rounds, 1)]
    return [Prose(opening), *rounds, Prose(say("*{}*", closing(duel, story)))]


def changes_chapter(sets: Sequence[LoadedRules]) -> list[Chapter]:
    found = [each for each in map(changes_of, in_pieces(sets, lambda each: bool(each.parent))) if each]
    parts = [part(_from_to(each), [*changes_blocks(each), *_new(each)]) for each in _told_once(found) if each.each]
    return (
        [Chapter("What We Changed", "changes", parts, "Each change, and what it does at the table.")] if parts else []
    )


def _new(changes: Changes) -> list[Block]:
    names = {name.casefold() for name in new_cards(changes)}
    cards = [card for card in makers.deck(changes.rules).cards if not card.for_gm and card.title.casefold() in names]
    if isinstance(rules := changes.rules, D6Rules):
        powers = (each.path[1] for each in changes.each if each.path[0] == "powers" and has_a_new_card(each))
        cards += (power_card(rules, key, None) for key in powers)
    return [Hand(cards)] if cards else []


def _told_once(found: Sequence[Changes]) -> Iterator[Changes]:
    """A change to the group's base is told under the first rule set alone."""
    told: list[object] = []
    for changes in found:
        yield changes._replace(each=[each for each in changes.each if each.values not in told])
        told += (each.values for each in changes.each)


def _from_to(changes: Changes) -> str:
    parent, child = changes.parent.name, changes.rules.name
    return f"In {child}" if parent == child else f"From {parent} to {child}"


def comparison_chapter(sets: Sequence[D6Rules]) -> list[Chapter]:
    if len(sets) < 2:
        return []
    page = comparison_page(sets)
    return [Chapter(page.title, "comparison", [part("", page.blocks)], str(page.subtitle))]


def rulings_chapter(sets: Sequence[RuleSet]) -> Chapter:
    parts, told = [], set[tuple[str, str]]()
    for rules in sets:
        keys = sorted(rules.rulings, key=lambda key: key not in rules.own_rulings)
        fresh = [key for key in keys if (key, rules.ruling(key)) not in told]
        told |= {(key, rules.ruling(key)) for key in fresh}
        facts = [
            Fact(key.replace("-", " ") + " (this table’s)" * (key in rules.own_rulings), rules.ruling(key))
            for key in fresh
        ]
        parts += [part(rules.name, [Facts(facts, run_in=True)])] if facts else []
    summary = "A † in the rules marks a place where the sources are silent. These are by duel-sheets, unless marked."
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
            "duel-sheets, which worked out every number here from the YAML files attached to this PDF.",
        ),
        Fact("Unofficial", "Fan work, not affiliated with or endorsed by Lucasfilm, Disney or West End Games."),
    ]
    return Chapter("Credits", "credits", [part("", [Facts(facts)])])
