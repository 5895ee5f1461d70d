"""What a game works out about a duelist, for the sheet and the matchup to arrange."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sheets.d6.fighter import Fighter
from sheets.d6.trial import Trial
from sheets.pages.blocks import Block, Stat, Stats
from sheets.pages.cells import DASH
from sheets.pages.conditions import Measure
from sheets.rules.text import Words, say


def resist_stat(me: Fighter) -> Stat:
    energy, physical = me.resistance(energy=True), me.resistance(energy=False)
    if energy.code == physical.code:
        return Stat("Resist", str(energy), energy.working)
    return Stat("Resist", str(energy), say("{} against energy; *{}* against physical", energy.working, physical))


def initiative_stat(me: Fighter) -> Stat:
    return Stat("Initiative", str(me.initiative()), "Perception")


class DuelSections(NamedTuple):
    """The sections of a sheet that differ from game to game."""

    numbers: Stats
    wounds: Block
    chances: Sequence[Block]


class Choice(NamedTuple):
    key: object  # what the game's advice would call it
    label: Words
    roll: Words
    needs: Words
    damage: Words
    chance: float | None
    color: str = ""


def choice_from(trial: Trial, key: object, label: Words) -> Choice:
    main = trial.main
    if trial.defends:
        return Choice(key, label, main.target, f"over {main.pool}", "", trial.success)
    return Choice(key, label, str(main.pool), main.target, str(trial.damage or ""), trial.success)


class Side(NamedTuple):
    """One duelist against the other."""

    measures: Sequence[Measure]
    plain_attack: Trial | None
    choices: Sequence[Choice]
    note: Words = ""


def exchange_measures(
    attack: Callable[[Fighter, Fighter], Trial], foe: Fighter, label: str = "Attack"
) -> list[Measure]:
    """Return the columns for a game of initiative, attack, parry and damage, as they are played against this foe."""
    return [
        ("Init.", Fighter.initiative),
        (label, lambda me: attack(me, foe).roll),
        ("Parry", lambda me: attack(foe, me).main.against),
        ("Damage", lambda me: attack(me, foe).damage or DASH),
    ]
