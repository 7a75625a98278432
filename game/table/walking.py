"""About how far it is to walk from one place to every other, for laying a table out fairly."""

from functools import lru_cache
from math import floor, hypot

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.table.layout import Layout, Outline, Point, Terrain
from game.table.open_ground import connected_ground, pieces_of

PerSpot = NDArray[np.float64]
Mask = NDArray[np.bool_]
"""These hold a value for each spot of a `WalkingGrid`."""

SPACING = 0.5
"""Between spots, so that one lies in the middle of every one-inch door."""
FURTHEST = 100.0
"""No game gets further than this, so a longer walk counts as none."""
SLOW_GROUND = 2.0
"""What an inch of difficult ground or of an obstacle counts as."""

_STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


class WalkingGrid:
    """Spots all over a table, with steps between those that lie on some stretch of ground."""

    def __init__(self, layout: Layout, ground: BaseGeometry) -> None:
        # The outermost spots are off the table, so no step leaves the grid.
        xs, ys = (
            np.arange(-1, floor(length / SPACING) + 2) * SPACING
            for length in (layout.width, layout.height)
        )
        self._shape = len(xs), len(ys)
        self.x, self.y = (each.ravel() for each in np.meshgrid(xs, ys, indexing="ij"))
        on_table = (self.x <= layout.width) & (self.y <= layout.height)
        self.walkable = on_table & self.within(ground.buffer(0.49 * SPACING, quad_segs=2))
        self.on_obstacle = self.within(shapely.union_all(pieces_of(layout, Terrain.OBSTACLE)))
        difficult = self.within(shapely.union_all(pieces_of(layout, Terrain.DIFFICULT)))
        slowed = self.on_obstacle | difficult
        self._cost = np.where(self.walkable, np.where(slowed, SLOW_GROUND, 1.0), np.inf)

    def within(self, area: BaseGeometry) -> Mask:
        """The spots in an area."""
        shapely.prepare(area)
        return np.asarray(shapely.intersects_xy(area, self.x, self.y))

    def spot(self, index: int | np.intp) -> Point:
        """Where a spot is."""
        return float(self.x[index]), float(self.y[index])

    def straight_from(self, point: Point) -> PerSpot:
        """How far each spot is from a point, as the crow flies."""
        return np.asarray(np.hypot(self.x - point[0], self.y - point[1]))

    def nearest(self, point: Point) -> np.intp:
        """The walkable spot that is nearest a point."""
        return np.where(self.walkable, self.straight_from(point), np.inf).argmin()

    def from_point(self, point: Point) -> PerSpot:
        """The walk from a point to each spot."""
        return self._spread(np.array([self.nearest(point)]))

    def from_area(self, outline: Outline) -> PerSpot:
        """The walk to each spot from the part of an area that is nearest to it."""
        return self._spread(np.flatnonzero(self.within(shapely.Polygon(outline)) & self.walkable))

    def share_round(self, spots: Mask, side: float) -> PerSpot:
        """For each spot, how much of a square round it is among some spots, from 0 to 1."""
        half = round(side / 2 / SPACING)
        size = 2 * half + 1
        sums = np.pad(spots.reshape(self._shape), (half + 1, half)).cumsum(0).cumsum(1)
        inside = sums[size:] - sums[:-size]
        return np.asarray((inside[:, size:] - inside[:, :-size]).ravel() / size**2)

    def _spread(self, front: NDArray[np.intp]) -> PerSpot:
        inches = np.full(len(self.x), np.inf)
        inches[front] = 0
        while len(front):
            improved = []
            for x, y in _STEPS:
                to = front + x * self._shape[1] + y
                way = inches[front] + hypot(x, y) * SPACING * self._cost[to]
                shorter = (way < inches[to] - 1e-6) & (way <= FURTHEST)
                # A diagonal step is long enough to hop a thin wall, so it needs a way round.
                if x and y:
                    shorter &= self.walkable[front + y] | self.walkable[to - y]
                inches[to[shorter]] = way[shorter]
                improved.append(to[shorter])
            front = np.unique(np.concatenate(improved))
        return inches


@lru_cache(maxsize=4)
def walks_from_zones(layout: Layout) -> tuple[WalkingGrid, list[PerSpot]]:
    """The connected ground, and the walk to each of its spots from each deployment zone."""
    grid = WalkingGrid(layout, connected_ground(layout))
    return grid, [grid.from_area(zone) for zone in layout.zones]


def walks_to(layout: Layout, point: Point) -> list[float]:
    """The walk from each deployment zone to the connected ground that is nearest a point."""
    grid, walks = walks_from_zones(layout)
    there = grid.nearest(point)
    return [float(walk[there]) for walk in walks]
