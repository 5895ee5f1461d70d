"""A duel played out, as lines for the terminal or as a page."""

from sheets.d6.duel import DRAW, A, Duel, Story, winner
from sheets.engine.narrator import Rolled
from sheets.pages.blocks import Block, Cell, Prose, Row, Section, Table
from sheets.pages.cells import row, strong
from sheets.pages.model import Page
from sheets.rules.text import count, say

MAX_ROUNDS = 100
KEY = "Square brackets hold the Wild Die, and round ones the dice that Character Points bought."


def opening(duel: Duel, seed: int) -> str:
    sides = (f"{each} plays {each.tactic}, with {each.weapon.name}" for each in (duel.a, duel.b))
    tactics = (
        f" {each.capitalize()} {duel.system.tactics[each]}." for each in dict.fromkeys((duel.a.tactic, duel.b.tactic))
    )
    rules = duel.a.rules
    powered = rules.plays_the_power and not rules.power_drops and (duel.a.empowered or duel.b.empowered)
    stays_up = " Lightsaber Combat stays up, even after a hit." if powered else ""
    return f"{'. '.join(sides)}.{''.join(tactics)}{stays_up} Seed {seed}."


def closing(duel: Duel, story: Story) -> str:
    rounds, result = count(len(story.rounds), "round"), winner(story.ending)
    if story.ending is None:
        return f"After {rounds} both still stand, and the telling stops."
    if result == DRAW:
        return f"Both fall. A draw, in {rounds}."
    won, lost = (duel.a, duel.b) if result == A else (duel.b, duel.a)
    return f"{won} wins in {rounds}. {lost} is {max(story.ending).replace('-', ' ')}."


def passages(events: list[str | Rolled]) -> list[str | Rolled]:
    """Sentences that follow one another make one paragraph."""
    joined: list[str | Rolled] = []
    for event in events:
        if isinstance(event, str) and joined and isinstance(joined[-1], str):
            joined[-1] += f" {event}"
        else:
            joined.append(event)
    return joined


def roll_columns(rolled: Rolled) -> tuple[str, str, str, str]:
    return f"{rolled.pool.who}, {rolled.pool.what}", str(rolled.pool), rolled.faces, str(rolled.throw.total)


def story_blocks(duel: Duel, seed: int) -> list[Block]:
    story = duel.story(seed, MAX_ROUNDS)
    rounds = [
        Section(
            f"Round {number}",
            [Table([], [_row(each) for each in passages(events)], [3.4, 1.1, 5, 0.8], "dense story")],
            long=len(events) > 24,
        )
        for number, events in enumerate(story.rounds, 1)
    ]
    return [Prose(f"{opening(duel, seed)} {KEY}"), *rounds, Prose(say("*{}*", closing(duel, story)))]


def story_page(duel: Duel, seed: int) -> Page:
    return Page(
        f"{duel.a} against {duel.b}", "One way that it could go.", "A duel", story_blocks(duel, seed), settings=("",)
    )


def _row(event: str | Rolled) -> Row:
    if isinstance(event, str):
        return row(Cell(event, "left", across=4), style="told")
    who, pool, faces, total = roll_columns(event)
    return row(Cell(who, "left roll"), pool, Cell(faces, "left"), strong(total))
