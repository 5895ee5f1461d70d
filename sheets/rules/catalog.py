"""Skills, species and Force powers: the names that a character may use."""

from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from sheets.rules.schema import DieCode, Model, Name, Several, YesNo, fault, look_up, one_of, refers_to, slug

ATTRIBUTES = ("dexterity", "knowledge", "mechanical", "perception", "strength", "technical")
FORCE_SKILLS = ("control", "sense", "alter")

Attribute = Annotated[str, one_of(*ATTRIBUTES)]
ForceSkill = Annotated[str, one_of(*FORCE_SKILLS)]
SkillId = Annotated[str, refers_to("skills", "skill")]


def score_id(name: str, info: ValidationInfo) -> str:
    return slug(name) if slug(name) in ATTRIBUTES + FORCE_SKILLS else look_up(name, "skills", "skill", info)


ScoreId = Annotated[str, AfterValidator(score_id)]  # a skill, an attribute or a Force skill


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
