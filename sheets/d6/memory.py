"""Whole duels between standard duelists are slow and seldom change, so a build may keep them between runs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Protocol

from sheets.d6.duel import DuelOdds
from sheets.engine.solver import Solution
from sheets.rules.ruleset import RuleSet


class Store(Protocol):
    def get(self, key: str) -> Any: ...

    def put(self, key: str, value: Any) -> None: ...


_store = ContextVar[Store | None]("store", default=None)


@contextmanager
def remembering_in(store: Store | None) -> Iterator[None]:
    """Keep the duels that this thread works out in `store`, until the block ends."""
    token = _store.set(store)
    try:
        yield
    finally:
        _store.reset(token)


def remembered(rules: RuleSet, question: tuple[object, ...], work: Callable[[], DuelOdds]) -> DuelOdds:
    """`question` must tell the duel apart from every other under these rules."""
    key, store = repr((rules.digest, question)), _store.get()
    if store and (kept := store.get(key)):
        endings, rounds, trials, half_width = kept
        return DuelOdds(Solution({end and tuple(end): p for end, p in endings}, tuple(rounds), trials, half_width))
    odds = work()
    if store:
        found = odds.solution
        store.put(key, [list(found.endings.items()), found.rounds, found.trials, found.half_width])
    return odds
