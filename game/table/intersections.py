"""Where a circle crosses the rim of something: the line that a base's centre cannot pass."""

from collections.abc import Iterator
from math import dist, sqrt

from game.table.layout import Outline, Point
from game.table.measure import NOISE
from game.table.pivots import convex_corners


def across_circle(centre: Point, radius: float, other: Point, other_radius: float) -> list[Point]:
    """Where two circles cross."""
    apart = dist(centre, other)
    if not abs(radius - other_radius) < apart <= radius + other_radius:
        return []
    ux, uy = (other[0] - centre[0]) / apart, (other[1] - centre[1]) / apart
    along = (apart * apart + radius * radius - other_radius * other_radius) / (2 * apart)
    aside = sqrt(max(0.0, radius * radius - along * along))
    x, y = centre[0] + ux * along, centre[1] + uy * along
    return [(x - uy * aside, y + ux * aside), (x + uy * aside, y - ux * aside)]


def across_edges(centre: Point, radius: float, outline: Outline, margin: float) -> Iterator[Point]:
    """Where a circle crosses the edges of an anticlockwise outline, each moved out by `margin`."""
    for index, (x2, y2) in enumerate(outline):
        x, y = outline[index - 1]
        length = dist((x, y), (x2, y2))
        ux, uy = (x2 - x) / length, (y2 - y) / length
        x, y = x + uy * margin, y - ux * margin
        aside = (centre[0] - x) * uy - (centre[1] - y) * ux
        if abs(aside) > radius + NOISE:
            continue
        middle = (centre[0] - x) * ux + (centre[1] - y) * uy
        half = sqrt(max(0.0, radius * radius - aside * aside))
        for along in (middle - half, middle + half):
            if -NOISE <= along <= length + NOISE:
                yield (x + ux * along, y + uy * along)


def across_piece(centre: Point, radius: float, outline: Outline, margin: float) -> Iterator[Point]:
    """Where a circle crosses the line `margin` outside a piece. At a bay, some lie within it."""
    yield from across_edges(centre, radius, outline, margin)
    for x, y, _, edges in convex_corners(outline, margin):
        assert edges is not None
        ax, ay, bx, by = edges
        for point in across_circle(centre, radius, (x, y), margin):
            dx, dy = point[0] - x, point[1] - y
            if dx * ax + dy * ay <= 0 and dx * bx + dy * by <= 0:
                yield point
