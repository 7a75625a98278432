"""The tracks across a random table. They are only looks."""

from itertools import pairwise
from random import Random

from shapely import LineString, affinity

from game.content.maps.random_table.plan import TablePlan
from game.table.layout import STANDARD_SIZE, Point

TRIES = 80
WIDTH = 2.0
_MIDDLE = STANDARD_SIZE / 2


def lay_roads(plan: TablePlan, chance: Random) -> tuple[LineString, ...]:
    """One from west to east and one from north to south, each in halves that meet in the middle."""
    in_the_way = plan.ground_under().buffer(WIDTH / 2)
    halves = [
        min(
            (_half(chance, from_west) for _ in range(TRIES)),
            key=lambda road: road.intersection(in_the_way).length + road.length / 20,
        )
        for from_west in (True, False)
    ]
    return (*halves, *(affinity.rotate(half, 180, (_MIDDLE, _MIDDLE)) for half in halves))


def _half(chance: Random, from_west: bool) -> LineString:
    """A winding way from beyond an edge to the middle."""
    across, corners = _MIDDLE, [(_MIDDLE, _MIDDLE)]
    for along in (13.5, 9.0, 4.5, -2.0):
        across += chance.uniform(-4.5, 4.5)
        corners.append((along, across) if from_west else (across, along))
    for _ in range(3):
        corners = [corners[0], *_corners_cut(corners), corners[-1]]
    return LineString(corners)


def _corners_cut(corners: list[Point]) -> list[Point]:
    return [
        (x + (next_x - x) * share, y + (next_y - y) * share)
        for (x, y), (next_x, next_y) in pairwise(corners)
        for share in (0.25, 0.75)
    ]
