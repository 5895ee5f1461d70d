"""Caches that belong to a rule set, or to a duelist or a fighter under it, so that they are freed with their owner."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

MAX_RESULTS = 32_768  # for each owner

Caches = dict[Hashable, Any]  # each result, by its function and the other arguments
Function = TypeVar("Function", bound=Callable[..., Any])
_MISSING = object()


def cached_on_owner(function: Function) -> Function:
    """Cache a pure function whose first argument is a rule set, a duelist or a fighter."""

    @wraps(function)
    def cached(owner: Any, /, *args: Any, **kwargs: Any) -> Any:
        key = (function, args, *kwargs.items()) if kwargs else (function, args) if args else function
        result = owner.caches.get(key, _MISSING)
        if result is _MISSING:
            if len(owner.caches) >= MAX_RESULTS:
                owner.caches.clear()
            result = owner.caches[key] = function(owner, *args, **kwargs)
        return result

    return cast(Function, cached)
