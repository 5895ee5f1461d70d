"""Jinja's sandbox, with limits on what a stranger's template may use up."""

import signal
import threading
from collections.abc import Iterator, Sized
from contextlib import contextmanager
from typing import Any

from jinja2 import Template
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

MOST_SECONDS = 10
MOST_TAGS = 200_000  # the book of all six rule sets has under 30,000
MOST_LETTERS = 200_000_000  # with its pictures
_MOST_REPEATS = 100_000


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**"))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [len(each) if isinstance(each, Sized) else abs(each) for each in (left, right)]
        if sizes[0] * sizes[1] > _MOST_REPEATS or (operator == "**" and sizes[1] > 100):
            raise SecurityError(f"its `{operator}` makes something too large")
        return super().call_binop(context, operator, left, right)


def render_within_limits(template: Template, values: dict[str, Any]) -> str:
    pieces, letters, tags = [], 0, 0
    with _time_limit():
        stream = template.generate(values)
        for piece in stream:
            pieces.append(piece)
            letters, tags = letters + len(piece), tags + piece.count("<")
            if letters > MOST_LETTERS or tags > MOST_TAGS:
                stream.throw(SecurityError("it makes a page without end"))  # type: ignore[attr-defined]
    return "".join(pieces)


@contextmanager
def _time_limit() -> Iterator[None]:
    """In processor time, so a busy computer is not blamed on the template. Windows has no such timer."""
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return

    def stop(*_: object) -> None:
        raise SecurityError(f"it runs for over {MOST_SECONDS} seconds")

    before = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
