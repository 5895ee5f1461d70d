"""Starting a group, opening one, and taking one away as a zip."""

import io
import zipfile

from flask import Blueprint, Response, abort, jsonify, redirect, render_template, request, send_file, url_for
from werkzeug.wrappers import Response as AnyResponse

from sheets.files.editing import with_value
from sheets.files.group import GROUP_FILE
from sheets.files.library import files_in, nested_files
from sheets.problems import UsageError
from sheets.rules.schema import LONGEST_NAME, file_stem, plain_slug
from sheets.web.table import group_folder, table, workspace
from sheets.workspace import scaffold
from sheets.workspace.forms import text_of
from sheets.workspace.output import write

pages = Blueprint("groups", __name__)


def _nearby() -> list[str]:
    return sorted(each.parent.name for each in table().folder.glob(f"*/{GROUP_FILE}"))


@pages.get("/")
def welcome() -> AnyResponse | str:
    return (
        redirect(url_for("paper.tonight"))
        if workspace().library.folder
        else render_template("welcome.html", nearby=_nearby())
    )


@pages.post("/groups/start")
def start() -> Response:
    name = " ".join(request.form.get("name", "").split())
    if not plain_slug(name) or len(name) > LONGEST_NAME:
        raise UsageError("the group needs a short name", "Such as: The Thursday Table")
    folder = table().folder / file_stem(plain_slug(name)[:60])
    scaffold.init(folder, "sample" in request.form)
    write(folder / GROUP_FILE, with_value(text_of(folder / GROUP_FILE), ["name"], name).encode())
    table().folder = folder
    return jsonify(go="/")


@pages.post("/groups/open")
def open_one() -> Response:
    table().folder /= request.form["name"] if request.form["name"] in _nearby() else abort(404)
    return jsonify(go="/")


@pages.post("/groups/zip")
def zipped() -> Response:
    folder, data = group_folder(), io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in (*files_in(folder), *nested_files(folder)):
            if file.is_file() and not file.is_symlink() and file.relative_to(folder).parts[0] != "output":
                archive.write(file, file.relative_to(folder.parent))
    return send_file(io.BytesIO(data.getvalue()), download_name=f"{folder.name}.zip", as_attachment=True)
