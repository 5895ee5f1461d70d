"""`sheets odds shot`."""

from fractions import Fraction
from typing import Annotated, cast

from typer import Argument, Option

from sheets.cli.options import JsonOption, RulesOption
from sheets.cli.terminal import show, show_json, show_odds
from sheets.loading.problems import WrongCall


def shot(
    unit: Annotated[str, Argument(help="An id from `sheets list units`.")],
    done: Annotated[bool, Option("--done", help="The Jedi has a Done marker.")] = False,
    banked: Annotated[bool, Option("--banked", help="The Jedi has saved an action.")] = False,
    to_hit: Annotated[str | None, Option(metavar="CHANCE", help="That the shot hits at all: 1/2 or 50%.")] = None,
    rules: RulesOption = None,
    as_json: JsonOption = False,
) -> None:
    """skirmish: what becomes of a shot that hits a Jedi."""
    from sheets.cli.inputs import read_for_system
    from sheets.systems.skirmish.play import in_so_many, shot_odds
    from sheets.systems.skirmish.schema import SkirmishRules

    inputs = read_for_system("skirmish", rules)
    name, game = inputs.unit(unit), cast(SkirmishRules, inputs.rules)
    if banked and not game.switches.bank_action:
        raise WrongCall("saving an action is switched off", "Set `bank-action: on` in your house rules.")
    jedi = game.units[name]
    found = shot_odds(game, jedi, done, banked, _chance(to_hit) if to_hit else None)
    if as_json:
        return show_json({"method": "exact", "outcomes": found})
    show(f"A shot at a {jedi.name} who is {'done' if done else 'ready'}", bold=True)
    return show_odds(
        {f"{key.capitalize():<10}{'' if to_hit else in_so_many(game, jedi, p)}": p for key, p in found.items()}
    )


def _chance(typed: str) -> float:
    text = typed.replace(" in ", "/").strip()
    try:
        chance = float(text[:-1]) / 100 if text.endswith("%") else float(Fraction(text) if "/" in text else text)
    except (ValueError, ZeroDivisionError):
        chance = -1
    if not 0 <= chance <= 1:
        raise WrongCall(f"`{typed}` is not a chance", "Write it as 1/2, 0.5 or 50%.")
    return chance
