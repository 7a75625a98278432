"""Previews that may take longer than a frame to work out, and the time that a frame gives them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import inf
from time import perf_counter
from typing import Any, TypeVar

from game.table.jobs import Job

T = TypeVar("T")


@dataclass
class WorkBudget:
    """The seconds that a frame has left for previews, and those that are still unfinished."""

    left: float
    least: float
    """What each preview gets even when none is left, so that a slow one starves no quick one."""
    unfinished: list[Job[Any]] = field(default_factory=list)


_budgets: list[WorkBudget] = []


@contextmanager
def work_budget(seconds: float) -> Iterator[WorkBudget]:
    """Share some time among all the previews that are asked for meanwhile."""
    _budgets.append(WorkBudget(seconds, seconds / 3))
    try:
        yield _budgets[-1]
    finally:
        _budgets.pop()


class Later(Job[T]):
    """Ask for it on every frame. Until it comes, the app works on it between frames."""

    def get(self) -> T | None:
        """The result, or None if this frame's time ran out first. Outside a frame, it waits."""
        budget = _budgets[-1] if _budgets else WorkBudget(inf, inf)
        if not self.done and self not in budget.unfinished:
            began = perf_counter()
            if not self.run_until(began + max(budget.left, budget.least)):
                budget.unfinished.append(self)
            budget.left -= perf_counter() - began
        return self.result
