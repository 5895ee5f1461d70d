"""What each document says. Each system has a package here, and they all offer the same few names."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any

from sheets.loading.characters import LoadedCharacter
from sheets.printing.blocks import Fact, Facts, Section
from sheets.printing.documents import Card, Document, Page, citations, with_notes
from sheets.printing.views.d6.blank import blank_page
from sheets.printing.views.d6.matchup import both_tracks, matchup_page, player_page
from sheets.printing.views.d6.outcomes import comparison_page, outcomes_page
from sheets.printing.views.d6.roster import character_card, roster_page
from sheets.printing.views.d6.sheet import sheet_page
from sheets.printing.views.d6.story import story_page
from sheets.rules.d6 import D6Rules
from sheets.rules.duel import Duel, DuelOdds
from sheets.rules.duelist import Duelist
from sheets.rules.fighter import Fighter
from sheets.rules.ruleset import RuleSet
from sheets.rules.sparring import USUAL_SKILL, sparring


def cards(rules: RuleSet, duelist: Duelist | None = None) -> Document:
    owner = duelist.name if duelist else ""
    deck = of(rules).cards(rules, Fighter.fresh(duelist) if duelist else None)
    deck = [replace(card, owner=owner) for card in deck]
    made = document("cards.html", f"Cards for {owner}" if owner else "Cards", rules, cards=deck, owner=owner)
    return replace(made, card_size=getattr(of(rules), "CARD_SIZE", made.card_size))


def unit_sheet(rules: RuleSet, unit: str) -> Document:
    page = of(rules).sheet(rules, unit)
    return document("sheet.html", page.title, rules, [page])


def sheet(rules: D6Rules, loaded: LoadedCharacter) -> Document:
    me = Fighter.fresh(Duelist.ready(loaded.character, rules))
    page = sheet_page(me, of(rules).sheet(rules, me), loaded.portrait)
    return document("sheet.html", loaded.character.name, rules, [page], owner=loaded.character.name)


def blank_sheet(rules: D6Rules) -> Document:
    worked_out = of(rules).sheet(rules, sparring(rules, USUAL_SKILL, power=True))
    return document("sheet.html", "Duelist sheet", rules, [blank_page(worked_out[:2])])


def roster(rules: D6Rules, party: Sequence[Duelist], as_cards: bool) -> Document:
    fighters, measures = [Fighter.fresh(each) for each in party], partial(of(rules).glance, rules)
    if as_cards:
        return document("cards.html", "Character cards", rules, cards=[character_card(me, measures) for me in fighters])
    return document("roster.html", "Roster", rules, [roster_page(fighters, measures)])


def reference(rules: RuleSet) -> Document:
    *pages, last = of(rules).reference(rules)
    # A group's ruling that is attached to nothing would otherwise be printed nowhere.
    cited = set(citations([*pages, last]))
    own = [Fact(name.replace("-", " "), rules.ruling(name)) for name in rules.own_rulings if name not in cited]
    if own:
        last = replace(last, blocks=[*last.blocks, Section("Our rulings", [Facts(own, run_in=True)], long=True)])
    return document("reference.html", "Quick reference", rules, [*pages, last])


def tables(rules: RuleSet) -> Document:
    pages = of(rules).tables(rules)
    if isinstance(rules, D6Rules):
        pages.append(outcomes_page(rules))
    return document("tables.html", "Odds tables", rules, pages)


def balance(rules: RuleSet) -> Document:
    """Apart from the other tables, because it takes tens of thousands of duels."""
    return document("tables.html", "The schools in the balance", rules, of(rules).balance_pages(rules))


def comparison(sets: Sequence[D6Rules]) -> Document:
    stamps = " ".join(each.stamp for each in sets)
    wild = " / ".join(dict.fromkeys(each.switches.wild_die.label for each in sets))
    return Document(
        "tables.html", "The rule sets compared", "Side by side", stamps, wild, pages=[comparison_page(sets)]
    )


def matchup(duel: Duel, odds: DuelOdds | None) -> Document:
    """With no odds, it is the player's page, which knows nothing of B but the name."""
    rules = duel.a.rules
    if odds:
        page = matchup_page(duel, odds, of(rules).side)
    else:
        page = player_page(duel.a, str(duel.b), of(rules).sheet(rules, duel.a))
    return document("matchup.html", page.title, rules, [page])


def kit(duel: Duel, odds: DuelOdds | None, with_cards: bool) -> Document:
    rules, pairing = duel.a.rules, matchup(duel, odds)
    mat, *more = aids(rules).pages
    if odds and (tracks := both_tracks(duel)) not in pairing.pages[0].blocks:  # for want of room there
        mat = replace(mat, blocks=[tracks, *mat.blocks])
    pages = [*reference(rules).pages, *pairing.pages, mat, *more]
    made = replace(pairing, template="kit.html", title=f"Tonight’s duel: {pairing.title}", pages=pages)
    if not with_cards:
        return made
    hands = [cards(rules, each.duelist) for each in ((duel.a, duel.b) if odds else (duel.a,))]
    return replace(
        made, annex=replace(hands[0], cards=[card for hand in hands for card in hand.cards if not card.for_gm])
    )


def battle_kit(rules: RuleSet) -> Document:
    """For a game with no duel."""
    pages = [*of(rules).reference(rules), *of(rules).aids(rules)]
    return replace(document("kit.html", "Tonight’s battle", rules, pages), annex=cards(rules))


def story(duel: Duel, seed: int) -> Document:
    page = story_page(duel, seed)
    return document("duel.html", page.title, duel.a.rules, [page])


def aids(rules: RuleSet) -> Document:
    return document("aids.html", "Mats and tokens", rules, of(rules).aids(rules))


def screen(rules: RuleSet) -> Document:
    panels = of(rules).screen(rules)
    return replace(document("screen.html", "GM screen", rules, panels), landscape=True)


OF_THE_RULES: dict[str, Callable[[RuleSet], Document]] = {
    each.__name__: each for each in (reference, cards, tables, balance, aids, screen)
}


def document(
    template: str, title: str, rules: RuleSet, pages: Sequence[Page] = (), cards: Sequence[Card] = (), owner: str = ""
) -> Document:
    return Document(
        template,
        f"{title} · {rules.name}",
        rules.name,
        rules.stamp,
        rules.switches.wild_die.label if isinstance(rules, D6Rules) else "",
        owner,
        [with_notes(page, rules) for page in pages],
        [with_notes(card, rules) for card in cards],
    )


def of(rules: RuleSet) -> Any:
    """The package of their system."""
    return import_module(f"{__name__}.{rules.system}")
