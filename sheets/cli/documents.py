"""The commands that print one document of one rule set."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from typer import Argument, Option

from sheets.cli.options import Cutting, Printing
from sheets.loading.problems import WrongCall


def sheet(
    *,
    character: Annotated[
        str | None, Argument(help="An id, a .yaml file, or a stat block's .txt, .md or .json.")
    ] = None,
    blank: Annotated[bool, Option("--blank", help="An empty sheet, for pencil.")] = False,
    fillable: Annotated[bool, Option("--fillable", help="With fields to type into. Alone, it is blank.")] = False,
    asked: Printing,
) -> None:
    """A duelist's sheet, with every pool worked out; under skirmish, a unit's."""
    from sheets.cli.inputs import read_inputs
    from sheets.cli.printer import Printer
    from sheets.printing import views

    if (character and blank) or not (character or blank or fillable):
        raise WrongCall("whose sheet is it to be?", "Name a character, or else add --blank.")
    inputs = read_inputs(asked.rules, asked.wild_die, [character] if character else [], asked.strict, or_unit=True)
    if not character:
        name, document = "blank", views.blank_sheet(inputs.d6)
    elif inputs.characters:
        name, document = inputs.characters[0].id, views.sheet(inputs.d6, inputs.characters[0])
    else:
        name, document = inputs.unit(character), views.unit_sheet(inputs.rules, inputs.unit(character))
    Printer(inputs, asked).print(replace(document, fillable=fillable), f"sheets/{name}{'-fillable' * fillable}")


def roster(
    *,
    characters: Annotated[list[str] | None, Argument(help="Ids or files. Default: all of the group's.")] = None,
    cards: Annotated[bool, Option("--cards", help="Instead, a compact card for each.")] = False,
    cutting: Cutting,
    asked: Printing,
) -> None:
    """The whole party on one page, or the GM's characters on cards."""
    from sheets.cli.inputs import read_inputs
    from sheets.cli.printer import Printer
    from sheets.printing import views

    inputs = read_inputs(asked.rules, asked.wild_die, characters or (), asked.strict, or_everyone=True)
    printer = Printer(inputs, asked, cutting.if_wanted(cards))
    printer.print(views.roster(inputs.d6, inputs.duelists, cards), "roster-cards" if cards else "roster")


def _of_the_rules(name: str, summary: str) -> Callable[..., None]:
    def command(asked: Printing) -> None:
        from sheets.cli.printer import Printer
        from sheets.printing import views

        printer = Printer.of(asked)
        printer.print(views.OF_THE_RULES[name](printer.inputs.rules), name)

    command.__doc__ = summary
    return command


reference = _of_the_rules("reference", "A cheat sheet to run the duel from.")
aids = _of_the_rules("aids", "The mats, tracks and tokens that the game is played on.")
screen = _of_the_rules("screen", "A GM screen of three landscape panels.")


def tables(
    *,
    compare: Annotated[
        bool, Option("--compare", help="Instead, one page that sets the D6 rule sets side by side.")
    ] = False,
    balance: Annotated[bool, Option("--balance", help="Instead, how each school fares against the others.")] = False,
    asked: Printing,
) -> None:
    """Difficulty tables, and outcome charts of hits and of whole duels."""
    from sheets.cli.inputs import remember_duels
    from sheets.cli.printer import Printer
    from sheets.cli.terminal import working
    from sheets.printing import views

    if compare and balance:
        raise WrongCall("--compare and --balance are two documents", "Ask for one at a time.")
    printer = Printer.of(asked)
    inputs, name = printer.inputs, "balance" if balance else "tables"
    if balance and not inputs.rules.has("schools"):
        raise WrongCall(f"`{inputs.rules.id}` has no schools to balance", "Add --rules schools.")
    sets = inputs.checked.d6_rule_sets(inputs.d6) if compare else []
    inputs.checked.report.stop_if_failed()
    with working("Fighting the duels"), remember_duels(inputs):
        document = views.comparison(sets) if compare else views.OF_THE_RULES[name](inputs.rules)
    printer.print(document, "../compare" if compare else name)
