"""Work that is done in another process, so that a slow page or a group's template never holds up the app."""

import gc
import signal
from pathlib import Path

from sheets.documents.subject import Request
from sheets.options import CardOptions, PrintOptions
from sheets.workspace import Workspace, printing
from sheets.workspace.characters import Wishes, character_file, new_character, save_character
from sheets.workspace.drafts import page_of
from sheets.workspace.fair_fight import fair_opponent


def start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The app itself answers Ctrl-C.
    gc.set_threshold(200_000, 50, 1000)


def page(folder: Path, request: Request, paper: str) -> str:
    return page_of(Workspace(folder), request, paper)


def pdf(folder: Path, request: Request, paper: str) -> tuple[str, bytes]:
    cards = CardOptions() if request.cards or request.document == "cards" else None
    ((file, printed),) = printing.make(Workspace(folder), request, PrintOptions(paper, cards=cards)).made.items()
    return file.name, printed.files[".pdf"]


def make_character(folder: Path, rules: str, wishes: Wishes, against: str = "", chance: float = 0.5) -> Path:
    workspace = Workspace(folder)
    builder = (
        fair_opponent(workspace, rules, wishes, against, chance)[0]
        if against
        else new_character(workspace, rules, wishes)
    )
    file = character_file(workspace, builder.name, taken=workspace.library.own("characters").values())
    return save_character(workspace, builder, file)[0]
