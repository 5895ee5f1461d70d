"""House rules over the rules that they extend: maps merge by id, and anything else replaces."""

from dataclasses import replace

from sheets.loading.nodes import Node
from sheets.loading.problems import Place, Report
from sheets.rules.schema import slug, suggest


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
