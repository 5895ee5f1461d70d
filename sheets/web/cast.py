"""Adding, raising, copying and deleting characters."""

import base64
import secrets
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from flask import Blueprint, Response, abort, jsonify, render_template, request, url_for

from sheets.files.bundled import is_bundled
from sheets.files.editing import with_value
from sheets.files.export import as_yaml
from sheets.files.library import IMPORTED, id_of
from sheets.files.pictures import PORTRAIT_PIXELS, read_picture
from sheets.problems import Place, Report, UsageError
from sheets.web import jobs
from sheets.web.table import chosen_rules, file_of, group_folder, table, workspace
from sheets.workspace.characters import Wishes, character_file, read_drafts
from sheets.workspace.drafts import CHARACTERS, duel_rules
from sheets.workspace.forms import text_of
from sheets.workspace.output import write, write_new
from sheets.workspace.raising import raise_character

pages = Blueprint("cast", __name__)
_DELETED = ".deleted"


class Listed(NamedTuple):
    id: str
    name: str
    about: str
    own: bool


@pages.app_template_global()
def everyone() -> list[Listed]:
    library, found = workspace().library, []
    for name, file in library.files(CHARACTERS).items():
        node = library.read(file)
        found.append(
            Listed(
                name,
                (node and node.at("name").text) or name,
                node.at("type").text if node else "",
                not is_bundled(file),
            )
        )
    return sorted(found, key=lambda each: (not each.own, each.name.casefold()))


def _go_to(file: Path) -> Response:
    return jsonify(go=url_for("editing.form", kind=CHARACTERS, name=id_of(file)))


def _free_file(name: str) -> Path:
    opened = workspace()
    taken = [group_folder() / CHARACTERS / f"{each}.yaml" for each in opened.library.files(CHARACTERS)]
    return character_file(opened, name, taken=taken)


def _own_file(name: str) -> Path:
    if is_bundled(file := file_of(CHARACTERS, name)):
        raise UsageError("this is one of the bundled characters", "Make a copy, and change that.")
    return file


@pages.get("/characters")
def start() -> str:
    opened = workspace()
    deleted = sorted((opened.library.folder / _DELETED).glob("*.yaml")) if opened.library.folder else []
    return render_template("characters.html", archetypes=opened.archetypes(), deleted=[each.stem for each in deleted])


@pages.post("/characters/import")
def import_() -> Response:
    """Say what was understood; or with `save`, keep it."""
    opened, upload = workspace(), request.files.get("file")
    suffix = Path(upload.filename or "").suffix.lower() if upload else ""
    with TemporaryDirectory() as folder:
        file = Path(folder) / f"unnamed{suffix if suffix in IMPORTED else '.txt'}"
        file.write_bytes(upload.read() if upload else request.form.get("text", "").encode())
        drafts = read_drafts(opened, duel_rules(opened, chosen_rules()).id, file)
    if "save" not in request.form:
        people = [(each.as_data(), each.guesses) for each in drafts]
        return jsonify(
            report=render_template(
                "understood.html", people=people, warnings=[each for each in opened.warnings if each.place.file == file]
            )
        )
    with table().saving:
        files = [
            write_new({_free_file(each.name): as_yaml(each.as_data()).encode()}, "Try again.")[0] for each in drafts
        ]
    return _go_to(files[0])


@pages.post("/characters/new")
def new() -> Response:
    group_folder()
    form, rules = request.form, duel_rules(workspace(), chosen_rules()).id
    wishes = Wishes(
        form.get("name", "").strip(), form.get("archetype") or None, level="starting", seed=secrets.randbelow(10_000)
    )
    return _go_to(table().run(jobs.make_character, rules, wishes, quick=True))


@pages.post("/characters/<name>/copy")
def copy(name: str) -> Response:
    file, text = file_of(CHARACTERS, name), text_of(file_of(CHARACTERS, name))
    with table().saving:
        return _go_to(write_new({_free_file(id_of(file)): text.encode()}, "Try again.")[0])


@pages.post("/characters/<name>/delete")
def delete(name: str) -> Response:
    file, bin_ = _own_file(name), group_folder() / _DELETED
    with table().saving:
        bin_.mkdir(exist_ok=True)
        file.rename(next(each for n in count(1) if not (each := bin_ / f"{name}{f'-{n}' * (n > 1)}.yaml").exists()))
    return jsonify(go=url_for(".start"))


@pages.post("/characters/restore")
def restore() -> Response:
    deleted = {each.stem: each for each in (group_folder() / _DELETED).glob("*.yaml")}
    with table().saving:
        file = deleted.get(request.form["name"]) or abort(404)
        return _go_to(file.rename(_free_file(file.stem)))


@pages.post("/characters/<name>/raise")
def raise_(name: str) -> Response:
    form, opened = request.form, workspace()
    wanted, award = list(filter(None, [form.get("skill", "").strip()])), form.get("award", 0, int)
    if award < 0 or not (wanted or award):
        raise UsageError("there is nothing to do", "Give some points, or choose what to raise.")
    with table().saving:
        rules = duel_rules(opened, chosen_rules()).id
        raise_character(opened, rules, str(_own_file(name)), wanted, award, form.get("note", ""), "alone" not in form)
    return jsonify(go=url_for("editing.form", kind=CHARACTERS, name=name))


@pages.post("/characters/<name>/portrait")
def portrait(name: str) -> Response:
    file, report = _own_file(name), Report()
    with TemporaryDirectory() as folder:
        request.files["file"].save(Path(folder) / "picture")
        address = read_picture("picture", Place(), Path(folder), report, PORTRAIT_PIXELS)
    report.stop_if_failed()
    kind, _, data = address.removeprefix("data:image/").partition(";base64,")
    picture = file.with_name(f"{file.stem}-{secrets.token_hex(3)}.{kind}")
    with table().saving:
        write(picture, base64.b64decode(data))
        write(file, with_value(text_of(file), ["portrait"], picture.name).encode())
    return jsonify(go=url_for("editing.form", kind=CHARACTERS, name=name))
