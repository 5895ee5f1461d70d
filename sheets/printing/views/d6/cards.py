"""The GM's cards, and what every maneuver's card has in common."""

from collections.abc import Callable, Sequence

from sheets.engine.odds import percent, success
from sheets.engine.pool import Pool
from sheets.printing.blocks import Block, Fact, Facts, Prose, Steps, Table
from sheets.printing.documents import Card
from sheets.printing.views.cells import odds_grid
from sheets.printing.views.d6 import sections, words
from sheets.printing.views.d6.tables import partners, partners_near
from sheets.rules.d6 import D6Rules
from sheets.rules.fighter import Fighter
from sheets.rules.sparring import ATTRIBUTE
from sheets.rules.text import Text, Words, say

GM_COLOR = "#46505a"


def gm_card(title: str, *blocks: Block) -> Card:
    return Card("Game master", title, blocks, color=GM_COLOR, for_gm=True, secret=False)


def round_card(steps: Sequence[Words]) -> Card:
    return gm_card("The Round", Steps(steps))


def base_cards(rules: D6Rules) -> list[Card]:
    self_injury = Fact("Self-injury", words.self_injury(rules))
    return [
        gm_card("Difficulties", sections.difficulty_table(rules), Facts([self_injury])),
        gm_card("Wounds", sections.wound_table(rules), Prose(say("Armor adds to Strength. A lightsaber is energy."))),
        gm_card("Points", Facts(words.points_facts(rules))),
        gm_card("The Dice", Facts(words.dice_facts(rules), run_in=True)),
    ]


def power_card(rules: D6Rules, me: Fighter | None, facts: Sequence[Fact]) -> Card:
    raising = [Fact("To raise it", words.raising_the_power(rules))]
    if me and me.duelist.power_up:
        raising.append(Fact("Your chances, one action each", chances_to_raise(me)))
    return gm_card("Lightsaber Combat", Facts([*facts, *raising]))


def chances_to_raise(me: Fighter) -> Text:
    down, power = me._replace(duelist=me.duelist.power_down), me.rules.lightsaber_combat
    control, sense = (
        (me.rules.difficulty(needed), percent(success(down.roll(skill), me.rules.difficulty(needed))))
        for skill, needed in (("control", power.control), ("sense", power.sense))
    )
    return say("Control against {}, *{}%*; Sense against {}, *{}%*.", *control, *sense)


def odds_foot(rules: D6Rules, table: Table, what: str, me: Fighter | None = None) -> list[Block]:
    """Give `me` for a table by wounds, since a wound drops the power and the table has it raised again."""
    power = ", power up" if me and me.empowered and rules.plays_the_power else ""
    return [table, Prose(f"% {what}{power} · {rules.switches.wild_die.label}", small=True)]


def sparring_foot(
    rules: D6Rules, me: Fighter | None, pool: Pool | None, chance: Callable[[Fighter, Fighter], float | None], what: str
) -> list[Block]:
    """Odds against standard duelists, by their skills: for `me`, whose main pool is `pool`, or for two more of them."""
    mine = [("You", me)] if me else partners(rules, (5, 8))
    theirs = partners_near(me, pool, (-3, -1, 1, 3)) if me and pool else partners(rules, (4, 6, 8, 10))
    grid = odds_grid("Their skills" if me else "Your / their skills", mine, theirs, chance, label_width=3.4)
    return odds_foot(rules, grid, f"{what}; {ATTRIBUTE} in all else, no power")
