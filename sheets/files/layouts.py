"""The other ways that people lay a character out, brought to the one that the model reads."""

import re
from dataclasses import replace

from sheets.d6.character import SkillName
from sheets.d6.rules import D6Rules
from sheets.files.nodes import Node, key_id
from sheets.problems import Report
from sheets.rules.schema import LONGEST_NAME, MAX_ITEMS
from sheets.rules.scores import ATTRIBUTES, FORCE_SKILLS

_OWN_CODE = ("dice", "code", "value", "base", "score", "attribute")
_NAME_AND_CODE = re.compile(r"(.*?[^\W\d].*?)[\s:]+(\d+\s*[dD].*)")
_UNDER_FORCE = {
    "force-points": "points",
    "force-powers": "powers",
    "force-sensitive": "sensitive",
    "dark-side-points": "dark side points",
}


def usual_layout(root: Node, report: Report) -> Node:
    if not root.entries:
        return root
    top, sections = dict(root.entries), {name: dict[str, Node]() for name in ("attributes", "skills", "force")}

    def put(section: str, key: str, node: Node) -> None:
        if first := sections[section].get(key_id(key)):
            message = f"`{key}` is given twice: also on line {first.start.line}"
            report.error("duplicate-key", node.start, message, "Keep one of the two.")
        sections[section].setdefault(key_id(key), replace(node, key=key))

    def skills(holder: Node) -> None:
        for node in _pairs(holder):
            name = key_id(node.key)
            if name == "skills" or (name in ATTRIBUTES and not node.text):
                skills(node)
            elif name in FORCE_SKILLS:
                put("force", name, node)
            elif node.entries:
                for each in node.entries.values():
                    put("skills", node.key if key_id(each.key) in _OWN_CODE else f"{node.key} ({each.key})", each)
            elif split := _name_and_code(node.text):
                put("skills", f"{node.key} ({split[1]})", replace(node, value=split[2]))
            else:
                put("skills", node.key, node)

    def attribute(node: Node) -> None:
        if heading := _name_and_code(node.key):  # "Dexterity 3D:", with its skills below
            put("attributes", heading[1], replace(node, value=heading[2], place=node.start))
            skills(node)
        elif own := next((node.entries[key] for key in _OWN_CODE if key in node.entries), None):
            put("attributes", node.key, own)
            skills(replace(node, value={key: each for key, each in node.entries.items() if each is not own}))
        else:
            put("attributes", node.key, node)

    for key, node in root.entries.items():
        if key in sections and not _pairs(node):
            continue  # empty, or so malformed that the model should say so
        if key == "skills":
            skills(node)
        elif key == "attributes" or key in ATTRIBUTES:
            for each in _pairs(node) if key == "attributes" else [node]:
                attribute(each)
        elif key in ("force", "force-skills") or key in _UNDER_FORCE:
            for each in [node] if key in _UNDER_FORCE else _pairs(node):
                put("force", _UNDER_FORCE.get(key_id(each.key), each.key), each)
        else:
            continue
        del top[key]
    found = {name: replace(root.at(name), value=each, key=name) for name, each in sections.items() if each}
    return replace(
        root, value=found | top | {name: node for name, node in found.items() if root.at(name).value is None}
    )


def _name_and_code(text: str) -> re.Match[str] | None:
    return _NAME_AND_CODE.fullmatch(text) if len(text) <= LONGEST_NAME else None


def _pairs(holder: Node) -> list[Node]:
    """Return a map's entries; or those of a list, or of a line with commas, such as "dodge 4D, con 3D"."""
    if isinstance(holder.value, dict):
        return list(holder.value.values())
    items = (
        holder.value
        if isinstance(holder.value, list)
        else [replace(holder, value=each) for each in holder.text.split(",", MAX_ITEMS)]
    )
    found: list[Node] = []
    for item in items:
        split = _name_and_code(item.text.strip())
        if not (split or item.entries):
            return []
        found += [Node(split[2], item.place, split[1], item.place)] if split else item.entries.values()
    return found


def by_skill_ids(root: Node, rules: D6Rules) -> Node:
    """A skill that house rules renamed may be given by its new name."""
    ids = {
        key_id(each.name): key
        for key, each in rules.skills.items()
        if each.name and key_id(each.name) not in rules.skills
    }
    skills = {}
    for key, node in root.at("skills").entries.items():
        name = SkillName.read(node.key).skill
        skills[key] = replace(node, key=node.key.replace(name, ids.get(key_id(name), name), 1))
    return replace(root, value=root.entries | {"skills": replace(root.at("skills"), value=skills)}) if skills else root
