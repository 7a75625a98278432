"""The terrain's pivots for one size of base, and the tangents between them, worked out once."""

from functools import cached_property, lru_cache

import shapely

from game.table.measure import GRAZE, rounded
from game.table.pivots import Pivot, Tangent, convex_corners, tangents
from game.table.terrain_space import IMPASSABLE, OBSTACLE, TerrainSpace, corners_of


class Corners:
    """Remembers only what the layout and the radius determine, so history changes no answer."""

    def __init__(self, terrain_space: TerrainSpace, radius: float) -> None:
        self._terrain_space = terrain_space
        self._radius = radius
        self._pivots: dict[int, tuple[Pivot, ...]] = {}
        self._tangents: dict[tuple[Pivot, int], list[Tangent]] = {}

    def pivots(self, piece: int) -> tuple[Pivot, ...]:
        """Both ways round each outward corner of a piece."""
        if piece not in self._pivots:
            self._pivots[piece] = tuple(
                corner
                for radius in (self._radius, -self._radius)
                for corner in convex_corners(self._terrain_space.outlines[piece], radius)
            )
        return self._pivots[piece]

    def tangents(self, start: Pivot, piece: int) -> list[Tangent]:
        """The lines from any pivot to a piece's corners."""
        if start.edges is None:
            return tangents(start, self.pivots(piece))
        found = self._tangents.get((start, piece))
        if found is None:
            found = self._tangents[start, piece] = tangents(start, self.pivots(piece))
        return found

    def wall_across(self, start: Pivot, line: Tangent) -> int | None:
        """The first impassable piece that lies well across a line. The line keeps the answer."""
        if line.wall is None:
            # Narrower than a route's own sweep by more than rounding can move that route.
            radius = self._radius - 2 * GRAZE
            hits = self._terrain_space.swept(start.rim(line.heading), line.end, radius, IMPASSABLE)
            if hits:
                line.wall = hits[0][1].piece
        return line.wall

    def notches(self, piece: int) -> tuple[Pivot, ...]:
        """For an obstacle, the inward corners of the area in which a base is on its wall.

        A route that bends at one stays on the wall, and so pays once rather than twice.
        """
        return self._notches[piece] if self._terrain_space.kinds[piece] == OBSTACLE else ()

    @cached_property
    def _notches(self) -> dict[int, tuple[Pivot, ...]]:
        terrain_space = self._terrain_space
        pieces = [piece for piece, kind in enumerate(terrain_space.kinds) if kind == OBSTACLE]
        grown = [terrain_space.polygons[piece].buffer(self._radius - 2 * GRAZE) for piece in pieces]
        notches = dict.fromkeys(pieces, tuple[Pivot, ...]())
        index = shapely.STRtree(grown)
        for wall in shapely.get_parts(shapely.union_all(grown)):
            # Turned inside out, a ring's inward corners are the outward ones.
            rings = shapely.get_rings(
                shapely.orient_polygons(wall.simplify(0.001), exterior_cw=True)
            )
            found = tuple(
                Pivot(*rounded((corner.x, corner.y)))
                for ring in rings
                for corner in convex_corners(corners_of(ring)[:-1], 0)
            )
            for member in index.query(wall, "intersects"):
                notches[pieces[member]] = found
        return notches


@lru_cache(maxsize=64)
def corners_for(terrain_space: TerrainSpace, radius: float) -> Corners:
    """The one Corners that every search with this terrain and radius shares."""
    return Corners(terrain_space, radius)
