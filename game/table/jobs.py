"""Slow work that can be set aside part of the way through, and taken up again.

A job runs on a stack of its own, but in the caller's thread, and stops only where the code says
`checkpoint()`. So nothing runs at the same time as anything else, and nothing needs a lock.
"""

from collections.abc import Callable
from math import inf
from time import perf_counter
from typing import Any, Generic, TypeVar

from greenlet import getcurrent, greenlet

T = TypeVar("T")

MOST_PAUSED = 8
"""The garbage collector cannot free a paused stack, so the stalest is dropped beyond this many."""


class _Stack(greenlet):
    until = inf


_paused: dict["Job[Any]", _Stack] = {}


def checkpoint() -> None:
    """Set the running job aside, if there is one and its time is up.

    Call it in any long loop, but never with a lock held or with something shared half changed.
    """
    stack = getcurrent()
    if isinstance(stack, _Stack) and perf_counter() >= stack.until:
        assert stack.parent is not None
        stack.parent.switch()


class Job(Generic[T]):
    """A function that is run a little at a time. If it is left too long, it begins again."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work
        self.done = False
        self.result: T | None = None

    @property
    def paused(self) -> bool:
        """Whether it would go on from where it was set aside."""
        return self in _paused

    def run_until(self, deadline: float) -> bool:
        """Work to the first checkpoint after a time by `perf_counter`. Says whether it is done."""
        if self.done:
            return True
        if isinstance(getcurrent(), _Stack):
            self._finish()  # It is part of another job, and pauses with that.
            return True
        stack = _paused.pop(self) if self.paused else _Stack(self._finish)
        stack.until = deadline
        stack.switch()
        if not stack.dead:
            _paused[self] = stack
        if len(_paused) > MOST_PAUSED:
            stalest = _paused.pop(next(iter(_paused)))
            stalest.until = inf
            stalest.throw()
        return self.done

    def _finish(self) -> None:
        self.result = self._work()
        self.done = True
