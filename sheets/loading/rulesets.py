"""A rule set from its file and all that the file extends."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from sheets.loading.bundled import DATA
from sheets.loading.layers import merge
from sheets.loading.library import Library, id_of, yaml_files
from sheets.loading.models import build
from sheets.loading.nodes import Node
from sheets.loading.problems import Place, WrongCall
from sheets.rules.d6 import D6Rules
from sheets.rules.ruleset import RuleSet
from sheets.systems import system

MOST_LAYERS = 10


class LoadedRules(NamedTuple):
    rules: RuleSet
    node: Node  # all the layers, merged
    files: tuple[Path, ...]  # from the bundled rule set up


def load_rules(
    library: Library, file: Path, wild_die: str | None = None, loose_schools: dict[str, Path] | None = None
) -> LoadedRules | None:
    chain = _chain(library, file)
    if not chain:
        return None
    layers = list(chain.values())
    model = system(layers[0].at("system").text).rules
    if "schools" in model.model_fields:
        folders = library.bundled("schools"), library.own("schools"), loose_schools or {}
        layers[1:1] = [_schools(library, files) for files in folders]
    if issubclass(model, D6Rules):
        layers[:0] = filter(None, map(library.read, yaml_files(DATA / "d6")))
        layers += [Node.of({"switches": {"wild-die": wild_die}})] if wild_die else []
    merged, removed = Node({}), dict[str, Place]()
    for layer in layers:
        merged = merge(merged, layer, library.report, removed)
    merged = _named(merged, file, list(chain.values()))
    ids = {section: list(node.entries) for section, node in merged.entries.items()}
    rules = build(model, merged, library.report, ids, removed)
    return LoadedRules(rules, merged, tuple(chain)) if rules else None


def _schools(library: Library, files: dict[str, Path]) -> Node:
    """A folder of schools, as a layer."""
    nodes = {name: library.read(file) for name, file in files.items()}
    schools = {name: replace(node, key=name) for name, node in nodes.items() if node}
    return Node({"schools": Node(dict(schools), key="schools")})


def _named(merged: Node, file: Path, chain: list[Node]) -> Node:
    """House rules go by a name of their own, and add to their parents' credit without replacing it."""
    credit = " ".join(filter(None, (layer.at("credit").text.strip() for layer in chain)))
    given = {"id": id_of(file), "credit": credit}
    if chain[-1].at("name").value is None:
        given["name"] = id_of(file).replace("-", " ").title()
    entries = {key: node for key, node in merged.entries.items() if key != "extends"}
    return replace(merged, value=entries | Node.of(given, chain[-1].place).entries, place=chain[-1].place)


def _chain(library: Library, file: Path) -> dict[Path, Node] | None:
    """The file and its ancestors, the bundled one first."""
    report, chain = library.report, dict[Path, Node]()
    while node := library.read(file):
        chain[file.resolve()] = node
        if file.resolve().parent == DATA / "rules":
            return dict(reversed(chain.items()))
        extends = node.at("extends")
        if not extends.text:
            hint = "Add a line such as `extends: moves`; `sheets list rules` shows the choices."
            report.error("missing-key", extends.start, "house rules must say which rules they extend", hint)
            return None
        for key in {"system", "id"} & node.entries.keys():
            report.error("unknown-key", node.at(key).start, f"`{key}` is not for house rules", "Remove this line.")
            del node.entries[key]
        try:
            parent = library.find("rules", extends.text, file.parent)
        except WrongCall as wrong:
            report.error("unknown-reference", extends.place, wrong.message, wrong.hint)
            return None
        # A group's own `moves` may extend the bundled one.
        file = library.bundled("rules").get(id_of(file), parent) if parent == file else parent
        if not file.is_file():
            hint = "Its path starts from this file's folder."
            report.error("unknown-reference", extends.place, f"there is no file `{extends.text}`", hint)
            return None
        if file.resolve() in chain:
            circle = " → ".join(id_of(each) for each in (*chain, file))
            hint = "Make one of them extend a bundled rule set, such as `core`."
            report.error("cycle", extends.place, f"these rules extend themselves: {circle}", hint)
            return None
        if len(chain) > MOST_LAYERS:
            report.error("too-big", extends.place, f"house rules go over {MOST_LAYERS} layers deep", "Join some files.")
            return None
    return None
