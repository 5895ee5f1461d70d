"""Lets commands share a run of options, which Typer would have each one spell out."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from inspect import Parameter, Signature, signature
from typing import Any

from sheets.cli.help import name_the_value


def spread(command: Callable[..., None]) -> Callable[..., None]:
    """Return the command, with each dataclass among its parameters replaced by that class's fields."""
    own = signature(command, eval_str=True).parameters
    groups: dict[str, Any] = {name: each.annotation for name, each in own.items() if is_dataclass(each.annotation)}
    flat = [
        part.replace(kind=Parameter.KEYWORD_ONLY)
        for name, each in own.items()
        for part in (signature(groups[name], eval_str=True).parameters.values() if name in groups else [each])
    ]

    for each in flat:
        name_the_value(each.annotation)

    def run(**given: Any) -> None:
        made = {name: group(**{f.name: given.pop(f.name) for f in fields(group)}) for name, group in groups.items()}
        command(**given, **made)

    run.__doc__, run.__annotations__ = command.__doc__, {each.name: each.annotation for each in flat}
    run.__signature__ = Signature(flat)  # type: ignore[attr-defined]
    return run
