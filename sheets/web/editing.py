"""The form for a character or for house rules, with its page beside it."""

from flask import Blueprint, Response, abort, jsonify, redirect, render_template, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from sheets.files.bundled import is_bundled
from sheets.files.editing import with_item
from sheets.files.export import as_yaml
from sheets.files.group import GROUP_FILE
from sheets.problems import UsageError
from sheets.rules.text import capitalize
from sheets.web.table import chosen_rules, file_of, group_folder, table, workspace
from sheets.workspace.drafts import RULES, fields_of, try_edit
from sheets.workspace.forms import text_of, version_of
from sheets.workspace.output import write, write_new

pages = Blueprint("editing", __name__)


@pages.get("/rules")
def house_rules() -> AnyResponse:
    return redirect(url_for(".form", kind=RULES, name=chosen_rules()))


@pages.get("/<any(characters, rules):kind>/<name>/edit")
def form(kind: str, name: str) -> str:
    file = file_of(kind, name)
    fields = fields_of(workspace(), kind, file, chosen_rules())
    return render_template(
        "form.html", kind=kind, name=name, fields=fields, version=version_of(text_of(file)), own=not is_bundled(file)
    )


@pages.post("/<any(characters, rules):kind>/<name>/edit")
def edit(kind: str, name: str) -> Response:
    """Draw the page that the form would make; with `save`, keep it too, if it has no error."""
    file = file_of(kind, name)
    tried = table().run(try_edit, kind, file, chosen_rules(), request.form.to_dict(), quick=True)
    saves = "save" in request.form and bool(tried.page)
    if saves:
        if is_bundled(file):
            raise UsageError("this comes with duel-sheets, and cannot be changed", "Make your own copy first.")
        with table().saving:
            if not version_of(text_of(file)) == tried.based_on == request.form.get("version"):
                abort(
                    409,
                    "Someone changed this while you were editing, so it was not saved. What you typed is still here, "
                    "and theirs shows if you open this page in a new tab.",
                )
            write(file, tried.text.encode())
    problems = [
        {
            "field": field,
            "error": each.severity == "error",
            "words": f"{capitalize(each.message)}. {each.hint}".replace("`", ""),
        }
        for field, each in tried.problems
    ]
    return jsonify(page=tried.page, problems=problems, saved=version_of(tried.text) if saves else None)


@pages.post("/rules/<name>/copy")
def start_house_rules(name: str) -> Response:
    folder, title = group_folder(), workspace().subject(str(file_of(RULES, name))).rules.name
    with table().saving:
        text = as_yaml({"name": f"Our {title.removeprefix('The ')}"[:100], "extends": name})
        write_new({folder / RULES / f"our-{name}.yaml": text.encode()}, "Choose those rules at the top of the page.")
        write(folder / GROUP_FILE, with_item(text_of(folder / GROUP_FILE), ["rules"], f"our-{name}").encode())
    response = jsonify(go=url_for(".form", kind=RULES, name=f"our-{name}"))
    response.set_cookie("rules", f"our-{name}", samesite="Strict")
    return response
