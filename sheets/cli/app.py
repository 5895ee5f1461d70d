"""The list of commands."""

from typing import Annotated

import typer

from sheets import __version__
from sheets.cli import (
    book,
    build,
    check,
    diff,
    doctor,
    documents,
    duels,
    importing,
    listing,
    new,
    odds,
    roster,
    scaffold,
    shot,
)
from sheets.cli.faults import guarded

app = typer.Typer(
    help="Cards, sheets and exact odds for lightsaber duels in the Star Wars D6 roleplaying game.",
    epilog="Start with: sheets cards --rules moves",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
odds_app = typer.Typer(help="Odds, in the terminal.", no_args_is_help=True)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"duel-sheets {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


for command in (
    build.build,
    documents.cards,
    documents.sheet,
    documents.reference,
    documents.tables,
    documents.aids,
    duels.matchup,
    duels.kit,
    roster.roster,
    book.book,
):
    app.command(rich_help_panel="Print")(guarded(command))
app.command()(guarded(duels.duel))
app.command()(guarded(check.check))
for command in (scaffold.init, scaffold.template, scaffold.schema, diff.diff):
    app.command(rich_help_panel="House rules")(guarded(command))
for name, maker in (("new", new.new), ("import", importing.import_), ("export", importing.export)):
    app.command(name, rich_help_panel="Characters")(guarded(maker))
app.command("list")(guarded(listing.listing))
app.command()(guarded(doctor.doctor))
app.add_typer(odds_app, name="odds")
for question in (odds.roll, odds.damage, odds.maneuver, shot.shot):
    odds_app.command()(guarded(question))
odds_app.command("duel")(guarded(duels.duel_odds))
