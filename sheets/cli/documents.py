"""The commands that print one document."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sheets.cli import options as o
from sheets.cli.options import CardFlags, Printing, Tactics
from sheets.cli.terminal import opened, show, shown_file, tell, tell_problems, working
from sheets.documents.registry import OF_THE_RULES
from sheets.documents.subject import Request, with_sides
from sheets.options import PAPER_SIZES, CardOptions
from sheets.problems import UsageError
from sheets.render.output import Printed
from sheets.rules.text import count
from sheets.workspace import printing
from sheets.workspace.output import named


def print_document(request: Request, asked: Printing, cards: CardOptions | None = None, booklet: bool = False) -> None:
    with opened(asked.wild_die, asked.strict) as workspace, working("Printing") as progress:
        printout = printing.make(workspace, request, asked.options(cards, booklet), asked.output, progress)
    tell_problems(printout.warnings)
    printing.save(printout, asked.force)
    for file, printed in printout.made.items():
        show_written(file, printed)
    if cards and cards.tabletop:
        tell("In Tabletop Simulator, make a custom deck 10 wide and 7 high, with the numbered picture as its face.")
    elif printout.flip:
        tell(f"Print it on both sides at 100%, flipping on the {printout.flip.replace('-', ' ')}.")


def show_written(file: Path, printed: Printed, advice: str = "") -> None:
    about = "; ".join(filter(None, (count(printed.pages, "page") if printed.pages else "", advice)))
    for ending in printed.files:
        show(f"{shown_file(named(file, ending))}{f'  ({about})' if about else ''}")
    for title in printed.ran_on:
        tell(f"“{title}” has too much text for one card, and runs on to another.")


def plain_commands(taken: Collection[str]) -> Iterator[tuple[str, Callable[..., None]]]:
    """Yield a command for each registered document that has none of its own."""

    def command_for(name: str) -> Callable[..., None]:
        def command(asked: Printing) -> None:
            print_document(Request(name, asked.rules), asked)

        command.__doc__ = OF_THE_RULES[name][1]
        return command

    return ((name, command_for(name)) for name in OF_THE_RULES if name not in taken)


def sheet(
    *,
    character: Annotated[
        str | None, Argument(help="An id, a .yaml file, or a stat block's .txt, .md or .json.")
    ] = None,
    blank: Annotated[bool, Option("--blank", help="An empty sheet, for pencil.")] = False,
    fillable: Annotated[bool, Option("--fillable", help="With fields to type into. Alone, it is blank.")] = False,
    back: Annotated[bool, Option("--back", help="Add the back page, even if the file has nothing for it.")] = False,
    asked: Printing,
) -> None:
    """A duelist's sheet, with every pool worked out; or a unit's."""
    if (character and blank) or not (character or blank or fillable):
        raise UsageError("whose sheet is it to be?", "Name a character, or else add --blank.")
    if back and not character:
        raise UsageError("a back page is a character's own", "Name one.")
    print_document(
        Request("sheet", asked.rules, (character,) if character else (), fillable=fillable, back=back), asked
    )


def roster(
    *,
    characters: Annotated[
        list[str] | None, Argument(help="Ids or files; a file may hold a party. Default: all of the group's.")
    ] = None,
    cards: Annotated[bool, Option("--cards", help="Instead, a compact card for each.")] = False,
    title: Annotated[str | None, Option(help="Its heading, which names its file too.")] = None,
    flags: CardFlags,
    asked: Printing,
) -> None:
    """The whole party on one page, or the GM's characters on cards."""
    print_document(
        Request("roster", asked.rules, tuple(characters or ()), cards=cards, title=title), asked, flags.options(cards)
    )


def cards(
    *,
    owner: Annotated[str | None, Option("--for", metavar="CHARACTER", help="Print this duelist's own dice.")] = None,
    only: Annotated[
        str | None, Option(metavar="CARD[,CARD]", help="By id or title; or gm, or players. Name one twice for two.")
    ] = None,
    test_page: Annotated[bool, Option("--test-page", help="Instead, a page to measure --offset with.")] = False,
    flags: CardFlags,
    asked: Printing,
) -> None:
    """A card for each maneuver, and the GM's cards."""
    request = Request(printing.TEST_PAGE if test_page else "cards", asked.rules, (owner,) if owner else (), only=only)
    print_document(request, asked, flags.options())


def tables(
    *,
    compare: Annotated[
        bool, Option("--compare", help="Instead, one page that sets the D6 rule sets side by side.")
    ] = False,
    balance: Annotated[bool, Option("--balance", help="Instead, how each school fares against the others.")] = False,
    asked: Printing,
) -> None:
    """Difficulty tables, and outcome charts of hits and of whole duels."""
    if compare and balance:
        raise UsageError("--compare and --balance are two documents", "Ask for one at a time.")
    print_document(Request("compare" if compare else "balance" if balance else "tables", asked.rules), asked)


def matchup(
    *, a: o.CharacterArgument, b: o.CharacterArgument, player: o.PlayerOption = False, how: Tactics, asked: Printing
) -> None:
    """Two pages for one pairing: targets, pools, the best choices, and who wins."""
    print_document(replace(how.request("matchup", asked.rules, a, b), player=player), asked)


def kit(
    *,
    a: Annotated[
        str | None, Argument(help="A character, or a side such as ana,guard*2. For a game of units, nobody.")
    ] = None,
    b: Annotated[str | None, Argument(help="Their opponent.")] = None,
    cards: Annotated[bool, Option("--cards", help="Add each duelist's hand of cards.")] = False,
    player: o.PlayerOption = False,
    how: Tactics,
    flags: CardFlags,
    asked: Printing,
) -> None:
    """All that tonight's duel needs, in one PDF: the cheat sheet, the matchup and the mat."""
    request = replace(how.request("kit", asked.rules, a, b), player=player, cards=cards)
    if a and b and len((sides := with_sides(request, a, b, Path.cwd())).characters) > 2:
        request = sides
    print_document(request, asked, flags.options(cards or not b))


def powers(
    *,
    character: Annotated[str | None, Argument(help="Only this character's, with their own odds.")] = None,
    as_list: Annotated[bool, Option("--list", help="Instead of cards, pages.")] = False,
    only: Annotated[str | None, Option(metavar="CARD[,CARD]", help="Only these cards, by name.")] = None,
    flags: CardFlags,
    asked: Printing,
) -> None:
    """Force power cards."""
    if only and as_list:
        raise UsageError("--only chooses cards", "Leave out --only or --list.")
    request = Request("powers", asked.rules, (character,) if character else (), cards=not as_list, only=only)
    print_document(request, asked, flags.options(not as_list))


@dataclass(frozen=True)
class BookPrinting(Printing):
    rules: Annotated[str | None, Option("--rules", metavar="ID|FILE", help="Only this rule set.")] = None
    paper: Annotated[str | None, o.one_of(PAPER_SIZES, help="Default: the group's, else a4.")] = None


def book(
    *,
    booklet: Annotated[bool, Option("--booklet", help="Two pages to a side, to fold and staple.")] = False,
    chapter: Annotated[str | None, Option(metavar="PART", help="Only this chapter or part, with no cover.")] = None,
    handout: Annotated[bool, Option("--handout", help="Only what the group changed.")] = False,
    asked: BookPrinting,
) -> None:
    """The group's book: its chapters, its rules in full, and what it changed. With no group, all six rule sets."""
    if chapter and handout:
        raise UsageError("--chapter and --handout are two documents", "Ask for one at a time.")
    print_document(Request("book", asked.rules, only="changes" if handout else chapter), asked, booklet=booklet)
    if booklet:
        tell("Then fold the stack, and staple the fold.")
