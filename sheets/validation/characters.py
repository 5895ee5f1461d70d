"""Checks on a character. They read the nodes, so that a fault elsewhere in the file hides none of them."""

from sheets.engine.dice import PIPS_PER_DIE, Dice, DiceError, parse_dice
from sheets.loading.nodes import Node
from sheets.loading.problems import Report
from sheets.rules.catalog import FORCE_SKILLS
from sheets.rules.character import SkillName
from sheets.rules.d6 import D6Rules


def check_character(root: Node, rules: D6Rules, report: Report) -> None:
    attributes, skills = root.at("attributes"), root.at("skills")
    for node in skills.entries.values():
        _skill_against_attribute(node, attributes, rules, report)
    for node in (*attributes.entries.values(), *skills.entries.values(), *(root.at("force", s) for s in FORCE_SKILLS)):
        code = code_of(node)
        if code and rules.switches.carry_pips and not 0 <= code.pips < PIPS_PER_DIE:
            message = f"`{node.text}` is an odd code: {PIPS_PER_DIE} pips make a die"
            report.warning("odd-pips", node.place, message, f"Did you mean `{Dice.from_pips(code.in_pips)}`?")


def code_of(node: Node) -> Dice | None:
    try:
        return parse_dice(node.text)
    except DiceError:
        return None


def _skill_against_attribute(node: Node, attributes: Node, rules: D6Rules, report: Report) -> None:
    name, _ = SkillName.read(node.key).key
    skill = rules.skills.get(name)
    if skill is None or skill.advanced:
        return
    code, base = code_of(node), code_of(attributes.at(skill.attribute))
    if code is None or base is None or code.in_pips >= base.in_pips:
        return
    total = Dice.from_pips(base.in_pips + code.in_pips)
    message = f"{node.key} {code} is below {skill.attribute.capitalize()} {base}"
    hint = f"Skills are totals: write at least `{base}`, or `{total}` if you meant {code} on top of the attribute."
    report.error("skill-below-attribute", node.place, message, hint)
