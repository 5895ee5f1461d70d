"""The commands that print one document."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from typer import Argument, Option

from sheets.cli.options import (
    ForceOption,
    FormOption,
    OutputOption,
    PaperOption,
    RulesOption,
    StrictOption,
    WildDieOption,
)
from sheets.loading.problems import WrongCall


def cards(
    owner: Annotated[str | None, Option("--for", metavar="CHARACTER", help="Print this duelist's own dice.")] = None,
    rules: RulesOption = None,
    wild_die: WildDieOption = None,
    paper: PaperOption = None,
    output: OutputOption = None,
    form: FormOption = None,
    force: ForceOption = False,
    strict: StrictOption = False,
) -> None:
    """A poker card for each maneuver, and the GM's cards."""
    from sheets.cli.inputs import read_inputs
    from sheets.cli.printer import print_one
    from sheets.printing import views

    inputs = read_inputs(rules, wild_die, [owner] if owner else [], strict)
    document = views.cards(inputs.rules, inputs.duelists[0] if owner else None)
    print_one(inputs, document, f"cards-{inputs.characters[0].id}" if owner else "cards", output, form, paper, force)


def sheet(
    character: Annotated[
        str | None, Argument(help="An id, a .yaml file, or a stat block's .txt, .md or .json.")
    ] = None,
    blank: Annotated[bool, Option("--blank", help="An empty sheet, for pencil.")] = False,
    fillable: Annotated[bool, Option("--fillable", help="With fields to type into. Alone, it is blank.")] = False,
    rules: RulesOption = None,
    wild_die: WildDieOption = None,
    paper: PaperOption = None,
    output: OutputOption = None,
    form: FormOption = None,
    force: ForceOption = False,
    strict: StrictOption = False,
) -> None:
    """A duelist's sheet, with every pool worked out; under skirmish, a unit's."""
    from sheets.cli.inputs import read_inputs
    from sheets.cli.printer import print_one
    from sheets.printing import views

    if (character and blank) or not (character or blank or fillable):
        raise WrongCall("whose sheet is it to be?", "Name a character, or else add --blank.")
    inputs = read_inputs(rules, wild_die, [character] if character else [], strict, or_unit=True)
    if not character:
        name, document = "blank", views.blank_sheet(inputs.d6)
    elif inputs.characters:
        name, document = inputs.characters[0].id, views.sheet(inputs.d6, inputs.characters[0])
    else:
        name, document = inputs.unit(character), views.unit_sheet(inputs.rules, inputs.unit(character))
    print_one(
        inputs,
        replace(document, fillable=fillable),
        f"sheet-{name}{'-fillable' * fillable}",
        output,
        form,
        paper,
        force,
    )


def _of_the_rules(name: str, summary: str) -> Callable[..., None]:
    def command(
        rules: RulesOption = None,
        wild_die: WildDieOption = None,
        paper: PaperOption = None,
        output: OutputOption = None,
        form: FormOption = None,
        force: ForceOption = False,
        strict: StrictOption = False,
    ) -> None:
        from sheets.cli.inputs import read_inputs
        from sheets.cli.printer import print_one
        from sheets.printing import views

        inputs = read_inputs(rules, wild_die, strict=strict)
        print_one(inputs, getattr(views, name)(inputs.rules), name, output, form, paper, force)

    command.__name__, command.__doc__ = name, summary
    return command


reference = _of_the_rules("reference", "A cheat sheet to run the duel from.")
aids = _of_the_rules("aids", "The mats, tracks and tokens that the game is played on.")


def tables(
    compare: Annotated[
        bool, Option("--compare", help="Instead, one page that sets the D6 rule sets side by side.")
    ] = False,
    balance: Annotated[bool, Option("--balance", help="Instead, how each school fares against the others.")] = False,
    rules: RulesOption = None,
    wild_die: WildDieOption = None,
    paper: PaperOption = None,
    output: OutputOption = None,
    form: FormOption = None,
    force: ForceOption = False,
    strict: StrictOption = False,
) -> None:
    """Difficulty tables, and outcome charts of hits and of whole duels."""
    from sheets.cli.inputs import read_inputs
    from sheets.cli.printer import print_one
    from sheets.cli.terminal import working
    from sheets.printing import views

    if compare and balance:
        raise WrongCall("--compare and --balance are two documents", "Ask for one at a time.")
    inputs = read_inputs(rules, wild_die, strict=strict)
    if balance and not hasattr(inputs.rules, "schools"):
        raise WrongCall(f"`{inputs.rules.id}` has no schools to balance", "Add --rules schools.")
    name = "balance" if balance else "tables"
    sets = inputs.checked.d6_rule_sets(inputs.d6) if compare else []
    inputs.checked.report.stop_if_failed()
    with working("Fighting the duels"):
        document = views.comparison(sets) if compare else getattr(views, name)(inputs.rules)
    print_one(inputs, document, "../compare" if compare else name, output, form, paper, force)
