"""Arithmetic on paths of straight segments, in whatever unit they come."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, dist, radians, sin

from game.table import Point
from game.table.measure import toward


def length(path: Sequence[Point]) -> float:
    """How long a path is."""
    return sum(dist(start, end) for start, end in pairwise(path))


def along(path: Sequence[Point], distance: float) -> Point:
    """The point so far along a path, or its end."""
    return stretch(path, 0, distance)[-1]


def stretch(path: Sequence[Point], begin: float, end: float) -> list[Point]:
    """The part of a path between two distances along it. It has at least one point."""
    part: list[Point] = []
    gone = 0.0
    for start, corner in pairwise(path):
        step = dist(start, corner)
        if not part and begin <= gone + step:
            part.append(toward(start, corner, max(0.0, begin - gone)))
        if part and end <= gone + step:
            return [*part, toward(start, corner, end - gone)] if end > begin else part
        if part and corner != part[-1]:
            part.append(corner)
        gone += step
    return part or [path[-1]]


def dashes(path: Sequence[Point], on: float, off: float) -> Iterator[tuple[Point, Point]]:
    """The straight pieces that make a dashed line."""
    start = 0.0
    for a, b in pairwise(path):
        step = dist(a, b)
        while start < step:
            if start + on >= 0:
                yield toward(a, b, max(start, 0)), toward(a, b, min(start + on, step))
            if start + on > step:
                break
            start += on + off
        start -= step


def ahead(point: Point, heading: float, distance: float) -> Point:
    """The point so far off, on a heading in degrees clockwise from north."""
    angle = radians(heading)
    return point[0] + distance * sin(angle), point[1] - distance * cos(angle)


def arc(centre: Point, radius: float, start: float = 0, sweep: float = 360) -> list[Point]:
    """Points round a centre in points on the screen, close enough to look smooth."""
    steps = max(2, round(abs(sweep) / 360 * min(160, 12 + 5 * radius**0.5)))
    return [ahead(centre, start + sweep * n / steps, radius) for n in range(steps + 1)]
