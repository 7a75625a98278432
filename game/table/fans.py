"""Areas swept by a turning ray, sampled more finely wherever their edge is not straight."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import pairwise
from math import ceil, dist, sqrt
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.table.jobs import checkpoint
from game.table.layout import Point
from game.table.measure import distance_to_segment

ACCURACY = 0.015
"""How far a fan's edge may stray from the true one."""

FINEST_TURN = 4e-4

AT_ONCE = 8
"""How many areas are joined between checkpoints."""

LOPSIDED = 0.75
"""The share of the way between two tips beyond which the tip between them is not halfway."""


class Ray(NamedTuple):
    """One ray of a fan. Several fans may share it, each with a tip of its own."""

    root: Point
    tips: tuple[Point, ...]
    plain: Hashable = None
    """Between neighbours that agree on this, unless it is None, the edge needs no closer look."""
    side: Hashable = None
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
            straight = all(map(_runs_straight, left.tips, middle.tips, right.tips))
            if not straight or left.side != right.side:
                refine(low, left, half, middle)
                refine(half, middle, high, right)
                return
            rays.append(middle)
        rays.append(right)

    for (low, left), (high, right) in pairwise(first):
        checkpoint()
        refine(low, left, high, right)
    return rays


def _runs_straight(left: Point, middle: Point, right: Point) -> bool:
    """Whether the edge through three neighbouring tips can be taken for a line."""
    # Where one ray is stopped and the next gets past, the tips line up along the rays. That is a
    # jump, told from a line by a middle tip that stays by one end.
    jumps = max(dist(left, middle), dist(middle, right)) > LOPSIDED * dist(left, right) + ACCURACY
    return not jumps and distance_to_segment(middle, left, right) <= ACCURACY / 2


def outline(rays: Sequence[Ray], tip: int = 0) -> list[Point]:
    """The edge of the area that the rays sweep: out along their tips and back by their roots."""
    return [ray.tips[tip] for ray in rays] + list({ray.root: None for ray in reversed(rays)})


def merged(outlines: Iterable[list[Point]], meeting: BaseGeometry | None = None) -> BaseGeometry:
    """These areas as one, grown just enough to close the cracks between them.

    If a shape is given, only those that meet it are joined.
    """
    rings = []
    for ring in outlines:
        checkpoint()
        if len(set(ring)) > 2:
            rings.append(ring)
    if not rings:
        return shapely.Polygon()
    indices = [index for index, ring in enumerate(rings) for _ in ring]
    edges = shapely.linearrings([p for ring in rings for p in ring], indices=indices)
    areas = np.asarray(shapely.polygons(edges))
    if meeting is not None:
        shapely.prepare(meeting)
        areas = areas[shapely.dwithin(meeting, areas, ACCURACY)]
    while len(areas) > AT_ONCE:
        areas = np.array([_union(areas[at : at + AT_ONCE]) for at in range(0, len(areas), AT_ONCE)])
    whole = _union(areas)
    checkpoint()
    return whole.buffer(ACCURACY, quad_segs=1)


def _union(areas: NDArray[np.object_]) -> BaseGeometry:
    checkpoint()
    return shapely.union_all(shapely.make_valid(areas, method="structure", keep_collapsed=False))
