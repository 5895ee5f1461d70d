"""Whole duels between standard duelists are slow and seldom change, so a build may keep them between runs."""

from collections.abc import Callable
from typing import Any, Protocol

from sheets.engine.solver import Solution
from sheets.rules.duel import DuelOdds
from sheets.rules.ruleset import RuleSet


class Store(Protocol):
    def get(self, key: str) -> Any: ...

    def put(self, key: str, value: Any) -> None: ...


_store: Store | None = None


def remember_in(store: Store | None) -> None:
    global _store
    _store = store


def remembered(rules: RuleSet, question: tuple[object, ...], work: Callable[[], DuelOdds]) -> DuelOdds:
    """`question` must tell the duel apart from every other under these rules."""
    key = repr((rules.digest, question))
    if _store and (kept := _store.get(key)):
        endings, rounds, trials, half_width = kept
        return DuelOdds(Solution({end and tuple(end): p for end, p in endings}, tuple(rounds), trials, half_width))
    odds = work()
    if _store:
        found = odds.solution
        _store.put(key, [list(found.endings.items()), found.rounds, found.trials, found.half_width])
    return odds
