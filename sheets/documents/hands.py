"""A duelist's cards for tonight, with the odds against the foe whom they will really meet."""

from collections.abc import Sequence
from dataclasses import replace

from sheets.d6.fighter import Fighter
from sheets.games import duel_game_of
from sheets.pages.blocks import Cell, Lead, Table
from sheets.pages.cards import odds_foot
from sheets.pages.cells import name, odds, row
from sheets.pages.conditions import wound_labels, wound_levels
from sheets.pages.duelist import Choice
from sheets.pages.model import Card
from sheets.rules.text import capitalize

HAND_COLORS = ("#1a5c96", "#b3261e")


def hand_of(me: Fighter, foe: Fighter | None, color: str) -> list[Card]:
    """With no foe given, the odds stay those against standard duelists."""
    rules, game = me.rules, duel_game_of(me.rules)
    playable = (card for card in game.cards(rules, me) if not (card.for_gm or card.unusable))
    hand = [replace(card, owner=str(me), color=color, back_color=color) for card in playable]
    if foe is None:
        return hand
    mine, theirs = ([each.fighter for each in wound_levels(who)[: len(wound_labels(who))]] for who in (me, foe))
    choices = [[game.side(rules, one, other).choices for other in theirs] for one in mine]
    return [_against(card, foe, choices) for card in hand]


def _against(card: Card, foe: Fighter, choices: Sequence[Sequence[Sequence[Choice]]]) -> Card:
    """`choices` go by the owner's wounds, and then by the foe's."""
    own = [each for each in choices[0][0] if each.card == card.title and not isinstance(each.key, int)]
    if not own:  # It is a school's card, or one that cannot be played against this foe.
        return card
    grid = [[{each.key: each for each in cell} for cell in line] for line in choices]
    if len(own) == 1:
        labels = wound_labels(own[0].trial.first if own[0].trial else foe)
        lines = [
            (f"{label} {line[0][own[0].key].roll}", own[0].key, line) for label, line in zip(labels, grid, strict=False)
        ]
    else:
        lines = [(capitalize(str(each.label).rpartition(": ")[2]), each.key, grid[0]) for each in own]
    rows = [row(name(label), *(odds(cell[key].chance) for cell in line)) for label, key, line in lines]
    head = row(Cell("You / they", "left"), *(Cell(label, "plain") for label in wound_labels(foe)[: len(grid[0])]))
    table = Table([head], rows, [1.9] + [1] * len(grid[0]), "odds")
    blocks = [_with_numbers(each, own[0]) if isinstance(each, Lead) and len(own) == 1 else each for each in card.blocks]
    return replace(card, blocks=blocks, foot=[*card.foot[:-2], *odds_foot(foe.rules, table, f"against {foe}")])


def _with_numbers(lead: Lead, choice: Choice) -> Lead:
    numbers = {"Roll": choice.roll, "Meet": choice.needs, "Damage": choice.damage}
    if choice.trial and choice.trial.defends:
        numbers = {"Roll": str(choice.trial.roll)}
    return replace(lead, stats=[replace(stat, value=numbers.get(stat.label) or stat.value) for stat in lead.stats])
