"""Named difficulties, and references to them."""

from typing import Annotated

from pydantic import PlainValidator, ValidationInfo

from sheets.rules.charts import Band
from sheets.rules.schema import Name, fault, look_up, read_number, typed

HARDEST = 999


class DifficultyBand(Band):
    name: Name


def _read(value: object, info: ValidationInfo) -> int | str:
    text = typed(value, "moderate")
    if any(letter.isalpha() for letter in text):
        return look_up(text, "difficulties", "difficulty", info)
    if not 0 <= (number := read_number(text)) <= HARDEST:
        raise fault("bad-value", f"{number} is not a difficulty", f"Write a number from 0 to {HARDEST}, or a name.")
    return number


Difficulty = Annotated[int | str, PlainValidator(_read)]
