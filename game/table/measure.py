"""The tolerances of the table, and plain arithmetic on points."""

from math import dist

from game.table.layout import Point

TOUCH = 0.02
"""Two things touch when the gap is this or less (`table.contact`)."""

SLACK = 0.002
"""Room for rounding: positions are kept to 0.001, so a distance can be out by this much."""

GRAZE = 0.00314
"""How far a moving base may overlap something unnoticed.

It is over SLACK, so a base can leave contact. It is off the grid of positions, so no sweep ends
exactly on a rim, where one segment would miss an obstacle and the next would begin on it for free.
"""

NOISE = 1e-9
"""Floating-point error, which must not decide a measurement that is exact on paper."""


def rounded(point: Point) -> Point:
    """The point to the nearest 0.001, as positions are stored."""
    try:
        # Rounding to a whole number is several times quicker than rounding to some digits.
        return (round(point[0] * 1000) / 1000, round(point[1] * 1000) / 1000)
    except (OverflowError, ValueError):
        return point  # Infinite or not a number, so it will be refused as off the table.


def toward(start: Point, end: Point, distance: float) -> Point:
    """The point that far from `start` on the line through `end`; east if they are one point."""
    length = dist(start, end)
    if not length:
        return (start[0] + distance, start[1])
    share = distance / length
    return (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)


def distance_to_segment(point: Point, start: Point, end: Point) -> float:
    """How far the point is from the nearest point of a straight segment."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(1.0, max(0.0, along))
    return dist(point, (start[0] + dx * along, start[1] + dy * along))
