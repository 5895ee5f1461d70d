"""Actors of Foundry VTT's OpenD6 Space system. Every score there is in pips."""

import json
import re
from typing import Any

from sheets.d6.gear import PARRY_SKILLS, Damage
from sheets.d6.rules import D6Rules
from sheets.engine.dice import Dice
from sheets.files.importers.draft import Draft, Refused
from sheets.files.importers.gear import add_armor, add_weapon
from sheets.files.importers.plain import plain
from sheets.rules.schema import LONGEST_NAME, slug

_ATTRIBUTES = {
    "agi": "dexterity",
    "kno": "knowledge",
    "mec": "mechanical",
    "per": "perception",
    "str": "strength",
    "tec": "technical",
}
_NUMBERS = {
    "move": "move",
    "fatepoints": "force points",
    "characterpoints": "character points",
    "custom1": "dark side points",
}
_TEXTS = {"chartype": "type", "species": "species", "description": "description"}
_NOTES = ("background", "personality", "gender", "age", "height", "weight", "credits")
_MAX_PIPS = 300


def read_foundry(text: str, rules: D6Rules) -> list[Draft]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        line = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise Refused(f"this JSON is broken{line}", "Export the actor from Foundry again.") from None
    actors = data if isinstance(data, list) else [data]
    if not actors or not all(isinstance(_get(_fields(actor), "attributes", "agi"), dict) for actor in actors):
        raise Refused(
            "this is not an actor of Foundry's OpenD6 Space system", "Right-click the actor, and choose Export Data."
        )
    return [_actor(actor, rules) for actor in actors]


def _get(data: Any, *path: str) -> Any:
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _fields(thing: Any) -> Any:
    return _get(thing, "system") or _get(thing, "data")


def _number(value: Any) -> int:
    return int(str(value)) if re.fullmatch(r"-?[0-9]{1,6}", str(value)) else 0


def _pips(score: Any) -> int:
    """The stored `score` is stale."""
    return _number(_get(score, "base")) + _number(_get(score, "mod"))


def _dice(pips: int) -> Dice:
    if not 0 <= pips <= _MAX_PIPS:
        raise Refused(f"{pips} pips is no score", "Mend it in Foundry, and export the actor again.")
    return Dice.from_pips(pips)


def _words(value: Any) -> str:
    if not isinstance(value, str | int) or not value:
        return ""
    text = plain(re.sub(r"<(?!br|/p>|/li>)[^<>]{0,500}>", "", str(value)))
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "", text).strip()


def _actor(actor: Any, rules: D6Rules) -> Draft:
    fields, draft = _fields(actor), Draft(rules, " ".join(_words(actor.get("name")).split()))
    pips = {key: _pips(_get(fields, "attributes", key)) for key in (*_ATTRIBUTES, "met")}
    draft.attributes = {name: _dice(pips[key]) for key, name in _ATTRIBUTES.items() if _get(fields, "attributes", key)}
    for key, name in _TEXTS.items():
        draft.set_text(name, _words(_get(fields, key, "content")))
    for key, name in _NUMBERS.items():
        if number := _number(_get(fields, key, "value")) + _number(_get(fields, key, "mod")):
            draft.set_number(name, number)
    if "dark side points" in draft.force:
        draft.guesses.append("the first custom field is Dark Side Points")
    if _get(fields, "metaphysicsextranormal", "value") is True:
        draft.force["sensitive"] = "yes"
    for key in _NOTES:
        if words := _words(_get(fields, key, "content") or _get(fields, key, "value")):
            draft.keep(f"{key.capitalize()}: {words}")
    items = actor.get("items")
    for item in items if isinstance(items, list) else ():
        _item(draft, str(_get(item, "type")), " ".join(_words(_get(item, "name")).split()), _fields(item), pips)
    return draft


def _item(draft: Draft, kind: str, name: str, fields: Any, pips: dict[str, int]) -> None:
    if kind in ("skill", "specialization"):
        base = 0 if _get(fields, "isAdvancedSkill") else pips.get(str(_get(fields, "attribute")).lower(), 0)
        skill = f"{_words(_get(fields, 'skill'))} ({name})" if kind == "specialization" else name
        if _pips(fields):  # a sheet lists every skill, trained or not
            draft.add_skill(skill, _dice(base + _pips(fields)))
    elif kind == "manifestation":
        draft.add_power(name)
    elif kind == "armor" and 0 < len(name) <= LONGEST_NAME:
        add_armor(
            draft, name, {"physical": _dice(_number(_get(fields, "pr"))), "energy": _dice(_number(_get(fields, "er")))}
        )
    elif kind == "gear" or (kind == "weapon" and not (0 < len(name) <= LONGEST_NAME and _weapon(draft, name, fields))):
        draft.gear["equipment"] += [name] if name else []
    elif kind != "weapon":
        draft.keep(": ".join(filter(None, (name, _words(_get(fields, "description"))))))


def _weapon(draft: Draft, name: str, fields: Any) -> bool:
    skill, code = slug(_words(_get(fields, "stats", "skill"))), _dice(_number(_get(fields, "damage", "score")))
    strength = _get(fields, "damage", "str")
    if strength is None and skill in PARRY_SKILLS:
        strength = skill != "lightsaber"
        draft.guesses.append(
            f"the file does not say whether {name} adds Strength, so it {'does' if strength else 'does not'}"
        )
    given = {"skill": skill} if skill in draft.rules.skills else {}
    given |= {"energy": "yes"} if _get(fields, "damage", "type") == "e" else {}
    added = add_weapon(draft, name, Damage(code, bool(strength)), given)
    draft.keep("" if added else f"{name}: damage {code}", "is a weapon whose skill is unknown")
    return added
