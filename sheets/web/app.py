"""Putting the app together, and who may come in."""

import secrets
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, jsonify, render_template, request, send_from_directory
from werkzeug.exceptions import HTTPException

from sheets.files.bundled import TEMPLATES
from sheets.files.pictures import MAX_BYTES
from sheets.options import PAPERS
from sheets.problems import FileError, Refusal
from sheets.render.weasy import can_print
from sheets.rules.text import capitalize
from sheets.web import cast, editing, groups, paper
from sheets.web.table import Table, chosen_rules, table, workspace

_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:; "
    "frame-ancestors 'none'"
)


def make_app(folder: Path) -> Flask:
    app = Flask(__name__)
    app.config.update(TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=MAX_BYTES, MAX_FORM_PARTS=5000)
    app.extensions["table"] = Table(folder)
    for each in (groups, cast, editing, paper):
        app.register_blueprint(each.pages)
    app.add_url_rule("/fonts/<name>", "font", lambda name: send_from_directory(TEMPLATES / "fonts", name))
    app.before_request(_admit)
    app.after_request(_guarded)
    app.context_processor(_for_every_screen)
    for kind in (FileError, Refusal, HTTPException):
        app.register_error_handler(kind, _refused)
    return app


def _admit() -> None:
    """Any page in the browser can post to this computer, so a write must prove that it came from one of ours."""
    if request.method not in ("GET", "HEAD"):
        ours = request.headers.get("Origin", request.host_url.rstrip("/")) == request.host_url.rstrip("/")
        if not (ours and secrets.compare_digest(request.headers.get("X-Token", "").encode(), table().token.encode())):
            abort(403, "This page is out of date. Copy what you have typed, and load it again.")


def _guarded(response: Response) -> Response:
    response.headers.update({"Content-Security-Policy": _POLICY, "X-Content-Type-Options": "nosniff"})
    return response


def _for_every_screen() -> dict[str, Any]:
    library = workspace().library
    nodes = {name: library.read(file) for name, file in library.files("rules").items()}
    return {
        "token": table().token,
        "has_group": bool(library.folder),
        "group": library.group,
        "rule_sets": {name: (node and node.at("name").text) or name for name, node in nodes.items()},
        "rules": chosen_rules(),
        "papers": PAPERS,
        "makes_pdfs": can_print(),
    }


def _refused(error: Exception) -> tuple[Response, int]:
    if isinstance(error, HTTPException):
        told, status = [str(error.description)], error.code or 400
    elif isinstance(error, Refusal):
        told, status = [f"{capitalize(error.message)}. {error.hint}"], 422
    else:
        told, status = (
            [
                f"{each.place.file.name + ': ' if each.place.file else ''}{each.message}. {each.hint}"
                for each in error.args
            ],
            422,
        )
    if request.method != "GET" or status == 400:  # A foreign host is shown no page, since a page holds the token.
        return jsonify(errors=told), status
    return Response(render_template("refused.html", errors=told)), status
