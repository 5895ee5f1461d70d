"""House rules over the rules that they extend: maps merge by id, and anything else replaces."""

from collections.abc import Collection
from dataclasses import replace

from sheets.files.bundled import is_bundled
from sheets.files.nodes import Node, key_id
from sheets.problems import Place, Report
from sheets.rules.schema import slug, suggest

_REFERS_TO = {
    "related": ("schools",),
    "rivals": ("schools",),
    "techniques": ("maneuvers",),
    "may-hide": ("maneuvers",),
    "rulings": ("rulings",),
    "requires": ("powers",),
    "telekinesis": ("difficulties",),
    "counts-as": ("families",),
    "cannot": ("families", "maneuvers"),
}


def merge(under: Node, over: Node, report: Report, removed: dict[str, Place]) -> Node:
    if not isinstance(under.value, dict):
        return over
    if over.value is None:  # a heading with all its lines commented out
        return under
    if not isinstance(over.value, dict):
        return over
    entries = dict(under.value)
    for name, node in over.value.items():
        removal = node.child("remove")
        if removal and slug(removal.text) in ("yes", "true", "on"):
            if entries.pop(name, None) is None:
                message = f"there is no `{node.key}` to remove"
                report.error("unknown-reference", node.start, message, suggest(name, under.value))
            removed[name] = node.start
            continue
        if removal and slug(removal.text) in ("no", "false", "off"):
            node = replace(node, value={key: each for key, each in node.entries.items() if key != "remove"})
        if name in entries:
            entries[name] = merge(entries[name], node, report, removed)
        else:
            entries[name] = replace(node, new_among=tuple(under.value))
    return replace(over, value=entries, new_among=under.new_among)


def drop_dangling_refs(merged: Node, removed: Collection[str]) -> Node:
    """A group need not hunt down the bundled data's mentions of a technique, school or ruling that it removed."""

    def dangles(holder: Node, name: str, node: Node) -> bool:
        sections = _REFERS_TO.get(holder.key, ())
        gone = key_id(name) in removed and not any(merged.at(section).child(name) for section in sections)
        return bool(sections) and gone and is_bundled(node.place.file)

    def tidy(node: Node) -> Node:
        if isinstance(node.value, list):
            kept = [tidy(each) for each in node.value if not dangles(node, each.text, each)]
            return replace(node, value=[each for each in kept if each.at("cannot").value != []])
        entries = {key: tidy(each) for key, each in node.entries.items() if not dangles(node, key, each)}
        return replace(node, value=entries) if isinstance(node.value, dict) else node

    return tidy(merged) if removed else merged
