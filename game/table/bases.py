"""Round bases, and the index that finds the ones near a point or a sweep."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable
from functools import lru_cache
from math import dist
from typing import Self

import pymunk

from game.table.layout import Point, Value
from game.table.measure import NOISE


class Base(Value, frozen=True):
    """A miniature's base. One that is not standing may be crossed but not stopped on."""

    id: str
    at: Point
    radius: float
    side: str
    standing: bool = True


@lru_cache(maxsize=256)
def _circle(radius: float) -> pymunk.Circle:
    # One shape at the origin serves every disc of its size, so moving a base builds nothing.
    circle = pymunk.Circle(None, radius)
    circle.update(pymunk.Transform.identity())
    return circle


def gap_to_disc(point: Point, centre: Point, radius: float) -> float:
    """The distance from a point to a disc's edge, negative inside it."""
    return dist(point, centre) - radius


def sweep_to_disc(
    start: Point, end: Point, swept: float, centre: Point, radius: float
) -> float | None:
    """How far a circle of radius `swept` goes from `start` to `end` before it meets a disc."""
    x, y = centre
    hit = _circle(radius).segment_query(
        (start[0] - x, start[1] - y), (end[0] - x, end[1] - y), swept
    )
    return None if hit is None else hit.alpha * dist(start, end)


_IndexRow = tuple[float, float, str, Base]


def _row(base: Base) -> _IndexRow:
    return (base.at[0], base.at[1], base.id, base)


class BaseIndex:
    """Bases sorted from west to east, so that a query looks only at its own strip of table."""

    __slots__ = ("_rows", "_widest")

    def __init__(self, rows: list[_IndexRow], widest: float) -> None:
        self._rows = rows
        self._widest = widest

    @classmethod
    def of(cls, bases: Iterable[Base]) -> Self:
        """An index of these bases."""
        rows = sorted(map(_row, bases))
        return cls(rows, max((row[3].radius for row in rows), default=0.0))

    def swapped(self, old: Base | None, new: Base | None) -> "BaseIndex":
        """The index with one base taken out, one put in, or both."""
        rows = self._rows.copy()
        if old is not None:
            del rows[bisect_left(rows, _row(old)[:3])]
        if new is None:
            return BaseIndex(rows, self._widest)
        insort(rows, _row(new))
        return BaseIndex(rows, max(self._widest, new.radius))

    def near(self, point: Point, reach: float, but: str | None = None) -> list[Base]:
        """The bases whose edge is within reach of the point."""
        x, y = point
        span = reach + self._widest + NOISE
        return [
            base
            for _, by, name, base in self._strip(x - span, x + span)
            if -span <= by - y <= span
            and name != but
            and gap_to_disc(point, base.at, base.radius) <= reach + NOISE
        ]

    def swept(self, start: Point, end: Point, radius: float, but: str) -> list[tuple[float, str]]:
        """The standing bases that a moving circle meets, each after how far, nearest first."""
        (x, y), (x2, y2) = start, end
        span = radius + self._widest
        west, east = (x, x2) if x < x2 else (x2, x)
        north, south = (y - span, y2 + span) if y < y2 else (y2 - span, y + span)
        dx, dy, length = x2 - x, y2 - y, dist(start, end)
        hits = []
        for bx, by, name, base in self._strip(west - span, east + span):
            if not north <= by <= south or name == but or not base.standing:
                continue
            if abs((bx - x) * dy - (by - y) * dx) > (radius + base.radius) * length:
                continue
            after = sweep_to_disc(start, end, radius, base.at, base.radius)
            if after is not None:
                hits.append((after, name))
        hits.sort()
        return hits

    def _strip(self, west: float, east: float) -> list[_IndexRow]:
        rows = self._rows
        return rows[bisect_left(rows, (west,)) : bisect_right(rows, (east + NOISE,))]
