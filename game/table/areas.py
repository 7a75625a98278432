"""Shapely areas for the places where a base's centre may and may not be."""

from math import dist

import shapely
from shapely.geometry.base import BaseGeometry

from game.table.bases import Base
from game.table.jobs import checkpoint
from game.table.layout import Point
from game.table.measure import SLACK
from game.table.static_table import StaticTable
from game.table.terrain_space import IMPASSABLE, OBSTACLE


def segments(radius: float) -> int:
    """How many segments make a quarter circle true to about 0.001."""
    return max(2, round(18 * float(max(radius, 0) ** 0.5)))


def disc(centre: Point, radius: float) -> shapely.Polygon:
    """A circle, true to about 0.001."""
    return shapely.Point(centre).buffer(radius, quad_segs=segments(radius))


def on_pieces(scene: StaticTable, pieces: tuple[int, ...], radius: float) -> list[shapely.Polygon]:
    """For each piece, the centres at which a circle overlaps it."""
    return [
        scene.terrain_space.polygons[p].buffer(radius, quad_segs=segments(radius)) for p in pieces
    ]


def on_bases(others: list[Base], radius: float) -> list[shapely.Polygon]:
    """For each base, the centres at which a circle overlaps it."""
    return [disc(other.at, other.radius + radius) for other in others]


def on_table(scene: StaticTable, radius: float) -> shapely.Polygon:
    """The centres at which a circle is wholly on the table."""
    width, height = scene.layout.width, scene.layout.height
    if 2 * radius > min(width, height):
        return shapely.Polygon()
    return shapely.box(radius, radius, width - radius, height - radius)


def legal(
    scene: StaticTable, base: Base, area: BaseGeometry
) -> shapely.Polygon | shapely.MultiPolygon:
    """The part of an area where the base may stop."""
    if area.is_empty:
        return shapely.Polygon()
    checkpoint()
    radius = base.radius + SLACK  # Shapely's circles are a little small.
    west, north, east, south = area.bounds
    centre = ((west + east) / 2, (north + south) / 2)
    reach = dist(centre, (west, north)) + radius
    near = scene.terrain_space.pieces_near(centre, reach, IMPASSABLE | OBSTACLE)
    pieces = tuple(
        piece for piece in near if area.dwithin(scene.terrain_space.polygons[piece], radius)
    )
    taken = on_bases(scene.base_index.near(centre, reach, base.id), radius)
    taken += on_pieces(scene, pieces, radius)
    checkpoint()
    area = area.intersection(on_table(scene, base.radius - SLACK / 8))
    area = area.difference(shapely.union_all(taken))
    polygons = [part for part in shapely.get_parts(area) if isinstance(part, shapely.Polygon)]
    return polygons[0] if len(polygons) == 1 else shapely.MultiPolygon(polygons)
