"""A rule set from its file and all that the file extends."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from sheets.d6.rules import D6Rules
from sheets.files.bundled import DATA
from sheets.files.layers import drop_dangling_refs, merge
from sheets.files.library import Library, id_of, yaml_files
from sheets.files.models import SET_BY_US, build
from sheets.files.nodes import Node
from sheets.games import GAME_IDS, game_named
from sheets.problems import Place, Report, UsageError
from sheets.rules.ruleset import ABOUT_THE_FILE, RuleSet

MAX_LAYERS = 10
BASE_KEYS = (
    *("format", "switches", "adjustments", "difficulties", "combat", "lightsaber-combat", "wounds", "points"),
    *("creation", "telekinesis", "skills", "species", "powers", "weapons", "armor", "shots", "force", "rulings"),
)


class LoadedRules(NamedTuple):
    rules: RuleSet
    node: Node  # all the layers, merged
    files: tuple[Path, ...]  # from the bundled rule set up
    parent: Node | None  # what the last file extends


def load_rules(
    library: Library, file: Path, wild_die: str | None = None, loose_schools: dict[str, Path] | None = None
) -> LoadedRules | None:
    chain = _chain(library, file)
    if not chain:
        return None
    files, nodes = list(chain), list(chain.values())
    own_schools = library.own("schools") | (loose_schools or {})
    d6 = issubclass(game_named(nodes[0].at("system").text).rules, D6Rules)
    base = _group_base(library) if d6 else {}
    merged, removed = _merged(library, files, nodes, own_schools, wild_die, [*base.values()])
    rules = rules_from(merged, library.report, removed)
    # A group's schools come in with its first house rules, or else stand as its only change.
    parent = None
    if len(nodes) > 1 or base or ("schools" in merged.entries and own_schools):
        kept = max(len(nodes) - 1, 1)
        parent = _merged(
            library,
            files[:kept],
            nodes[:kept],
            own_schools if kept > 1 else {},
            wild_die,
            [*base.values()] if kept > 1 else [],
        )[0]
    return LoadedRules(rules, merged, (files[0], *base, *files[1:]), parent) if rules else None


def _group_base(library: Library) -> dict[Path, Node]:
    named, report = library.group_node.at("base"), library.report
    if not (library.folder and named.text):
        return {}
    file = library.folder / named.text
    if not library.may_read(file, named.text, named.place, library.folder):
        return {}
    if not file.is_file():
        hint = "Its path starts from the group's folder."
        report.error("unknown-reference", named.place, f"there is no file `{named.text}`", hint)
    if not (node := library.read(file) if file.is_file() else None):
        return {}
    for key in node.entries.keys() - set(BASE_KEYS):
        hint = f"Move it to one rule set's file. The base can have: {', '.join(BASE_KEYS[1:])}."
        report.error("misplaced-key", node.at(key).start, f"`{key}` cannot be changed for all rule sets at once", hint)
    return {file.resolve(): _without(node, node.entries.keys() - set(BASE_KEYS))}


def rules_from(merged: Node, report: Report, removed: dict[str, Place] | None = None) -> RuleSet | None:
    ids = {section: list(node.entries) for section, node in merged.entries.items()}
    return build(game_named(merged.at("system").text).rules, merged, report, ids, removed)


def _merged(
    library: Library,
    files: list[Path],
    chain: list[Node],
    own_schools: dict[str, Path],
    wild_die: str | None,
    base: list[Node],
) -> tuple[Node, dict[str, Place]]:
    model = game_named(chain[0].at("system").text).rules
    layers = [_without(each, ABOUT_THE_FILE) for each in chain[:-1]] + chain[-1:]
    layers[1:1] = base
    if "schools" in model.model_fields:
        layers[1:1] = [_schools(library, each) for each in (library.bundled("schools"), own_schools)]
    if issubclass(model, D6Rules):
        layers[:0] = filter(None, map(library.read, yaml_files(DATA / "d6")))
        layers += [Node.of({"switches": {"wild-die": wild_die}})] if wild_die else []
    merged, removed = Node({}), dict[str, Place]()
    for layer in layers:
        merged = merge(merged, layer, library.report, removed)
    return _named(drop_dangling_refs(merged, removed), files[-1], chain, base), removed


def _without(node: Node, keys: Collection[str]) -> Node:
    return replace(node, value={key: each for key, each in node.entries.items() if key not in keys})


def _schools(library: Library, files: dict[str, Path]) -> Node:
    nodes = {name: library.read(file) for name, file in files.items()}
    schools = {name: replace(node, key=name) for name, node in nodes.items() if node}
    return Node({"schools": Node(dict(schools), key="schools")})


def _named(merged: Node, file: Path, chain: list[Node], base: list[Node]) -> Node:
    """House rules go by a name of their own, and add to their parents' credit without replacing it."""
    credit = " ".join(filter(None, (layer.at("credit").text.strip() for layer in chain)))
    own = [
        name
        for layer in base + chain[1:]
        for name in layer.at("rulings").entries
        if name in merged.at("rulings").entries
    ]
    given: dict[str, object] = {"id": id_of(file), "credit": credit, "own-rulings": own}
    if (base or len(chain) > 1) and not any(layer.at("summary").text for layer in chain[1:]):
        given["summary"] = f"House rules, after {chain[0].at('name').text}."  # The parent's own may no longer be true.
    if chain[-1].at("name").value is None:
        given["name"] = id_of(file).replace("-", " ").title()
    entries = {key: node for key, node in merged.entries.items() if key != "extends"}
    return replace(merged, value=entries | Node.of(given, chain[-1].place).entries, place=chain[-1].place)


def _chain(library: Library, file: Path) -> dict[Path, Node] | None:
    """Return the file and its ancestors, the bundled one first."""
    report, chain, home = library.report, dict[Path, Node](), library.home_of(file)
    while node := library.read(file):
        chain[file.resolve()] = node
        if file.resolve().parent == DATA / "rules":
            return dict(reversed(chain.items()))
        extends = node.at("extends")
        if not extends.text:
            hint = "Add a line such as `extends: moves`; `sheets list rules` shows the choices."
            report.error("missing-key", extends.start, "house rules must say which rules they extend", hint)
            return None
        for key in SET_BY_US & node.entries.keys():
            report.error("unknown-key", node.at(key).start, f"`{key}` is not for house rules", "Remove this line.")
            del node.entries[key]
        try:
            parent = library.find("rules", extends.text, file.parent)
        except UsageError as wrong:
            report.error("unknown-reference", extends.place, wrong.message, wrong.hint)
            return None
        # A group's own `moves` may extend the bundled one.
        file = library.bundled("rules").get(id_of(file), parent) if parent == file else parent
        if not library.may_read(file, extends.text, extends.place, home):
            return None
        if not file.is_file():
            hint = "Its path starts from this file's folder."
            report.error("unknown-reference", extends.place, f"there is no file `{extends.text}`", hint)
            return None
        if file.resolve() in chain:
            circle = " → ".join(id_of(each) for each in (*chain, file))
            hint = f"Make one of them extend a bundled rule set, such as `{GAME_IDS[0]}`."
            report.error("cycle", extends.place, f"these rules extend themselves: {circle}", hint)
            return None
        if len(chain) > MAX_LAYERS:
            report.error("too-big", extends.place, f"house rules go over {MAX_LAYERS} layers deep", "Join some files.")
            return None
    return None
