"""Areas swept by a turning ray, sampled more finely wherever their edge is not straight."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import pairwise
from math import ceil, sqrt
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.table.layout import Point
from game.table.measure import distance_to_segment

ACCURACY = 0.015
"""How far a fan's edge may stray from the true one."""

FINEST_TURN = 4e-4


class Ray(NamedTuple):
    """One ray of a fan. Several fans may share it, each with a tip of its own."""

    root: Point
    tips: tuple[Point, ...]
    plain: Hashable = None
    """Between neighbours that agree on this, unless it is None, the edge needs no closer look."""
    side: bool = False
    """Between neighbours that differ in this, the edge has a corner that must be found."""


def spread(turn: float, reach: float, spacing: float) -> list[float]:
    """Turns from 0 to `turn` for rays that follow an arc and are at most `spacing` apart."""
    reach = max(reach, 1.0)
    count = max(1, ceil(turn / min(sqrt(8 * ACCURACY / reach), spacing / reach)))
    return [turn * index / count for index in range(count + 1)]


def cast(ray: Callable[[float], Ray], turns: Iterable[float]) -> list[Ray]:
    """The rays at these turns, and as many between as it takes to follow the edge."""
    first = [(turn, ray(turn)) for turn in sorted(turns)]
    rays = [first[0][1]]

    def refine(low: float, left: Ray, high: float, right: Ray) -> None:
        if high - low > FINEST_TURN and (left.plain is None or left.plain != right.plain):
            half = (low + high) / 2
            middle = ray(half)
            bend = max(map(distance_to_segment, middle.tips, left.tips, right.tips))
            if bend > ACCURACY / 2 or left.side != right.side:
                refine(low, left, half, middle)
                refine(half, middle, high, right)
                return
            rays.append(middle)
        rays.append(right)

    for (low, left), (high, right) in pairwise(first):
        refine(low, left, high, right)
    return rays


def outline(rays: Sequence[Ray], tip: int = 0) -> list[Point]:
    """The edge of the area that the rays sweep: out along their tips and back by their roots."""
    return [ray.tips[tip] for ray in rays] + list({ray.root: None for ray in reversed(rays)})


def merged(outlines: Iterable[list[Point]]) -> BaseGeometry:
    """All these areas as one, grown just enough to close the cracks between them."""
    rings = [ring for ring in outlines if len(set(ring)) > 2]
    if not rings:
        return shapely.Polygon()
    indices = [index for index, ring in enumerate(rings) for _ in ring]
    areas = shapely.polygons(
        shapely.linearrings([p for ring in rings for p in ring], indices=indices)
    )
    valid = shapely.make_valid(areas, method="structure", keep_collapsed=False)
    return shapely.union_all(valid).buffer(ACCURACY, quad_segs=1)
