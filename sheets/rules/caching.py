"""Caches that belong to a rule set, so that they are freed with it."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

MAX_RESULTS = 32_768  # for each function


class Caches(dict[Callable[..., Any], Callable[..., Any]]):
    """Holds each function's caching twin, which is made on first use."""

    def __missing__(self, function: Callable[..., Any]) -> Callable[..., Any]:
        return self.setdefault(function, lru_cache(MAX_RESULTS, typed=True)(function))


Function = TypeVar("Function", bound=Callable[..., Any])


def cached_per_rules(function: Function) -> Function:
    """Cache a pure function whose first argument is a rule set, a duelist or a fighter."""

    @wraps(function)
    def cached(owner: Any, /, *args: Any, **kwargs: Any) -> Any:
        return owner.caches[function](owner, *args, **kwargs)

    return cast(Function, cached)
