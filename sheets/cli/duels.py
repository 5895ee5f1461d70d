"""The commands about one pairing."""

from __future__ import annotations

import random
import textwrap
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from sheets.cli import options as o
from sheets.cli.options import Until
from sheets.cli.terminal import show, show_json, show_odds, working
from sheets.loading.problems import WrongCall

if TYPE_CHECKING:
    from sheets.cli.inputs import Inputs
    from sheets.rules.duel import Duel, DuelOdds


def duel_odds(
    *,
    a: o.CharacterArgument,
    b: o.CharacterArgument,
    how: o.Tactics,
    rules: o.RulesOption = None,
    wild_die: o.WildDieOption = None,
    as_json: o.JsonOption = False,
) -> None:
    """Who wins a whole duel, how the loser ends up, and how long it takes."""
    from sheets.printing.views.d6 import charts

    inputs, fight = _pairing(a, b, how, rules, wild_die)
    found = _odds(fight, how.seed)
    if as_json:
        return show_json(_as_json(fight, found))
    show(f"{fight.a} against {fight.b} ({inputs.rules.name}; {inputs.d6.switches.wild_die.label})", bold=True)
    for each in (fight.a, fight.b):
        show(f"  {each} plays {each.tactic}: {fight.system.tactics[each.tactic]}.")
    show(f"\nWho wins. {charts.method(found).replace(', in %', '')}.", bold=True)
    show_odds(dict(zip((str(fight.a), str(fight.b), "A draw"), found.outcomes.values(), strict=True)), found.exact)
    estimate = "" if found.exact else " (estimate)"
    show(f"\nHow the loser ends up{estimate}", bold=True)
    fates = {
        f"{who}: {fate.replace('-', ' ')}": p
        for side, who in (("a", fight.a), ("b", fight.b))
        for fate, p in found.fates(side).items()
    }
    show_odds(fates, found.exact)
    show(f"\nRounds{estimate}. The mean: {charts.mean_rounds(found)}", bold=True)
    return show_odds(charts.lengths(found, 8), found.exact)


def duel(
    *,
    a: o.CharacterArgument,
    b: o.CharacterArgument,
    how: o.Tactics,
    asked: o.Printing,
) -> None:
    """Play one duel out, with the dice shown. With -o, --format, --paper or --theme, as a page."""
    from sheets.cli.printer import Printer
    from sheets.printing import views
    from sheets.printing.views.d6 import story as telling

    inputs, fight = _pairing(a, b, how, asked.rules, asked.wild_die, asked.strict)
    seed = random.randrange(10_000) if how.seed is None else how.seed
    if asked.output or asked.form or asked.paper or asked.theme:
        return Printer(inputs, asked).print(views.story(fight, seed), f"duel-{_ids(inputs)}-{seed}")
    story = fight.story(seed, telling.MOST_ROUNDS)
    show(f"{fight.a} against {fight.b} ({inputs.rules.name}; {inputs.d6.switches.wild_die.label})", bold=True)
    show(textwrap.fill(f"{telling.opening(fight, seed)} {telling.KEY}", 100))
    for number, events in enumerate(story.rounds, 1):
        show(f"\nRound {number}", bold=True)
        for passage in telling.passages(events):
            show(
                f"  {passage}"
                if isinstance(passage, str)
                else "      {} {}: {} = {}".format(*telling.roll_columns(passage))
            )
    return show(f"\n{telling.closing(fight, story)}", bold=True)


def matchup(
    *,
    a: o.CharacterArgument,
    b: o.CharacterArgument,
    player: o.PlayerOption = False,
    how: o.Tactics,
    asked: o.Printing,
) -> None:
    """One page for one pairing: targets, pools, the best choices, and who wins."""
    from sheets.cli.printer import Printer
    from sheets.printing import views

    inputs, fight = _pairing(a, b, how, asked.rules, asked.wild_die, asked.strict)
    printer = Printer(inputs, asked)
    document = views.matchup(fight, None if player else _odds(fight, how.seed))
    printer.print(document, f"matchup-{_ids(inputs)}{'-player' * player}")


def kit(
    *,
    a: Annotated[str | None, Argument(help="A character: an id, or a file. Under skirmish, nobody.")] = None,
    b: Annotated[str | None, Argument(help="Their opponent.")] = None,
    cards: Annotated[bool, Option("--cards", help="Add each duelist's hand of cards.")] = False,
    player: o.PlayerOption = False,
    how: o.Tactics,
    cutting: o.Cutting,
    asked: o.Printing,
) -> None:
    """All that tonight's duel needs, in one PDF: the cheat sheet, the matchup and the mat."""
    from sheets.cli.printer import Printer
    from sheets.printing import views
    from sheets.rules.d6 import D6Rules

    if not (a and b):
        printer = Printer.of(asked, [a] if a else [], cutting)
        if isinstance(printer.inputs.rules, D6Rules):
            raise WrongCall("a duel has two sides", "Name two characters: sheets kit tavik-sorrel varrak-thule")
        return printer.print(views.battle_kit(printer.inputs.rules), "kit")
    inputs, fight = _pairing(a, b, how, asked.rules, asked.wild_die, asked.strict)
    printer = Printer(inputs, asked, cutting.if_wanted(cards))
    document = views.kit(fight, None if player else _odds(fight, how.seed), cards)
    return printer.print(document, f"kit-{_ids(inputs)}{'-player' * player}")


def _pairing(
    a: str, b: str, how: o.Tactics, rules: str | None, wild_die: str | None, strict: bool = False
) -> tuple[Inputs, Duel]:
    from sheets.cli.inputs import read_inputs
    from sheets.rules.duel import Duel
    from sheets.rules.schema import slug, suggest
    from sheets.rules.tactics import TACTICS
    from sheets.systems import system

    tactics = [slug(each) for each in how.tactic.split(",")]
    if len(tactics) > 2:
        raise WrongCall("a duel has two sides", "Give one tactic, or two: --tactic shrewd,plain")
    for each in set(tactics) - set(TACTICS):
        raise WrongCall(f"there is no tactic `{each}`", suggest(each, TACTICS))
    inputs = read_inputs(rules, wild_die, [a, b], strict)
    first, second = inputs.duelists
    return inputs, Duel.between(
        system(inputs.d6.system), first, second, (tactics[0], tactics[-1]), how.until is Until.FIRST_HIT
    )


def _ids(inputs: Inputs) -> str:
    return "-vs-".join(each.id for each in inputs.characters)


def _odds(fight: Duel, seed: int | None) -> DuelOdds:
    from sheets.rules.duel import SEED

    with working("Fighting the duels") as progress:
        return fight.odds(SEED if seed is None else seed, progress)


def _as_json(fight: Duel, found: DuelOdds) -> dict[str, object]:
    solution = found.solution
    simulated = {"trials": solution.trials, "seed": found.seed, "half_width": solution.half_width}
    return {
        "method": "exact" if found.exact else "simulated",
        **({} if found.exact else simulated),
        "tactics": {"a": fight.a.tactic, "b": fight.b.tactic},
        "outcomes": found.outcomes,
        "fates": {side: found.fates(side) for side in "ab"},
        "mean_rounds": found.mean_rounds,
        "rounds": solution.rounds if any(solution.rounds) else [],
    }
