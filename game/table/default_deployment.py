"""A sensible default deployment."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.bases import Base
from game.table.layout import Layout, Outline, Point
from game.table.measure import SLACK, TOUCH, rounded
from game.table.objectives import walled_off
from game.table.open_ground import zone_centres
from game.table.regions import deployable, disc
from game.table.table import Table
from game.table.terrain_space import corners_of

_GAPS = (1.5, 0.75, 0.25, TOUCH + 2 * SLACK)
"""The gaps to try leaving between bases, the roomiest first."""

_OUTSIZE = 1.002
"""Makes up for shapely's circles being a little small."""

_ROUGHLY_STRAIGHT = 1.2
"""How much longer than a straight line a way can be, and still lead in much the same direction."""

_DEPTH_WEIGHT = 4.0
"""How far a base goes along the front rather than stand an inch behind it."""


def line_up(table: Table, bases: Sequence[Base], zone: Outline) -> tuple[Point, ...] | None:
    """A legal spot in the zone for each base, none touching another; None if they do not fit.

    Nobody is walled off, unless that is the only way in which they fit.
    """
    area, ids = shapely.Polygon(zone), {base.id for base in bases}
    others = tuple(
        other
        for other in table.bases.values()
        if other.id not in ids and area.dwithin(shapely.Point(other.at), other.radius + _GAPS[-1])
    )
    return _line_up(table.layout, others, tuple(base.radius for base in bases), zone)


@lru_cache(maxsize=64)
def _line_up(
    layout: Layout, others: tuple[Base, ...], radii: tuple[float, ...], zone: Outline
) -> tuple[Point, ...] | None:
    # Remembered, since every game of a simulation asks the same thing.
    table = Table(layout, others)
    floors = {radius: _floor(table, radius, zone) for radius in set(radii)}
    joined = {radius: _joined(layout, zone, radius, floor) for radius, floor in floors.items()}
    spots = _arrange(layout, zone, joined, radii)
    return _arrange(layout, zone, floors, radii) if spots is None and joined != floors else spots


def deployment_area(table: Table, base: Base, zone: Outline) -> BaseGeometry:
    """The legal centres at which the base is wholly inside the zone, and is not walled off."""
    return _joined(table.layout, zone, base.radius, deployable(table, base, zone))


def faced_from(layout: Layout, zone: Outline) -> Point:
    """What a warband in the zone looks toward: the table's centre, if the enemy lies that way."""
    centre = layout.width / 2, layout.height / 2
    if len(layout.zones) != 2 or zone not in layout.zones:
        return centre
    own, enemy = zone_centres(layout)[:: 1 if zone == layout.zones[0] else -1]
    detour = dist(own, centre) + dist(centre, enemy)
    return centre if detour <= _ROUGHLY_STRAIGHT * dist(own, enemy) else enemy


def _joined(layout: Layout, zone: Outline, radius: float, area: BaseGeometry) -> BaseGeometry:
    """An area of centres, less those parts that are walled off."""
    parts = [part for part in shapely.get_parts(area) if not part.is_empty]
    kept = [
        part
        for part in parts
        if not walled_off(layout, zone, corners_of(part.representative_point())[0], radius)
    ]
    return area if len(kept) == len(parts) else shapely.MultiPolygon(kept)


def _arrange(
    layout: Layout, zone: Outline, floors: dict[float, BaseGeometry], radii: Sequence[float]
) -> tuple[Point, ...] | None:
    if any(floor.is_empty for floor in floors.values()):
        return None
    middle, facing = _front(zone, faced_from(layout, zone))
    for gap in _GAPS:
        if (spots := _fill(floors, radii, gap, middle, facing)) is not None:
            return spots
    # Packing from one end wastes less room than spreading from the middle.
    ends = (min(zone), max(zone))
    packings = (_fill(floors, radii, _GAPS[-1], end, facing) for end in ends)
    return next((spots for spots in packings if spots is not None), None)


def _floor(table: Table, radius: float, zone: Outline) -> BaseGeometry:
    """Where a base may deploy without touching a base that is already there."""
    margin = radius + _GAPS[-1]
    taken = [disc(other.at, (other.radius + margin) * _OUTSIZE) for other in table.bases.values()]
    return deployable(table, Base("", zone[0], radius, ""), zone).difference(
        shapely.union_all(taken)
    )


def _front(zone: Outline, centre: Point) -> tuple[Point, Point]:
    """The middle of the zone's edge that faces the centre, and the way that it faces."""
    corners = corners_of(shapely.orient_polygons(shapely.Polygon(zone)))
    fronts = []
    for (x, y), (x2, y2) in pairwise(corners):
        if length := dist((x, y), (x2, y2)):
            middle = ((x + x2) / 2, (y + y2) / 2)
            facing = ((y2 - y) / length, (x - x2) / length)
            ahead = (centre[0] - middle[0]) * facing[0] + (centre[1] - middle[1]) * facing[1]
            fronts.append((length * ahead / (dist(middle, centre) or 1.0), middle, facing))
    return max(fronts)[1:]


def _fill(
    floors: dict[float, BaseGeometry],
    radii: Sequence[float],
    gap: float,
    middle: Point,
    facing: Point,
) -> tuple[Point, ...] | None:
    """Give each base, the largest first, the free spot that is nearest the middle of the front."""
    free = dict(floors)
    spots = {}
    for index, own in sorted(enumerate(radii), key=lambda entry: -entry[1]):
        floor = free[own]
        if floor.is_empty:
            return None
        nearest = shapely.shortest_line(floor, shapely.Point(middle))
        points = np.vstack([shapely.get_coordinates(nearest)[:1], shapely.get_coordinates(floor)])
        offsets = points - middle
        scores = np.hypot(*offsets.T) + _DEPTH_WEIGHT * np.abs(offsets @ facing)
        # A tie goes to the same flank in every zone, or one would suit a map better than another.
        flank = offsets @ (-facing[1], facing[0])
        x, y = points[np.lexsort((flank, scores.round(6)))[0]].tolist()
        spots[index] = spot = rounded((x, y))
        free = {
            radius: area.difference(disc(spot, (radius + own + gap) * _OUTSIZE))
            for radius, area in free.items()
            if radius <= own
        }
    return tuple(spots[index] for index in range(len(radii)))
