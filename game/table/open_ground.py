"""Where a mission may put its places on a map that marks none."""

from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from game.table.layout import Layout, Point, Terrain
from game.table.measure import rounded

WALKER_RADIUS = 0.5
"""A trooper's. A gap that is too narrow for it does not join one piece of ground to another."""
ELBOW_ROOM = 1.5
"""Between an open spot and any terrain that a base cannot stop on."""


def zone_centres(layout: Layout) -> list[Point]:
    """The middle of each deployment zone."""
    centres = [shapely.Polygon(zone).centroid for zone in layout.zones]
    return [(centre.x, centre.y) for centre in centres]


@lru_cache(maxsize=16)
def connected_ground(layout: Layout) -> BaseGeometry:
    """The centres that a trooper can walk to from the most deployment zones."""
    table = shapely.box(0, 0, layout.width, layout.height)
    walls = _terrain(layout, Terrain.IMPASSABLE).buffer(WALKER_RADIUS)
    zones = [shapely.Polygon(zone) for zone in layout.zones]
    return max(
        shapely.get_parts(table.buffer(-WALKER_RADIUS).difference(walls)),
        key=lambda part: (sum(part.intersects(zone) for zone in zones), part.area),
        default=table,
    )


def open_spot_near(layout: Layout, wanted: Point) -> Point:
    """The nearest spot on connected ground, with elbow room if there is any such."""
    ground, solid = connected_ground(layout), _terrain(layout, Terrain.IMPASSABLE, Terrain.OBSTACLE)
    for area in (ground.difference(solid.buffer(ELBOW_ROOM)), ground):
        if not area.is_empty:
            x, y = shapely.shortest_line(area, shapely.Point(wanted)).coords[0]
            return rounded((x, y))
    return wanted


def _terrain(layout: Layout, *kinds: Terrain) -> BaseGeometry:
    pieces = [shapely.Polygon(piece.polygon) for piece in layout.terrain if piece.kind in kinds]
    return shapely.union_all(pieces)
