"""A rough picture of the terrain, for judging many spots at once. The rules have the last word."""

import math
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from game.table import CONTROL_POINT_RADIUS, OBSTACLE_COST, Layout, Point, Terrain

Numbers = NDArray[np.float64]
Flags = NDArray[np.bool_]
Spots = NDArray[np.complex128]
"""Points as x + yj, so that a distance is `abs` of a difference."""

WALK_CELLS, SIGHT_CELLS = 72, 24
"""How many cells lie along the table's longer edge."""
_BASE_RADIUS = 0.45
_TOLLS = {Terrain.DIFFICULT: 0.7, Terrain.OBSTACLE: OBSTACLE_COST / 1.4, Terrain.IMPASSABLE: 20.0}
"""What an inch through each kind of terrain adds. An obstacle and a base are about 1.4 across."""
_STEPS = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if math.gcd(x, y) == 1]


def ring(count: int) -> Spots:
    """So many points evenly round a circle of radius 1."""
    return np.asarray(np.exp(2j * np.pi * np.arange(count) / count))


class Grid:
    """Square cells over a table."""

    def __init__(self, layout: Layout, cells: int) -> None:
        self.size = max(layout.width, layout.height) / cells
        xs, ys = (
            (np.arange(math.ceil(length / self.size)) + 0.5) * self.size
            for length in (layout.width, layout.height)
        )
        self.centres: Spots = xs[:, None] + 1j * ys

    def cells(self, spots: Spots) -> NDArray[np.intp]:
        """The flat index of the cell under each spot on the table."""
        columns, rows = self.centres.shape
        x = np.minimum((spots.real / self.size).astype(np.intp), columns - 1)
        y = np.minimum((spots.imag / self.size).astype(np.intp), rows - 1)
        return np.asarray(x * rows + y)

    def covered(self, layout: Layout, kind: Terrain, margin: float) -> Flags:
        """Which cells have their centre within a margin of some kind of terrain."""
        pieces = [shapely.Polygon(piece.polygon) for piece in layout.terrain if piece.kind is kind]
        area = shapely.union_all(pieces).buffer(margin)
        return np.asarray(shapely.contains_xy(area, self.centres.real, self.centres.imag))


class Detours:
    """How far terrain takes a walker out of its way to each of some circles."""

    def __init__(self, layout: Layout, places: tuple[Point, ...], radius: float) -> None:
        self.places: Spots = np.array([complex(*place) for place in places], complex)
        self._grid = Grid(layout, WALK_CELLS)
        self._inches = self._walk_round(layout, radius)

    def at(self, spots: Spots) -> Numbers:
        """For each spot and each place, the inches that terrain adds to the way."""
        return self._inches.take(self._grid.cells(spots), axis=0)

    def _walk_round(self, layout: Layout, radius: float) -> Numbers:
        grid = self._grid
        toll = np.ones(grid.centres.shape)
        for kind, extra in _TOLLS.items():
            toll[grid.covered(layout, kind, _BASE_RADIUS)] = 1 + extra
        direct = np.abs(grid.centres - self.places[:, None, None])
        direct = np.maximum(0, direct - radius - _BASE_RADIUS)
        tolls = np.pad(toll, 2, constant_values=np.inf)
        far = np.where(direct < grid.size, direct, np.inf)
        far = np.pad(far, ((0, 0), (2, 2), (2, 2)), constant_values=np.inf)
        columns, rows = grid.centres.shape
        ways = [(slice(2 + x, 2 + x + columns), slice(2 + y, 2 + y + rows)) for x, y in _STEPS]
        costs = [
            math.hypot(*step) * grid.size * (toll + tolls[way]) / 2
            for step, way in zip(_STEPS, ways, strict=True)
        ]
        inner, before = far[:, 2:-2, 2:-2], None
        while before is None or not np.array_equal(before, inner):
            before = inner.copy()
            for (xs, ys), cost in zip(ways, costs, strict=True):
                np.minimum(inner, far[:, xs, ys] + cost, out=inner)
        detours = np.clip(inner - direct, 0, layout.width + layout.height)
        return np.asarray(detours.reshape(len(self.places), columns * rows).T.copy())


detours_of = lru_cache(maxsize=16)(Detours)


class TerrainEstimate:
    """How far terrain takes a walker out of its way to each Control Point, and what it hides."""

    def __init__(self, layout: Layout) -> None:
        self._detours = detours_of(layout, layout.control_points, CONTROL_POINT_RADIUS)
        self.points = self._detours.places
        self._walk, self._sight = Grid(layout, WALK_CELLS), Grid(layout, SIGHT_CELLS)
        self._clear = self._look_round(layout)

    def detours(self, spots: Spots) -> Numbers:
        """For each spot and each Control Point, the inches that terrain adds to the way."""
        return self._detours.at(spots)

    def clear(self, here: Spots, there: Spots) -> Numbers:
        """From 0 to 1, how likely a base on one spot is to see a base on another."""
        pairs = self._sight.cells(here) * len(self._clear) + self._sight.cells(there)
        return np.asarray(self._clear.take(pairs))

    def _look_round(self, layout: Layout) -> Numbers:
        """A line that only clips a wall counts as half clear, since bases have width."""
        walls = self._walk.covered(layout, Terrain.IMPASSABLE, 0).ravel()
        centres, samples = self._sight.centres.ravel(), 20
        hits = np.zeros((len(centres), len(centres)))
        for share in (np.arange(samples) + 0.5) / samples:
            hits += walls[self._walk.cells(centres[:, None] * (1 - share) + centres * share)]
        through = hits * np.abs(centres[:, None] - centres) / samples
        return np.asarray(np.clip(1 - through / 2, 0, 1))


terrain_estimate_of = lru_cache(maxsize=4)(TerrainEstimate)
