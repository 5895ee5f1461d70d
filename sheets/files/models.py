"""Nodes to a model, with each of pydantic's errors put in plain words at its place in the file."""

from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from sheets.files.bundled import is_bundled
from sheets.files.nodes import Node
from sheets.problems import Place, Report
from sheets.rules.schema import FORMAT, Model, UnknownKey, slug, suggest

AnyModel = TypeVar("AnyModel", bound=Model)

SET_BY_US = {"system", "id", "own-rulings"}
_OTHER_WORDS = {"moves": "maneuvers", "techniques": "maneuvers", "cp": "character-points", "gear": "equipment"}
_OTHER_WORDS |= {"race": "species", "class": "type", "template": "type", "description": "flavor", "author": "by"}
_ABOUT_A_PERSON = ("sex", "homeworld", "eyes", "hair")
_SHAPES = {
    "string_type": ("one piece of text", "Put it on one line, in quotes if it holds a colon or brackets."),
    "dict_type": ("lines of `name: value`", "Indent them below it, with a space after each colon and no dashes."),
    "model_type": ("lines of `name: value`", "Indent them below it, with a space after each colon and no dashes."),
    "tuple_type": ("a list", "Write it as `[one, two]`."),
}


def build(
    model: type[AnyModel],
    root: Node,
    report: Report,
    context: Mapping[str, Any] | None = None,
    removed: Mapping[str, Place] | None = None,
) -> AnyModel | None:
    """`removed` holds where house rules took ids away, which is the cause when one of them is missed."""
    try:
        return model.model_validate({} if root.value is None else root.plain(), context=context)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    # What a later format holds cannot be judged, so its other keys are not called wrong.
    if root.at("format").text.isdecimal() and root.at("format").text.lstrip("0") > str(FORMAT):
        errors = [error for error in errors if error["loc"] == ("format",)]
    misspelled = {(*error["loc"][:-1], meant) for error in errors if (meant := _meant(error))}
    for error in errors:
        if not (error["type"] == "missing" and error["loc"] in misspelled):
            _report(error, root, report, removed or {}, context or {})
    return None


def _instead(key: str, allowed: Collection[str]) -> str:
    if (meant := _OTHER_WORDS.get(slug(key))) in allowed:
        return f"Did you mean `{meant}`?"
    if slug(key) in _ABOUT_A_PERSON and "notes" in allowed:
        return "Write it in `notes:` or `description:`."
    return suggest(key, (each for each in allowed if each not in SET_BY_US))


def _meant(error: ErrorDetails) -> str:
    if not isinstance(error["input"], UnknownKey):
        return ""
    hint = suggest(str(error["loc"][-1]), error["input"].allowed, "``")
    return hint.split("`")[1]


def _report(
    error: ErrorDetails, root: Node, report: Report, removed: Mapping[str, Place], ids: Mapping[str, Any]
) -> None:
    kind, path, details = error["type"], error["loc"], error.get("ctx", {})
    trail = _trail(root, (*path, *details.get("at", ())))
    node = trail[-1]
    about_key = kind in ("missing", "extra_forbidden") or "[key]" in path or not isinstance(node.value, str)
    place = node.start if about_key else node.place
    code, message, hint = _in_plain_words(error, node)
    if code == "unknown-key" and len(path) == 1 and (home := _home_of(node.key, ids)):
        code, hint = "misplaced-key", f"It belongs under `{home}:`. Put it below that line, and indent it."
    elif code == "unknown-reference" and (cause := removed.get(slug(str(error["input"])))):
        user = ", ".join(each.key for each in trail[1:3])
        place, message, hint = (
            cause,
            f"`{error['input']}` is removed, but `{user}` needs it",
            "Change or remove that too.",
        )
    elif _bundled(place):
        # A bundled value can only be wrong beside a user's change, so point at the nearest one.
        changes = (each.start for near in reversed(trail) for each in (*near.entries.values(), near))
        place = next((each for each in changes if each.file and not _bundled(each)), place)
    report.error(code, place, message, hint)


def _home_of(key: str, ids: Mapping[str, Any]) -> str:
    """Return the section that a key at the left margin has slipped out of."""
    return next((section for section, names in ids.items() if not isinstance(names, str) and slug(key) in names), "")


def _bundled(place: Place) -> bool:
    return is_bundled(place.file)


def _trail(root: Node, path: tuple[str | int, ...]) -> list[Node]:
    trail = [root]
    for step in path:
        if found := trail[-1].child(step):
            trail.append(found)
    return trail


def _in_plain_words(error: ErrorDetails, node: Node) -> tuple[str, str, str]:
    kind, details = error["type"], error.get("ctx", {})
    name = f"`{node.key}`" if node.key else "this" if error["loc"][:-1] else "this file"
    if kind == "fault":
        return details["code"], details["message"], details["hint"]
    if isinstance(error["input"], UnknownKey):
        return "unknown-key", f"`{error['loc'][-1]}` means nothing here", _instead(node.key, error["input"].allowed)
    if kind == "missing":
        key = error["loc"][-1]
        if node.new_among and (hint := suggest(node.key, node.new_among, "-")) != "-":
            return "unknown-reference", f"there is no {name} to change", hint + " A new entry must be written in full."
        if node.key and slug(node.key) == key:
            return "missing-key", f"{name} has no value", "Write one after the colon."
        return "missing-key", f"{name} has no `{key}`", f"Add a line for `{key}:`."
    if kind in _SHAPES and slug(node.text) in ("remove", "removed", "delete"):
        return "wrong-type", f"{name} cannot be removed like that", f"Write it as: {node.key}: {{remove: yes}}"
    if kind in _SHAPES:
        return "wrong-type", f"{name} should be {_SHAPES[kind][0]}", _SHAPES[kind][1]
    if "ge" in details or "le" in details:
        bound = f"at least {details['ge']}" if "ge" in details else f"at most {details['le']}"
        return "bad-value", f"{name} cannot be {node.text}", f"Make it {bound}."
    if "max_length" in details:
        return "bad-value", f"{name} is too long", f"Keep it to {details['max_length']} letters."
    if "min_length" in details:
        return "bad-value", f"{name} is empty", "Give it a value."
    return "bad-value", f"{name} cannot be read: {error['msg']}", "Compare it with a bundled file."
