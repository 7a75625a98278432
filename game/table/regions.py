"""Areas of legal base centres, as shapely geometry, for drawing and for bots."""

from collections.abc import Iterator
from functools import partial
from math import asin, atan2, cos, dist, inf, sin, tau

import shapely
from msgspec.structs import replace

from game.table import fans
from game.table.bases import Base
from game.table.flood import DRY, WHOLE, Flood
from game.table.goals import Goal
from game.table.ground import DIFFICULT, IMPASSABLE, OBSTACLE, SEAM, Ground, corners_of
from game.table.layout import Outline, Point, Terrain
from game.table.measure import GRAZE, SLACK, TOUCH, rounded, toward
from game.table.moves import DIFFICULT_LIMIT, Mover
from game.table.pivots import Pivot, both_ways
from game.table.search import Search
from game.table.sight import RAY, sight_corners
from game.table.table import Table

_GATE_SPACING = 0.5
"""How far apart to try entering difficult ground, where something else is in the way too."""


def disc(centre: Point, radius: float) -> shapely.Polygon:
    """A circle, true to about 0.001."""
    return shapely.Point(centre).buffer(radius, quad_segs=_segments(radius))


def reach(table: Table, mover: Mover) -> shapely.Geometry:
    """The centres that the mover has a route to. It may touch enemies there."""
    base = table.bases[mover.id]
    start = rounded(base.at)
    furthest = min(mover.allowance, mover.wade, 4 * (table.layout.width + table.layout.height))
    mover = mover.allowing(min(mover.allowance, 4 * (table.layout.width + table.layout.height)))
    rays = Flood(table, mover, start).rays()
    areas = [fans.merged(fans.outline(fan, WHOLE) for fan in rays), disc(start, fans.ACCURACY)]
    if mover.wade == inf and not mover.flying and Terrain.DIFFICULT not in mover.ignores:
        areas += _waded(table, mover, rays)
    return _legal(table, base, shapely.union_all(areas), start, furthest)


def catchable(table: Table, mover: Mover, target_id: str) -> shapely.Geometry:
    """The legal centres for the target at which the mover could reach contact with it."""
    base, target = table.bases[mover.id], table.bases[target_id]
    rest = table.without(target_id)
    enemies = rest.enemies_within(base, base.at, mover.allowance + TOUCH)
    engaged = [disc(enemy.at, enemy.radius + base.radius + TOUCH) for enemy in enemies]
    ends = reach(rest, mover).difference(shapely.union_all(engaged))
    contact = base.radius + target.radius
    area = ends.buffer(contact, quad_segs=_segments(contact))
    return _legal(table, target, area, base.at, mover.allowance + contact)


def deployable(table: Table, base: Base, zone: Outline) -> shapely.Geometry:
    """The legal centres at which the base is wholly inside the zone."""
    # A sliver is left where a zone is exactly as deep as the base is wide.
    area = shapely.Polygon(zone).buffer(
        SLACK / 8 - base.radius, quad_segs=2 * _segments(base.radius)
    )
    return _legal(table, base, area, zone[0], max(dist(zone[0], corner) for corner in zone))


def visible_from(
    table: Table, id: str, reach: float, radius: float | None = None
) -> shapely.Geometry:
    """The legal centres at which a base would be seen within a gap of `reach`.

    That base has the given radius, or else the viewer's own.
    """
    viewer = table.bases[id]
    other = replace(viewer, radius=radius or viewer.radius)
    reach = min(reach, table.layout.width + table.layout.height)
    furthest = viewer.radius + reach + other.radius
    lit = fans.merged(map(fans.outline, _light(table.ground, viewer, furthest + other.radius)))
    area = lit.buffer(other.radius - fans.ACCURACY).intersection(disc(viewer.at, furthest))
    return _legal(Table(table.layout), other, area, viewer.at, furthest)


def _segments(radius: float) -> int:
    return max(2, round(18 * max(radius, 0) ** 0.5))


def _grown(ground: Ground, piece: int, margin: float) -> shapely.Polygon:
    return ground.polygons[piece].buffer(margin, quad_segs=_segments(margin))


def _taken(
    table: Table, base: Base, centre: Point, reach: float, margin: float = 0.0
) -> list[shapely.Polygon]:
    """The centres within reach of a point at which the base would be on a base or a wall."""
    radius = base.radius + margin
    others = sorted(table.crowd.near(centre, reach + radius, base.id), key=lambda other: other.id)
    pieces = table.ground.pieces_near(centre, reach + radius, IMPASSABLE | OBSTACLE)
    return [disc(other.at, other.radius + radius) for other in others] + [
        _grown(table.ground, piece, radius) for piece in pieces
    ]


def _legal(
    table: Table, base: Base, area: shapely.Geometry, centre: Point, reach: float
) -> shapely.Geometry:
    """The part of an area, which lies within reach of a point, where the base may stop."""
    edge, layout = base.radius - SLACK / 8, table.layout
    if 2 * edge > min(layout.width, layout.height):
        return shapely.Polygon()
    area = area.intersection(shapely.box(edge, edge, layout.width - edge, layout.height - edge))
    area = area.difference(shapely.union_all(_taken(table, base, centre, reach + TOUCH)))
    polygons = [part for part in shapely.get_parts(area) if isinstance(part, shapely.Polygon)]
    return polygons[0] if len(polygons) == 1 else shapely.MultiPolygon(polygons)


def _waded(table: Table, mover: Mover, rays: list[list[fans.Ray]]) -> Iterator[shapely.Geometry]:
    """What is reached by keeping out of difficult ground until the best moment, then turning in."""
    base, ground = table.bases[mover.id], table.ground
    spare = mover.allowance - DIFFICULT_LIMIT
    pieces = ground.pieces_near(base.at, spare + base.radius, DIFFICULT) if spare > 0 else ()
    rims = [_grown(ground, p, base.radius).boundary for p in pieces if p not in mover.began_in]
    if not rims:
        return
    dry = fans.merged(fans.outline(fan, DRY) for fan in rays)
    gates = shapely.union_all(rims).intersection(dry)
    if gates.is_empty:
        return
    taken = shapely.union_all(_taken(table, base, base.at, mover.allowance, DIFFICULT_LIMIT))
    yield shapely.line_merge(gates.difference(taken)).buffer(DIFFICULT_LIMIT - fans.ACCURACY)
    outlines = []
    for line in shapely.get_parts(shapely.line_merge(gates.intersection(taken))):
        count = int(line.length / _GATE_SPACING) + 1
        shares = [index / count for index in range(count + 1)]
        for gate in corners_of(shapely.line_interpolate_point(line, shares, normalized=True)):
            outlines += [fans.outline(fan) for fan in _beyond_gate(table, mover, gate)]
    yield fans.merged(outlines)


def _beyond_gate(table: Table, mover: Mover, gate: Point) -> list[list[fans.Ray]]:
    left = DIFFICULT_LIMIT
    if table.ground.near(gate, mover.radius + DIFFICULT_LIMIT, OBSTACLE):
        start = rounded(table.bases[mover.id].at)
        route = Search(table, mover, start, Goal(gate), limit=GRAZE).cheapest()
        left = max(left, mover.allowance - route.cost if route else 0.0)
    return Flood(table, replace(mover.unmired(), allowance=left, wade=DIFFICULT_LIMIT), gate).rays()


def _light(ground: Ground, viewer: Base, reach: float) -> Iterator[list[fans.Ray]]:
    """Fans that cover all that a base sees: lines that leave its rim, and lines past a corner."""
    radius = viewer.radius - GRAZE

    def shine(root: Point, heading: float) -> fans.Ray:
        tip = (root[0] + reach * cos(heading), root[1] + reach * sin(heading))
        hits = ground.swept(root, tip, RAY, IMPASSABLE | SEAM)
        return fans.Ray(root, (toward(root, tip, hits[0][0]),)) if hits else fans.Ray(root, (tip,))

    def off_rim(pivot: Pivot, turn: float) -> fans.Ray:
        return shine(pivot.rim(turn), turn)

    def past_corner(corner: Point, first: float, turn: float) -> fans.Ray:
        heading = first + turn
        ux, uy = cos(heading), sin(heading)
        back = (corner[0] - viewer.at[0]) * ux + (corner[1] - viewer.at[1]) * uy
        if ground.swept(
            corner, (corner[0] - ux * back, corner[1] - uy * back), RAY, IMPASSABLE | SEAM
        ):
            return fans.Ray(corner, (corner,))
        return shine(corner, heading)

    for pivot in both_ways(viewer.at, radius):
        for half in (0, tau / 2):
            turns = fans.spread(tau / 2, reach, 0.25)
            yield fans.cast(partial(off_rim, pivot), [half + turn for turn in turns])
    for piece in ground.pieces_near(viewer.at, reach, IMPASSABLE):
        for x, y in sight_corners(ground, piece):
            width = asin(min(1.0, radius / dist((x, y), viewer.at)))
            first = atan2(y - viewer.at[1], x - viewer.at[0]) - width
            yield fans.cast(
                partial(past_corner, (x, y), first), fans.spread(2 * width, reach, 0.25)
            )
