"""Areas of legal base centres, as shapely geometry, for drawing and for bots."""

from collections.abc import Iterator
from functools import partial
from math import asin, atan2, cos, dist, sin, tau

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from game.table import fans
from game.table.areas import disc, legal, segments
from game.table.bases import Base
from game.table.difficult_reach import difficult_reach
from game.table.flood_fill import WHOLE, FloodFill
from game.table.layout import Outline, Point
from game.table.measure import GRAZE, SLACK, TOUCH, rounded, toward
from game.table.moves import Mover
from game.table.pivots import Pivot, both_ways
from game.table.sight import RAY, sight_corners
from game.table.table import Table
from game.table.terrain_space import IMPASSABLE, SEAM, TerrainSpace

__all__ = ["catchable", "deployable", "disc", "reach", "visible_from"]


def reach(table: Table, mover: Mover) -> BaseGeometry:
    """The centres that the mover has a route to. It may touch enemies there."""
    base = table.bases[mover.id]
    start = rounded(base.at)
    mover = mover.allowing(min(mover.allowance, 4 * (table.layout.width + table.layout.height)))
    flood = FloodFill(table, mover, start)
    rays = flood.rays()
    taut = fans.merged(fans.outline(fan, WHOLE) for fan in rays)
    areas = [taut, disc(start, fans.ACCURACY), *difficult_reach(table, mover, flood, rays, taut)]
    return legal(table, base, shapely.union_all(areas))


def catchable(table: Table, mover: Mover, target_id: str) -> BaseGeometry:
    """The legal centres for the target at which the mover could reach contact with it."""
    base, target = table.bases[mover.id], table.bases[target_id]
    rest = table.without(target_id)
    enemies = rest.enemies_within(base, base.at, mover.allowance + TOUCH)
    engaged = [disc(enemy.at, enemy.radius + base.radius + TOUCH) for enemy in enemies]
    ends = reach(rest, mover).difference(shapely.union_all(engaged))
    contact = base.radius + target.radius
    area = ends.buffer(contact, quad_segs=segments(contact))
    return legal(table, target, area)


def deployable(table: Table, base: Base, zone: Outline) -> BaseGeometry:
    """The legal centres at which the base is wholly inside the zone."""
    # A sliver is left where a zone is exactly as deep as the base is wide.
    area = shapely.Polygon(zone).buffer(
        SLACK / 8 - base.radius, quad_segs=2 * segments(base.radius)
    )
    return legal(table, base, area)


def visible_from(table: Table, id: str, reach: float, radius: float | None = None) -> BaseGeometry:
    """The legal centres at which a base would be seen within a gap of `reach`.

    That base has the given radius, or else the viewer's own.
    """
    viewer = table.bases[id]
    other = replace(viewer, radius=radius or viewer.radius)
    reach = min(reach, table.layout.width + table.layout.height)
    furthest = viewer.radius + reach + other.radius
    lit = fans.merged(
        map(fans.outline, _light(table.terrain_space, viewer, furthest + other.radius))
    )
    area = lit.buffer(other.radius - fans.ACCURACY).intersection(disc(viewer.at, furthest))
    return legal(Table(table.layout), other, area)


def _light(terrain_space: TerrainSpace, viewer: Base, reach: float) -> Iterator[list[fans.Ray]]:
    """Fans that cover all that a base sees: lines that leave its rim, and lines past a corner."""
    radius = viewer.radius - GRAZE

    def shine(root: Point, heading: float) -> fans.Ray:
        tip = (root[0] + reach * cos(heading), root[1] + reach * sin(heading))
        hits = terrain_space.swept(root, tip, RAY, IMPASSABLE | SEAM)
        return fans.Ray(root, (toward(root, tip, hits[0][0]),)) if hits else fans.Ray(root, (tip,))

    def off_rim(pivot: Pivot, turn: float) -> fans.Ray:
        return shine(pivot.rim(turn), turn)

    def past_corner(corner: Point, first: float, turn: float) -> fans.Ray:
        heading = first + turn
        ux, uy = cos(heading), sin(heading)
        back = (corner[0] - viewer.at[0]) * ux + (corner[1] - viewer.at[1]) * uy
        if terrain_space.swept(
            corner, (corner[0] - ux * back, corner[1] - uy * back), RAY, IMPASSABLE | SEAM
        ):
            return fans.Ray(corner, (corner,))
        return shine(corner, heading)

    for pivot in both_ways(viewer.at, radius):
        for half in (0, tau / 2):
            turns = fans.spread(tau / 2, reach, 0.25)
            yield fans.cast(partial(off_rim, pivot), [half + turn for turn in turns])
    for piece in terrain_space.pieces_near(viewer.at, reach, IMPASSABLE):
        for x, y in sight_corners(terrain_space, piece):
            width = asin(min(1.0, radius / dist((x, y), viewer.at)))
            first = atan2(y - viewer.at[1], x - viewer.at[0]) - width
            yield fans.cast(
                partial(past_corner, (x, y), first), fans.spread(2 * width, reach, 0.25)
            )
