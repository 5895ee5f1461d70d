"""Changing a value in a YAML file, and nothing else: its comments, order and layout stay as they were typed."""

import json
import re
from collections.abc import Callable, Hashable, Sequence

import yaml

from sheets.rules.schema import slug

Value = str | list[str]
_BREAK = "\n"
Same = Callable[[str], Hashable]  # what two spellings of one key share


def _written(value: Value) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_written, value))}]"
    return value if re.fullmatch(r"\w(?:[\w +/().’-]*[\w).])?", value) else json.dumps(value, ensure_ascii=False)


def _end(node: yaml.Node) -> int:
    """Return where its last value ends. A block's own mark lies past the comments that follow it."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _end(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return int(node.end_mark.index)


def _line_after(text: str, node: yaml.Node) -> int:
    return text.index("\n", _end(node) - 1) + 1


def _find(text: str, path: Sequence[str], same: Same) -> tuple[yaml.Node, Sequence[str]]:
    """Return the deepest node on the path, and the steps that are missing below it."""
    node = yaml.compose(text, yaml.BaseLoader)
    assert node
    for depth, step in enumerate(path):
        pairs = node.value if isinstance(node, yaml.MappingNode) else []
        if not (pair := next((each for each in pairs if same(each[0].value) == same(step)), None)):
            return node, path[depth:]
        node = pair[1]
    return node, ()


def _nested(path: Sequence[str], value: Value) -> str:
    return f"{_written(path[0])}: " + (f"{{{_nested(path[1:], value)}}}" if path[1:] else _written(value))


def _into_flow(text: str, node: yaml.Node, item: str) -> str:
    last = node.value[-1] if node.value else None
    at = _end(last[1] if isinstance(last, tuple) else last) if last else node.start_mark.index + 1
    return f"{text[:at]}{', ' if last else ''}{item}{text[at:]}"


def _in_place_of(text: str, node: yaml.Node, new: str) -> str:
    before, after = text[: node.start_mark.index], text[_end(node) :]
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:  # It may start as far left as its key.
        return f"{before}  {new}{after}"
    # A block of text takes its last line break with it.
    return f"{before}{' ' * before.endswith(':')}{new}{_BREAK * text[: _end(node)].endswith(_BREAK)}{after}"


def with_value(text: str, path: Sequence[str], value: Value, same: Same = slug) -> str:
    text = text if text.endswith("\n") else text + "\n"
    node, missing = _find(text, path, same)
    if not missing:
        return _in_place_of(text, node, _written(value))
    if not isinstance(node, yaml.MappingNode):
        return _in_place_of(text, node, f"{{{_nested(missing, value)}}}")
    if node.flow_style:
        return _into_flow(text, node, _nested(missing, value))
    at = _line_after(text, node)
    return f"{text[:at]}{' ' * node.value[0][0].start_mark.column}{_nested(missing, value)}\n{text[at:]}"


def with_item(text: str, path: Sequence[str], item: str) -> str:
    """Add an item to the end of a list, however that list is written."""
    text = text if text.endswith("\n") else text + "\n"
    node, missing = _find(text, path, slug)
    if missing and len(path) == 1:
        return f"{text}{path[0]}:\n  - {_written(item)}\n"
    if missing or not node.value:
        return with_value(text, path, [item])
    if isinstance(node, yaml.ScalarNode):
        return _in_place_of(text, node, _written([*(each.strip() for each in node.value.split(",")), item]))
    if isinstance(node, yaml.CollectionNode) and node.flow_style:
        return _into_flow(text, node, _written(item))
    at = _line_after(text, node)
    return f"{text[:at]}{' ' * node.start_mark.column}- {_written(item)}\n{text[at:]}"


def without(text: str, path: Sequence[str], same: Same = slug) -> str:
    """Take a key away, with its value."""
    text = text if text.endswith("\n") else text + "\n"
    parent, missing = _find(text, path[:-1], same)
    pairs = parent.value if isinstance(parent, yaml.MappingNode) and not missing else []
    index = next((n for n, (key, _) in enumerate(pairs) if same(key.value) == same(path[-1])), None)
    if index is None:
        return text
    if len(pairs) == 1 and path[:-1]:
        return without(text, path[:-1], same)
    key, value = pairs[index]
    if not isinstance(parent, yaml.MappingNode) or not parent.flow_style:
        return text[: text.rfind("\n", 0, key.start_mark.index) + 1] + text[_line_after(text, value) :]
    if index:
        return text[: _end(pairs[index - 1][1])] + text[_end(value) :]
    return text[: key.start_mark.index] + text[pairs[1][0].start_mark.index if pairs[1:] else _end(value) :]
