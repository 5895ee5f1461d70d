"""The list of commands."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Annotated

import typer

from sheets import __version__
from sheets.cli.errors import guarded
from sheets.cli.help import Command, Group
from sheets.cli.spread import spread

# By the heading that each stands under in the help: its name, and its module and function.
COMMANDS = {
    "Print": {
        "serve": "serve.serve",
        "build": "build.build",
        "kit": "documents.kit",
        "cards": "documents.cards",
        "sheet": "documents.sheet",
        "matchup": "documents.matchup",
        "fight": "fights.fight",
        "powers": "documents.powers",
        "roster": "documents.roster",
        "tables": "documents.tables",
        "book": "documents.book",
    },
    "Characters": {
        "new": "new.new",
        "raise": "raising.raise_",
        "import": "importing.import_",
        "export": "importing.export",
    },
    "House rules": {
        "init": "scaffold.init",
        "show": "listing.show_rules",
        "diff": "diff.diff",
        "template": "scaffold.template",
        "schema": "scaffold.schema",
    },
    "Ask": {"check": "check.check", "list": "listing.listing", "duel": "duels.duel", "doctor": "doctor.doctor"},
}
ODDS = {
    "roll": "odds.roll",
    "damage": "odds.damage",
    "maneuver": "odds.maneuver",
    "duel": "duels.duel_odds",
    "fight": "fights.fight_odds",
    "power": "odds.power",
    "shot": "odds.shot",
}


def make_app(arguments: Sequence[str] = ()) -> typer.Typer:
    """Set up only the command that the arguments name, if they name one, since setting them all up is slow."""
    app = typer.Typer(
        help="Cards, sheets and exact odds for lightsaber duels in the Star Wars D6 roleplaying game.",
        epilog="Start with `sheets serve`, or try: sheets kit tavik-sorrel varrak-thule --rules moves",
        cls=Group,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    odds = typer.Typer(help="Odds, in the terminal.", cls=Group, no_args_is_help=True)
    app.add_typer(odds, name="odds", rich_help_panel="Ask")
    entries = [(app, [name], where, panel) for panel, each in COMMANDS.items() for name, where in each.items()]
    entries += [(odds, ["odds", name], where, "Odds") for name, where in ODDS.items()]
    named = [entry for entry in entries if entry[1] == list(arguments[: len(entry[1])])]
    for parent, words, where, panel in named or entries:
        parent.command(words[-1], cls=Command, rich_help_panel=panel)(guarded(spread(_function(where))))
    if not named:
        for name, command in import_module("sheets.cli.documents").plain_commands(COMMANDS["Print"]):
            app.command(name, cls=Command, rich_help_panel="Print")(guarded(spread(command)))
    return app


def _function(where: str) -> Callable[..., None]:
    module, name = where.split(".")
    found: Callable[..., None] = getattr(import_module(f"sheets.cli.{module}"), name)
    return found


def _show_version(asked: bool) -> None:
    if asked:
        print(f"duel-sheets {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass
