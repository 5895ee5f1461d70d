import pytest
from helpers import PLAIN, assert_fit_to_print, card_texts, fighter, pdf, rules, write

from sheets.engine.solver import simulate
from sheets.printing import views
from sheets.printing.views.d6.outcomes import wins_section
from sheets.rules.duel import Duel, DuelOdds
from sheets.systems import SYSTEMS, system

D6 = [each for each in SYSTEMS if each != "skirmish"]


def duel(name, a="ilsa", b="dorn"):
    return Duel.between(system(name), *(fighter(each, rules(name)).duelist for each in (a, b)))


@pytest.mark.parametrize("name", D6)
def test_a_kit_is_four_pages_at_most_and_names_its_estimates(name):
    fight = duel(name)
    pages = pdf(views.kit(fight, DuelOdds(simulate(fight.game, 1, 100)), with_cards=False), "letter").pages
    assert len(pages) <= 4
    for page in pages:
        assert_fit_to_print(page)
    text = pages[-2].extract_text()
    assert (text.lower().count("estimate"), "▶" in text, "Exact, in %" in text) == (3, True, True)


def test_a_matchup_has_the_final_targets():
    fight = duel("moves")
    text = pdf(views.matchup(fight, fight.odds())).pages[0].extract_text()
    assert "Low Swing 10D+1 33 7D 75" in text
    assert "Low Swing 9D 37 7D" in text


@pytest.mark.parametrize("name", D6)
def test_the_player_s_page_does_not_depend_on_the_foe(name):
    write("b.yaml", PLAIN.replace("Test Duelist", "Dorn Kessik"))
    assert views.matchup(duel(name), None) == views.matchup(duel(name, b="b.yaml"), None)


def test_cards_add_the_two_hands():
    fight = duel("core")
    texts = card_texts(pdf(views.kit(fight, fight.odds(), with_cards=True)))
    assert [text.splitlines()[-1].split()[-1] for text in texts] == ["Varn"] * 3 + ["Kessik"] * 3


def test_a_duel_as_a_page():
    text = pdf(views.story(duel("core"), 3)).pages[0].extract_text()
    assert "ROUND 1" in text and " wins in " in text


def test_the_chance_to_win_rises_with_the_gap_and_mirrors():
    wins = [int(each.text) for each in wins_section(rules("core", "none"), 10).blocks[0].pillars]
    assert (wins == sorted(set(wins)), wins[3], wins[0] + wins[-1]) == (True, 50, 100)
