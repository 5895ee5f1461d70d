"""Lists of small typed things, each written as a bare word or as `word: value`."""

from typing import Any, ClassVar

from pydantic import PlainSerializer, PlainValidator, ValidationInfo

from sheets.rules.schema import Model, fault, known_id


class Tagged(Model):
    """A subclass with a value keeps it in a field named after its tag."""

    tag: ClassVar[str]


def one_tag_of(noun: str, *kinds: type[Tagged]) -> tuple[PlainValidator, PlainSerializer]:
    by_tag = {kind.tag: kind for kind in kinds}

    def read(value: object, info: ValidationInfo) -> Tagged:
        data = {value: None} if isinstance(value, str) else value
        if not isinstance(data, dict) or not data:
            raise fault("wrong-type", f"this is no {noun}", f"Write one of: {', '.join(by_tag)}.")
        word = next(iter(data))
        kind = by_tag[known_id(word, noun, by_tag)]
        takes_value = kind.tag.replace("-", "_") in kind.model_fields
        if not takes_value and data[word] is not None:
            raise fault("bad-value", f"`{word}` takes no value", f"Write `- {word}` alone.")
        return kind.model_validate({key: data[key] for key in data if takes_value or key != word}, context=info.context)

    def write(value: Tagged) -> dict[str, Any]:
        return {value.tag: None} | value.model_dump(mode="json", by_alias=True, exclude_defaults=True)

    return PlainValidator(read), PlainSerializer(write)
