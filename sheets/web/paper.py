"""Tonight's duel or fight, and every other document."""

import io
import secrets
from urllib.parse import urlencode

from flask import Blueprint, Response, jsonify, render_template, request, send_file, url_for

from sheets.d6.character import MAX_SIDE
from sheets.documents.subject import Request
from sheets.files.library import id_of
from sheets.problems import UsageError
from sheets.rules.schema import choose
from sheets.web import jobs
from sheets.web.table import chosen_rules, file_of, group_folder, table, workspace
from sheets.workspace.characters import Wishes
from sheets.workspace.drafts import CHARACTERS

pages = Blueprint("paper", __name__)
DOCUMENTS = {
    "reference": "Cheat sheet",
    "cards": "Maneuver cards",
    "powers": "Force power cards",
    "aids": "Mats and tokens",
    "screen": "GM screen",
    "tables": "Tables of odds",
    "roster": "The party’s roster",
    "book": "The whole book",
    "handout": "What we changed",
}


def _has_duelists() -> bool:
    return not workspace().subject(chosen_rules()).rules.has("units")


@pages.get("/tonight")
def tonight() -> str:
    return render_template("tonight.html", has_duelists=_has_duelists(), most=MAX_SIDE)


@pages.get("/print")
def documents() -> str:
    return render_template("print.html", documents=DOCUMENTS)


def _side(letter: str) -> list[str]:
    counts = {name: request.form.get(f"{letter}-{name}", 0, int) for name in workspace().library.files(CHARACTERS)}
    found = [name for name, number in counts.items() for _ in range(min(number, MAX_SIDE + 1))]
    if not found:
        raise UsageError("a side is empty", "Put somebody on each side.")
    return found


def _asked() -> Request:
    name, rules = request.form["document"], chosen_rules()
    if name == "sheet":
        return Request(name, rules, (str(file_of(CHARACTERS, request.form["who"])),))
    if name not in ("odds", "kit", "player"):
        name = choose(name, "document", DOCUMENTS)
        if name in ("book", "handout"):
            return Request(
                "book", None if workspace().library.folder else rules, only="changes" if name == "handout" else None
            )
        return Request(name, rules, cards=name == "powers")
    if not _has_duelists():
        return Request("kit", rules)
    a, b = _side("a"), _side("b")
    split = len(a) if len(a + b) > 2 else 0
    if split and name == "player":
        raise UsageError("the player’s page is for a duel", "Put one on each side.")
    document = "kit" if name == "kit" else "fight" if split else "matchup"
    return Request(document, rules, (*a, *b), player=name == "player", split=split)


@pages.post("/page")
def page() -> Response:
    asked = _asked()
    if asked.document == "book":
        raise UsageError("the book is made only as a PDF", "Choose Save PDF.")
    return jsonify(page=table().run(jobs.page, asked, request.form.get("paper")))


@pages.post("/pdf")
def pdf() -> Response:
    name, data = table().run(jobs.pdf, _asked(), request.form.get("paper"))
    return send_file(io.BytesIO(data), download_name=name, as_attachment=True)


@pages.post("/opponent")
def opponent() -> Response:
    group_folder()
    chance, wishes = request.form.get("chance", 50, int), Wishes(level="starting", seed=secrets.randbelow(10_000))
    file = table().run(jobs.make_character, chosen_rules(), wishes, ",".join(_side("a")), min(max(chance, 1), 99) / 100)
    chosen = {f"a-{name}": _side("a").count(name) for name in _side("a")} | {f"b-{id_of(file)}": 1}
    return jsonify(go=f"{url_for('.tonight')}?{urlencode(chosen)}")
