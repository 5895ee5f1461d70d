"""Skills, species and Force powers: the names that a character may use."""

from sheets.rules.schema import DieCode, Model, Name, Several, YesNo, fault
from sheets.rules.scores import Attribute, ForceSkill


class Skill(Model):
    attribute: Attribute
    name: Name | None = None
    advanced: YesNo = False  # starts from nothing, whatever the attribute

    @classmethod
    def from_short_form(cls, data: object) -> object:
        return {"attribute": data} if isinstance(data, str) else data


class Limits(Model):
    least: DieCode
    most: DieCode

    @classmethod
    def from_short_form(cls, data: object) -> object:
        if not isinstance(data, str):
            return data
        if data.count("/") != 1:
            raise fault("bad-value", f"`{data}` is not a pair of limits", "Write the least and the most: `2D/4D`.")
        return dict(zip(("least", "most"), data.split("/"), strict=True))


class Species(Model):
    name: Name
    limits: dict[Attribute, Limits] = {}


class Power(Model):
    name: Name
    needs: Several[ForceSkill]
