"""Which ground joins which, for a base on foot, and where on it there is room for something."""

from collections.abc import Iterable
from functools import lru_cache
from statistics import fmean

import shapely
from shapely.geometry.base import BaseGeometry

from game.table.layout import CONTROL_POINT_RADIUS, Layout, Point, Terrain
from game.table.measure import GRAZE, rounded

WALKER_RADIUS = 0.5
"""A trooper's. A gap that is too narrow for it does not join one piece of ground to another."""
LARGE_RADIUS = 0.8
"""That of the widest base in the game's own warbands."""
ELBOW_ROOM = 1.5
"""Between an open spot and any terrain that a base cannot stop on."""


def zone_centres(layout: Layout) -> list[Point]:
    """The middle of each deployment zone."""
    centres = [shapely.Polygon(zone).centroid for zone in layout.zones]
    return [(centre.x, centre.y) for centre in centres]


def stretches(layout: Layout, radius: float) -> tuple[shapely.Polygon, ...]:
    """The centres at which a base fits, in pieces that it cannot walk between. Largest first."""
    # Only the terrain matters, so a table is measured once whatever zones are tried on it.
    return _stretches(Layout(layout.width, layout.height, layout.terrain), radius)


@lru_cache(maxsize=64)
def _stretches(layout: Layout, radius: float) -> tuple[shapely.Polygon, ...]:
    # A moving base may graze a wall, so it passes a door that is exactly as wide as it is.
    clearance = radius - GRAZE / 2
    walls = shapely.buffer(pieces_of(layout, Terrain.IMPASSABLE), clearance)
    table = shapely.box(0, 0, layout.width, layout.height).buffer(-clearance)
    parts = shapely.get_parts(table.difference(shapely.union_all(walls)))
    shapely.prepare(parts)
    return tuple(sorted((part for part in parts if not part.is_empty), key=lambda part: -part.area))


def connected_ground(layout: Layout) -> BaseGeometry:
    """The centres that a trooper can walk to from the most deployment zones."""
    return shared_ground(layout, WALKER_RADIUS)


@lru_cache(maxsize=32)
def shared_ground(layout: Layout, radius: float) -> BaseGeometry:
    """A base's stretch that lies in the most zones, then has most Control Points, then area."""
    zones = [shapely.Polygon(zone) for zone in layout.zones]
    return max(
        stretches(layout, radius),
        key=lambda part: (
            sum(part.intersects(zone) for zone in zones),
            len(touchable(part, layout.control_points, radius)),
        ),
        default=shapely.box(0, 0, layout.width, layout.height),
    )


def touchable(ground: BaseGeometry, points: Iterable[Point], radius: float) -> tuple[Point, ...]:
    """Those of some Control Points that a base can touch while its centre is on the ground."""
    reach = CONTROL_POINT_RADIUS + radius
    return tuple(at for at in points if ground.dwithin(shapely.Point(at), reach))


@lru_cache(maxsize=16)
def midway(layout: Layout) -> Point:
    """The open spot that is nearest to halfway between the deployment zones."""
    xs, ys = zip(*zone_centres(layout) or [(layout.width / 2, layout.height / 2)], strict=True)
    return open_spot_near(layout, (fmean(xs), fmean(ys)))


@lru_cache(maxsize=16)
def roomy_ground(layout: Layout) -> BaseGeometry:
    """The connected ground that has elbow room. There may be none."""
    pieces = pieces_of(layout, Terrain.IMPASSABLE, Terrain.OBSTACLE)
    solid = shapely.buffer(pieces, ELBOW_ROOM, quad_segs=16)
    return connected_ground(layout).difference(shapely.union_all(solid))


def open_spot_near(layout: Layout, wanted: Point) -> Point:
    """The nearest spot on connected ground, with elbow room if there is any such."""
    for area in (roomy_ground(layout), connected_ground(layout)):
        if not area.is_empty:
            x, y = shapely.shortest_line(area, shapely.Point(wanted)).coords[0]
            return rounded((x, y))
    return wanted


def pieces_of(layout: Layout, *kinds: Terrain) -> list[shapely.Polygon]:
    """The terrain of some kinds."""
    return [shapely.Polygon(piece.polygon) for piece in layout.terrain if piece.kind in kinds]
