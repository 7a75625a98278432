"""The circles that a taut route bends round, and the tangents and arcs that join them."""

from collections.abc import Iterator
from math import atan2, ceil, cos, dist, sin, sqrt, tau
from typing import NamedTuple

from msgspec import Struct

from game.table.layout import Outline, Point
from game.table.measure import GRAZE, NOISE, rounded

BULGE = 0.002
"""How far the corners of a drawn arc stand outside the true one."""


class Pivot(NamedTuple):
    """A circle, passed anticlockwise if the radius is positive and clockwise if negative."""

    x: float
    y: float
    radius: float = 0.0
    edges: tuple[float, float, float, float] | None = None
    """At a corner of terrain, the directions in which its two edges leave it."""

    def rim(self, heading: float) -> Point:
        """Where a route going round this circle has that heading."""
        return (self.x + self.radius * sin(heading), self.y - self.radius * cos(heading))

    def turn(self, heading: float, onto: float) -> float:
        """How far a route turns round this circle to get from one heading to another."""
        return (onto - heading if self.radius > 0 else heading - onto) % tau

    def turned(self, heading: float, turn: float) -> float:
        """The heading of a route after turning that far round this circle."""
        return heading + turn if self.radius > 0 else heading - turn

    def open_turn(self, heading: float) -> float:
        """How far a route can turn here: all but a circle, or until it runs along an edge."""
        if self.edges is None:
            return 0.99 * tau
        ax, ay, bx, by = self.edges
        turn = self.turn(heading, atan2(by, bx) if self.radius > 0 else atan2(ay, ax))
        return turn if turn < 0.75 * tau else 0.0


class Tangent(Struct):
    """A straight line that leaves one pivot and arrives at another."""

    to: Pivot
    heading: float
    length: float
    end: Point
    wall: int | None = None
    """An impassable piece that is known to lie across it. See `Corners.wall_across`."""


def both_ways(centre: Point, radius: float) -> tuple[Pivot, Pivot]:
    """The two ways round a circle."""
    return Pivot(*centre, radius), Pivot(*centre, -radius)


def convex_corners(outline: Outline, radius: float) -> Iterator[Pivot]:
    """A pivot of this radius at each outward corner of an anticlockwise outline."""
    for index, corner in enumerate(outline):
        ax, ay = _direction(corner, outline[index - 1])
        bx, by = _direction(corner, outline[(index + 1) % len(outline)])
        if bx * ay - by * ax > NOISE:
            yield Pivot(*corner, radius, (ax, ay, bx, by))


def tangents(start: Pivot, others: tuple[Pivot, ...]) -> list[Tangent]:
    """The lines from one pivot to each of the others, but for those that cut their own corner."""
    x, y, radius, edges = start
    found = []
    for other in others:
        x2, y2, radius2, edges2 = other
        dx, dy, offset = x2 - x, y2 - y, radius - radius2
        apart = dx * dx + dy * dy
        if apart < NOISE:
            continue
        if apart > offset * offset:
            length = sqrt(apart - offset * offset)
        elif sqrt(apart) > abs(offset) - GRAZE:
            # In contact, give or take rounding: the line has a heading but no length.
            length, offset = 0.0, sqrt(apart) * (1 if offset > 0 else -1)
        else:
            continue
        ux, uy = (length * dx - offset * dy) / apart, (length * dy + offset * dx) / apart
        if edges and _cuts(edges, uy, -ux, length if radius > 0 else -length):
            continue
        if edges2 and _cuts(edges2, uy, -ux, length if radius2 > 0 else -length):
            continue
        found.append(Tangent(other, atan2(uy, ux), length, (x2 + radius2 * uy, y2 - radius2 * ux)))
    return found


def arc(pivot: Pivot, heading: float, turn: float, *, only_last: bool = False) -> list[Point]:
    """The corners of a path that turns through `turn` just outside the pivot, from `heading`."""
    x, y, radius, _ = pivot
    if not radius or turn < NOISE:
        return []
    count = ceil(turn / sqrt(8 * BULGE / abs(radius)))
    step = turn / count if radius > 0 else -turn / count
    reach = radius / cos(step / 2)
    indexes = range(count - 1 if only_last else 0, count)
    angles = [heading + step * (index + 0.5) for index in indexes]
    return [rounded((x + reach * sin(angle), y - reach * cos(angle))) for angle in angles]


def _cuts(edges: tuple[float, float, float, float], x: float, y: float, length: float) -> bool:
    """Whether a line that touches a corner on the side (x, y) runs into one of its edges."""
    ax, ay, bx, by = edges
    return (ax * x + ay * y) * length > 2 * GRAZE or (bx * x + by * y) * length > 2 * GRAZE


def _direction(start: Point, end: Point) -> Point:
    length = dist(start, end)
    return ((end[0] - start[0]) / length, (end[1] - start[1]) / length)
