"""Where terrain gives cover, for judging many spots at once. The rules have the last word."""

from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from game.analysis.bots.terrain_estimate import SIGHT_CELLS, Flags, Grid, Numbers, Spots
from game.table import TOUCH, Layout, Terrain

Pieces = NDArray[np.intp]
"""Indexes into a layout's terrain."""
NO_PIECE = -1
SPACING, FINE_SPACING = 2.0, 0.7
"""The inches between the spots that are tried along a piece."""
MOST_SPOTS = 48
WADES = 0.2
"""How far a base goes into difficult ground, which does not slow one that starts in it."""


class CoverEstimate:
    """The terrain of a table, as something to stand against."""

    def __init__(self, layout: Layout) -> None:
        self._pieces = np.array([shapely.Polygon(p.polygon) for p in layout.terrain], object)
        self._tree, self._grid = shapely.STRtree(self._pieces), Grid(layout, SIGHT_CELLS)
        self._solid = np.array([p.kind is not Terrain.DIFFICULT for p in layout.terrain], bool)
        self._centres = self._grid.centres.ravel()
        self._distances = shapely.distance(_points(self._centres)[:, None], self._pieces)
        """From each cell to each piece."""
        self.spots = lru_cache(maxsize=16)(self._spots)

    def _spots(self, radius: float, spacing: float = SPACING) -> Spots:
        """Spots all round each piece, on which a base may stop and would touch it."""
        grown = shapely.buffer(self._pieces, radius + np.where(self._solid, TOUCH / 2, -WADES))
        rims = [
            shapely.line_interpolate_point(rim, np.arange(0, rim.length - spacing / 2, spacing))
            for rim in shapely.get_rings(shapely.get_parts(grown))
        ]
        points = np.concatenate([np.empty(0, object), *rims])
        bases, under = self._tree.query(points, "dwithin", radius)
        clear = np.delete(points, bases[self._solid[under]])
        return np.asarray(shapely.get_coordinates(clear) @ np.array([1, 1j]))

    def spots_near(self, here: complex, radius: float, far: float) -> Spots:
        """Those within some distance, thinned out if there are many."""
        spots = self.spots(radius)
        near = spots[np.abs(spots - here) <= far]
        return np.asarray(near[:: len(near) // MOST_SPOTS + 1])

    def touched(self, spots: Spots, radii: Numbers) -> Pieces:
        """A piece that each base touches, or else NO_PIECE."""
        pieces = np.full(len(spots), NO_PIECE)
        bases, found = self._tree.query(_points(spots), "dwithin", radii + TOUCH)
        pieces[bases] = found
        return pieces

    def covers(self, pieces: Pieces, targets: Spots, radii: Numbers, shooters: Spots) -> Flags:
        """Whether each piece is nearer to a shooter than is the target that touches it."""
        cells = self._grid.cells(shooters)
        to_target = np.abs(self._centres[cells] - targets) - radii
        return np.asarray(self._distances[cells, pieces] < to_target)


def _points(spots: Spots) -> NDArray[np.object_]:
    return np.asarray(shapely.points(spots.real, spots.imag))


cover_estimate_of = lru_cache(maxsize=4)(CoverEstimate)
