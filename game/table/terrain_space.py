"""A layout's terrain as a pymunk space, built once and only ever queried."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist
from threading import Lock
from typing import NamedTuple

import pymunk
import shapely

from game.table.layout import Layout, Outline, Point, Terrain
from game.table.measure import NOISE, TOUCH

IMPASSABLE, OBSTACLE, DIFFICULT, SEAM = 1, 2, 4, 8
ANY_TERRAIN = IMPASSABLE | OBSTACLE | DIFFICULT
KIND_BITS = {
    Terrain.IMPASSABLE: IMPASSABLE,
    Terrain.OBSTACLE: OBSTACLE,
    Terrain.DIFFICULT: DIFFICULT,
}
_FILTERS = [pymunk.ShapeFilter(mask=kinds) for kinds in range(2 * SEAM)]

_remembered = lru_cache(maxsize=8192)
"""Terrain never moves and most bases stand still, so the same questions keep coming."""


class ConvexPart(NamedTuple):
    """A convex part of a piece. Parts sort by piece."""

    piece: int
    number: int
    kind: int
    shape: pymunk.Shape

    def entry(self, start: Point, end: Point, radius: float) -> float | None:
        """How far a moving circle goes before it meets this part."""
        hit = self.shape.segment_query(start, end, radius)
        return None if hit is None else hit.alpha * dist(start, end)


class TerrainSpace:
    """Answers where the terrain is. `kinds` is always a sum of the bits above."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.polygons = [shapely.Polygon(piece.polygon) for piece in layout.terrain]
        self.outlines = [_anticlockwise(polygon) for polygon in self.polygons]
        self.circles = [_circle_round(outline) for outline in self.outlines]
        self.kinds = [KIND_BITS[piece.kind] for piece in layout.terrain]
        self._space = pymunk.Space()
        self._lock = Lock()  # Two threads in one space abort the interpreter.
        self._parts: dict[pymunk.Shape | None, ConvexPart] = {}
        self._present = 0
        body = self._space.static_body
        self._pieces = [
            [self._add(piece, kind, pymunk.Poly(body, part)) for part in _convex_parts(polygon)]
            for piece, (kind, polygon) in enumerate(zip(self.kinds, self.polygons, strict=True))
        ]
        for piece, (start, end) in self._seams():
            self._add(piece, SEAM, pymunk.Segment(body, start, end, 0))

    @_remembered
    def near(self, point: Point, reach: float, kinds: int) -> tuple[ConvexPart, ...]:
        """The parts within reach of the point, sorted."""
        if not kinds & self._present:
            return ()
        with self._lock:
            hits = self._space.point_query(point, reach + NOISE, _FILTERS[kinds])
        return tuple(sorted([self._parts[hit.shape] for hit in hits])) if hits else ()

    def pieces_near(self, point: Point, reach: float, kinds: int) -> tuple[int, ...]:
        """The indexes of the pieces within reach of the point, sorted."""
        parts = self.near(point, reach, kinds)
        return tuple({part.piece: None for part in parts}) if parts else ()

    @_remembered
    def swept(
        self, start: Point, end: Point, radius: float, kinds: int
    ) -> tuple[tuple[float, ConvexPart], ...]:
        """The parts that a moving circle meets, each after how far, nearest first."""
        if not kinds & self._present:
            return ()
        with self._lock:
            hits = self._space.segment_query(start, end, radius, _FILTERS[kinds])
        if not hits:
            return ()
        length = dist(start, end)
        return tuple(sorted([(hit.alpha * length, self._parts[hit.shape]) for hit in hits]))

    def is_convex(self, piece: int) -> bool:
        """Whether a piece has no inward corner."""
        return len(self._pieces[piece]) == 1

    def distance(self, point: Point, piece: int) -> float:
        """How far the point is from a piece; 0 inside it."""
        return max(0.0, min(part.shape.point_query(point).distance for part in self._pieces[piece]))

    def _add(self, piece: int, kind: int, shape: pymunk.Shape) -> ConvexPart:
        shape.filter = pymunk.ShapeFilter(categories=kind)
        self._space.add(shape)
        self._present |= kind
        part = self._parts[shape] = ConvexPart(piece, len(self._parts), kind, shape)
        return part

    def _seams(self) -> Iterator[tuple[int, Outline]]:
        """A stitch across each slit between impassable pieces that touch, to stop sight."""
        pieces = [piece for piece, kind in enumerate(self.kinds) if kind == IMPASSABLE]
        walls = [self.polygons[piece] for piece in pieces]
        if not walls:
            return
        pairs = shapely.STRtree(walls).query(walls, "dwithin", TOUCH + NOISE)
        for one, other in sorted(pairs.T.tolist()):
            stitch = shapely.shortest_line(walls[one], walls[other])
            if one < other and stitch.length > NOISE:
                yield pieces[one], corners_of(stitch)


@lru_cache(maxsize=16)
def terrain_space_of(layout: Layout) -> TerrainSpace:
    """The one TerrainSpace that every table with this layout shares."""
    return TerrainSpace(layout)


def corners_of(geometry: shapely.Geometry) -> Outline:
    """A shapely geometry's points as plain values."""
    return tuple((x, y) for x, y in shapely.get_coordinates(geometry).tolist())


def _anticlockwise(polygon: shapely.Polygon) -> Outline:
    ring = shapely.remove_repeated_points(polygon.exterior)
    return corners_of(ring if ring.is_ccw else ring.reverse())[:-1]


def _circle_round(outline: Outline) -> tuple[Point, float]:
    """The centre and radius of a circle that holds the outline."""
    xs, ys = zip(*outline, strict=True)
    centre = ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
    return centre, max(dist(centre, corner) for corner in outline)


def _convex_parts(polygon: shapely.Polygon) -> list[Outline]:
    # pymunk silently takes the hull of a concave polygon, and its own decomposition can be wrong.
    if polygon.convex_hull.area - polygon.area < NOISE:
        return [corners_of(polygon)[:-1]]
    triangles = shapely.constrained_delaunay_triangles(polygon)
    return [corners_of(triangle)[:-1] for triangle in shapely.get_parts(triangles)]
