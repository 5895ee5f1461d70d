"""Changing a value in a YAML file, and nothing else: its comments, order and layout stay as they were typed."""

import json
import re
from collections.abc import Callable, Hashable, Mapping, Sequence

import yaml

from sheets.files.nodes import key_id

Value = str | Sequence["Value"] | Mapping[str, "Value"] | None
Path = Sequence[str | int]
_BREAK = "\n"
Same = Callable[[str], Hashable]  # what two spellings of one key share


def _written(value: Value | int) -> str:
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{_written(key)}: {_written(each)}' for key, each in value.items())}}}"
    if value is None or isinstance(value, int):
        return "" if value is None else str(value)
    if not isinstance(value, str):
        return f"[{', '.join(map(_written, value))}]"
    plain = re.fullmatch(r"[+-]?\w(?:[\w +/().’-]*[\w).+])?", value) and value.lower() != "null"
    return value if plain else json.dumps(value, ensure_ascii=False)


def _lines(entries: Mapping[str, Value], indent: int) -> str:
    return "".join(
        f"{' ' * indent}{_written(key)}:"
        + (f"\n{_lines(each, indent + 2)}" if each and isinstance(each, Mapping) else f" {_written(each)}\n")
        for key, each in entries.items()
    )


def _end(node: yaml.Node) -> int:
    """Return where its last value ends. A block's own mark lies past the comments that follow it."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _end(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return int(node.end_mark.index)


def _line_after(text: str, node: yaml.Node) -> int:
    return text.index("\n", _end(node) - 1) + 1


def _children(node: yaml.Node, step: str | int, same: Same) -> list[int]:
    """Return where in a list or a map the step leads, if anywhere."""
    if isinstance(step, int):
        return [step] if isinstance(node, yaml.SequenceNode) and step < len(node.value) else []
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return [index for index, (key, _) in enumerate(pairs) if same(key.value) == same(step)]


def _find(text: str, path: Path, same: Same) -> tuple[yaml.Node, Path]:
    """Return the deepest node on the path, and the steps that are missing below it."""
    node = yaml.compose(text, yaml.BaseLoader)
    assert node
    for depth, step in enumerate(path):
        if not (found := _children(node, step, same)):
            return node, path[depth:]
        node = node.value[found[0]] if isinstance(step, int) else node.value[found[0]][1]
    return node, ()


def _nested(path: Path, value: Value) -> dict[str, Value]:
    return {str(path[0]): _nested(path[1:], value) if path[1:] else value}


def _into_flow(text: str, node: yaml.Node, item: str) -> str:
    last = node.value[-1] if node.value else None
    at = _end(last[1] if isinstance(last, tuple) else last) if last else node.start_mark.index + 1
    return f"{text[:at]}{', ' if last else ''}{item}{text[at:]}"


def _in_place_of(text: str, node: yaml.Node, new: str) -> str:
    before, after = text[: node.start_mark.index], text[_end(node) :]
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:  # It may start as far left as its key.
        return f"{before}  {new}{_BREAK * text[: _end(node)].endswith(_BREAK)}{after}"
    # A block of text takes its last line break with it.
    return f"{before}{' ' * before.endswith(':')}{new}{_BREAK * text[: _end(node)].endswith(_BREAK)}{after}"


def with_value(text: str, path: Path, value: Value, same: Same = key_id) -> str:
    text = text if text.endswith("\n") else text + "\n"
    if not yaml.compose(text, yaml.BaseLoader):  # It is empty, or all comments.
        return text.lstrip("\n") + _lines(_nested(path, value), 0)
    node, missing = _find(text, path, same)
    if not (missing and isinstance(node, yaml.MappingNode)):
        return _in_place_of(text, node, _written(_nested(missing, value) if missing else value))
    if node.flow_style:
        return _into_flow(text, node, _written(_nested(missing, value))[1:-1])
    at = _line_after(text, node)
    return text[:at] + _lines(_nested(missing, value), node.value[0][0].start_mark.column) + text[at:]


def with_item(text: str, path: Path, item: Value) -> str:
    """Add an item to the end of a list, however that list is written."""
    text = text if text.endswith("\n") else text + "\n"
    node, missing = _find(text, path, key_id)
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


def without(text: str, path: Path, same: Same = key_id) -> str:
    """Take a key away, with its value; or an item of a list."""
    text = text if text.endswith("\n") else text + "\n"
    parent, missing = _find(text, path[:-1], same)
    if missing or not (found := _children(parent, path[-1], same)):
        return text
    if len(parent.value) == 1 and path[:-1]:
        return without(text, path[:-1], same)
    index, pairs = found[0], [each if isinstance(each, tuple) else (each, each) for each in parent.value]
    key, value = pairs[index]
    if not (isinstance(parent, yaml.CollectionNode) and parent.flow_style):
        return text[: text.rfind("\n", 0, key.start_mark.index) + 1] + text[_line_after(text, value) :]
    if index:
        return text[: _end(pairs[index - 1][1])] + text[_end(value) :]
    return text[: key.start_mark.index] + text[pairs[1][0].start_mark.index if pairs[1:] else _end(value) :]
