from typing import Annotated

from typer import Argument, Option

from sheets.cli import options as o


def roster(
    characters: Annotated[list[str] | None, Argument(help="Ids or files. Default: all of the group's.")] = None,
    cards: Annotated[bool, Option("--cards", help="Instead, a compact card for each.")] = False,
    rules: o.RulesOption = None,
    wild_die: o.WildDieOption = None,
    paper: o.PaperOption = None,
    output: o.OutputOption = None,
    form: o.FormOption = None,
    force: o.ForceOption = False,
    strict: o.StrictOption = False,
) -> None:
    """The whole party on one page, or the GM's characters on cards."""
    from sheets.cli.inputs import read_inputs
    from sheets.cli.printer import print_one
    from sheets.printing import views

    inputs = read_inputs(rules, wild_die, characters or (), strict, or_everyone=True)
    document = views.roster(inputs.d6, inputs.duelists, cards)
    print_one(inputs, document, "roster-cards" if cards else "roster", output, form, paper, force)
