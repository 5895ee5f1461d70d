"""Each document, put together from its game's pages and the shared ones."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from sheets.d6.duelist import Duelist
from sheets.d6.fighter import Fighter
from sheets.d6.outlook import outlook
from sheets.d6.rules import D6Rules
from sheets.d6.shots import preferred_gun
from sheets.d6.standard_fighter import USUAL_SKILL, standard_fighter
from sheets.documents.arms import shooter_sections
from sheets.documents.blank import blank_page
from sheets.documents.fight_sheet import fight_pages, squads
from sheets.documents.hands import HAND_COLORS, hand_of
from sheets.documents.matchup import matchup_pages, player_page
from sheets.documents.outcomes import comparison_page, outcomes_page
from sheets.documents.powers import power_cards, power_list
from sheets.documents.roster import character_card, roster_page
from sheets.documents.sheet import sheet_page
from sheets.documents.sheet_back import back_page, has_a_back
from sheets.documents.story import story_page
from sheets.documents.subject import Subject
from sheets.files.library import id_of
from sheets.games import duel_game_of, game_of, unit_game_of
from sheets.pages.blocks import Prose
from sheets.pages.model import Card, Document, Page, citations, own_rulings, with_notes
from sheets.pages.shots import redirect_facts, shot_cards, shot_facts, shots_page
from sheets.problems import UsageError
from sheets.rules.ruleset import RuleSet
from sheets.rules.schema import choose, plain_slug, slug
from sheets.rules.text import join, say


def document(
    name: str,
    title: str,
    rules: RuleSet,
    pages: Sequence[Page] = (),
    cards: Sequence[Card] = (),
    owner: str = "",
    file: str = "",
) -> Document:
    """`name` is that of its template, and of its file unless another is given."""
    return Document(
        f"{name}.html",
        f"{title} · {rules.name}",
        rules.name,
        rules.stamp,
        rules.switches.wild_die.label if isinstance(rules, D6Rules) else "",
        owner,
        [with_notes(page, rules) for page in pages],
        [with_notes(card, rules) for card in cards],
        file=file or name,
    )


def deck(rules: RuleSet, duelist: Duelist | None = None) -> Document:
    game, owner = game_of(rules), duelist.name if duelist else ""
    hand = [replace(card, owner=owner) for card in game.cards(rules, Fighter.fresh(duelist) if duelist else None)]
    if isinstance(rules, D6Rules) and not duelist:
        hand += shot_cards(rules, duel_game_of(rules).system)
    made = document("cards", f"Cards for {owner}" if owner else "Cards", rules, cards=hand, owner=owner)
    return replace(made, card_size=game.card_size)


def cards(subject: Subject) -> Document:
    made = deck(subject.rules, subject.duelists[0] if subject.characters else None)
    return _chosen(subject, replace(made, file=f"cards-{subject.ids}" if subject.characters else "cards"))


def _chosen(subject: Subject, made: Document) -> Document:
    if (only := subject.request.only) is None:
        return made
    titles = {slug(card.title): card.title for card in made.cards} | subject.rules.carded
    known = {name: [card for card in made.cards if card.title == title] for name, title in titles.items()}
    known |= {who: [card for card in made.cards if card.for_gm == (who == "gm")] for who in ("gm", "players")}
    known = {name: found for name, found in known.items() if found}
    chosen = [card for name in only.split(",") for card in known[choose(name, "card", known)]]
    return replace(made, cards=chosen, file=f"{made.file}-chosen")


def sheet(subject: Subject) -> Document:
    """Make a character's or a unit's sheet; or for nobody, a blank one."""
    if subject.characters:
        (name, character, portrait), rules = subject.characters[0], subject.d6
        me = Fighter.fresh(subject.duelists[0])
        game, gun = duel_game_of(rules), preferred_gun(me)
        page = sheet_page(me, shooter_sections(game.system, me, gun) if gun else game.sheet(rules, me), portrait)
        back = [back_page(me)] if subject.request.back or has_a_back(character) else []
        made = document("sheet", character.name, rules, [page, *back], owner=character.name)
    elif subject.request.characters:
        name, page = subject.unit, unit_game_of(subject.rules).sheet(subject.rules, subject.unit)
        made = document("sheet", page.title, subject.rules, [page])
    else:
        sections = duel_game_of(subject.d6).sheet(subject.d6, standard_fighter(subject.d6, USUAL_SKILL, power=True))
        name, made = "blank", document("sheet", "Duelist sheet", subject.rules, [blank_page(sections)])
    fillable = subject.request.fillable
    return replace(made, fillable=fillable, file=f"sheets/{name}-fillable" if fillable else f"sheets/{name}")


def roster(subject: Subject) -> Document:
    rules, party = subject.d6, [Fighter.fresh(each) for each in subject.duelists]
    measures, title = partial(duel_game_of(rules).glance, rules), subject.request.title
    own = plain_slug(title or "")[:60] or (subject.short_ids if subject.request.characters else "")
    file = f"roster-{own}" if own else "roster"
    if subject.request.cards:
        return document(
            "cards",
            "Character cards",
            rules,
            cards=[character_card(me, measures) for me in party],
            file=f"{file}-cards",
        )
    return document("roster", title or "Roster", rules, [roster_page(party, measures, title or "The Party")], file=file)


def reference(rules: RuleSet) -> Document:
    *pages, last = game_of(rules).reference(rules)
    # A group's ruling that is attached to nothing would otherwise be printed nowhere.
    cited = set(citations([*pages, last]))
    own = [name for name in rules.own_rulings if name not in cited]
    if own:
        last = replace(last, blocks=[*last.blocks, own_rulings(rules, own)])
    return document("reference", "Quick reference", rules, [*pages, last])


def tables(rules: RuleSet) -> Document:
    pages = game_of(rules).tables(rules)
    if isinstance(rules, D6Rules):
        pages += [shots_page(rules, duel_game_of(rules).system), outcomes_page(rules)]
    return document("tables", "Odds tables", rules, pages)


def aids(rules: RuleSet) -> Document:
    return document("aids", "Mats and tokens", rules, game_of(rules).aids(rules))


def screen(rules: RuleSet) -> Document:
    pages = game_of(rules).screen(rules)
    if isinstance(rules, D6Rules):
        facts = [*shot_facts(rules, duel_game_of(rules).system), *redirect_facts()]
        shots = Prose(join(say("*{}.* {}", each.label, each.text) for each in facts))
        pages[-1] = replace(pages[-1], blocks=[*pages[-1].blocks[:-1], shots, pages[-1].blocks[-1]])
    return replace(document("screen", "GM screen", rules, pages), landscape=True)


def balance(subject: Subject) -> Document:
    """This stands apart from the other tables, because it takes tens of thousands of duels."""
    rules, pages = subject.rules, game_of(subject.rules).balance
    if not pages:
        raise UsageError(
            f"`{rules.id}` has no schools to balance",
            f"Add --rules {id_of(subject.loader.rules_file_with('schools'))}.",
        )
    return document("tables", "The schools in the balance", rules, pages(rules), file="balance")


def comparison(subject: Subject) -> Document:
    sets = subject.loader.d6_rule_sets(subject.d6)
    subject.loader.report.stop_if_failed()
    stamps = " ".join(each.stamp for each in sets)
    wild = " / ".join(dict.fromkeys(each.switches.wild_die.label for each in sets))
    return Document(
        "tables.html",
        "The rule sets compared",
        "Side by side",
        stamps,
        wild,
        pages=[comparison_page(sets)],
        file="../compare",
    )


def matchup(subject: Subject) -> Document:
    rules, duel, file = subject.d6, subject.duel, f"matchup-{subject.ids}"
    if subject.request.player:
        pages, file = (
            [player_page(duel.system, duel.a, str(duel.b), duel_game_of(rules).sheet(rules, duel.a))],
            f"{file}-player",
        )
    else:
        pages = matchup_pages(duel, outlook(duel, subject.odds_of))
    return document("matchup", pages[0].title, rules, pages, file=file)


def kit(subject: Subject) -> Document:
    rules, player = subject.rules, subject.request.player
    if not isinstance(rules, D6Rules) and not subject.request.characters:
        game = game_of(rules)
        return replace(
            document("kit", "Tonight’s battle", rules, [*game.reference(rules), *game.aids(rules)]), annex=deck(rules)
        )
    if subject.request.split:
        sheet = fight(subject)
        pages = [*reference(rules).pages, *sheet.pages, *aids(rules).pages]
        made = replace(sheet, template="kit.html", file=sheet.file.replace("fight", "kit", 1), pages=pages)
        cast = [each for each, *_ in squads(subject.fight.fighters)]
        cards = [
            card
            for me in cast
            if not preferred_gun(me)
            for card in hand_of(me, None, HAND_COLORS[me not in subject.fight.sides[0]])
        ]
        cards += shot_cards(rules, subject.fight.system) if isinstance(rules, D6Rules) else []
        return (
            replace(made, annex=document("cards", "Cards for the fight", rules, cards=cards))
            if subject.request.cards
            else made
        )
    pairing = matchup(subject)
    made = replace(
        pairing,
        template="kit.html",
        title=f"Tonight’s duel: {pairing.title}",
        file=pairing.file.replace("matchup", "kit", 1),
        pages=[*reference(rules).pages, *pairing.pages, *aids(rules).pages],
    )
    if not subject.request.cards:
        return made
    a, b = subject.duel.a, subject.duel.b
    hands = (
        hand_of(a, None, HAND_COLORS[0]) if player else hand_of(a, b, HAND_COLORS[0]) + hand_of(b, a, HAND_COLORS[1])
    )
    return replace(made, annex=document("cards", f"Cards for {pairing.pages[0].title}", rules, cards=hands))


def story(subject: Subject) -> Document:
    page = story_page(subject.duel, subject.seed)
    return document("duel", page.title, subject.rules, [page], file=f"duel-{subject.ids}-{subject.seed}")


def fight(subject: Subject) -> Document:
    pages = fight_pages(subject.fight, subject.fight_odds)
    return document("matchup", "Fight sheet", subject.rules, pages, file=f"fight-{subject.short_ids}")


def powers(subject: Subject) -> Document:
    rules, me = subject.d6, Fighter.fresh(subject.duelists[0]) if subject.characters else None
    if me and not me.duelist.character.force.powers:
        raise UsageError(f"{me} has no Force powers", "List them under `force:`, or name nobody to print them all.")
    file, owner = f"powers-{subject.ids}" if me else "powers", str(me or "")
    if not subject.request.cards:
        return document("tables", "Force powers", rules, [power_list(rules, me)], owner=owner, file=f"{file}-list")
    return _chosen(
        subject, document("cards", "Force powers", rules, cards=power_cards(rules, me), owner=owner, file=file)
    )
