"""What a mover reaches by skirting difficult ground until the best moment, then turning in."""

from collections.abc import Iterator
from math import inf

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from game.table import fans
from game.table.areas import legal, on_bases, on_pieces, on_table
from game.table.flood_fill import DRY, FloodFill
from game.table.goals import Goal
from game.table.layout import Point, Terrain
from game.table.measure import GRAZE, SLACK, TOUCH, rounded
from game.table.moves import DIFFICULT_LIMIT, Mover
from game.table.pathfinding import PathSearch
from game.table.static_table import StaticTable
from game.table.terrain_space import DIFFICULT, IMPASSABLE, OBSTACLE, corners_of

_SPACING = 0.5
"""How far apart to try turning in, where something else is in the way too."""


def difficult_reach(
    scene: StaticTable, mover: Mover, rays: list[list[fans.Ray]], covered: BaseGeometry
) -> list[BaseGeometry]:
    """The areas within a full wade of the rims that the rays reach with that much to spare.

    They may leave out what is `covered` already.
    """
    rims = _rims_reached(scene, mover, rays)
    if rims.is_empty:
        return []
    terrain_space, radius, start = scene.terrain_space, mover.radius, scene.bases[mover.id].at
    reach = mover.allowance + radius
    bases = [other for other in scene.base_index.near(start, reach, mover.id) if other.standing]
    walls, fences = (
        () if kind in mover.ignores else terrain_space.pieces_near(start, reach, bits)
        for kind, bits in ((Terrain.IMPASSABLE, IMPASSABLE), (Terrain.OBSTACLE, OBSTACLE))
    )

    def around(pieces: tuple[int, ...], others: bool, margin: float) -> BaseGeometry:
        areas = on_pieces(scene, pieces, radius + margin)
        areas += on_bases(bases, radius + margin) if others else []
        return shapely.union_all([area for area in areas if area.intersects(rims)])

    # In the open, a wade covers a disc. Among other things it is a small flood of its own.
    crowded = around(walls + fences, True, DIFFICULT_LIMIT)
    in_the_open = shapely.line_merge(rims.difference(crowded))
    hemmed_in = rims.intersection(crowded).difference(around(walls, True, SLACK))
    gates = [
        *_spaced(hemmed_in.difference(around(fences, False, SLACK))),
        *_spaced(hemmed_in.intersection(around(fences, False, -2 * GRAZE))),
    ]
    if gates:
        wades = shapely.multipoints(gates).convex_hull.buffer(DIFFICULT_LIMIT + TOUCH)
        missing = legal(scene, scene.bases[mover.id], wades.difference(covered))
        shapely.prepare(missing)
        gates = [gate for gate in gates if missing.dwithin(shapely.Point(gate), DIFFICULT_LIMIT)]
    outlines = [fans.outline(fan) for gate in gates for fan in _beyond(scene, mover, gate)]
    return [in_the_open.buffer(DIFFICULT_LIMIT - fans.ACCURACY / 2), fans.merged(outlines)]


def _rims_reached(scene: StaticTable, mover: Mover, rays: list[list[fans.Ray]]) -> BaseGeometry:
    spare = mover.allowance - DIFFICULT_LIMIT
    if spare <= 0 or mover.wade < inf or mover.flying or Terrain.DIFFICULT in mover.ignores:
        return shapely.LineString()
    near = scene.terrain_space.pieces_near(
        scene.bases[mover.id].at, spare + mover.radius, DIFFICULT
    )
    pieces = tuple(piece for piece in near if piece not in mover.began_in)
    if not pieces:
        return shapely.LineString()
    rims = shapely.union_all(on_pieces(scene, pieces, mover.radius)).boundary
    dry = fans.merged(fans.outline(fan, DRY) for fan in rays)
    return rims.intersection(dry).intersection(on_table(scene, mover.radius))


def _spaced(lines: BaseGeometry) -> Iterator[Point]:
    """Points along each line, with its two ends."""
    parts = [part for part in shapely.get_parts(lines) if part.length]
    for line in shapely.get_parts(shapely.line_merge(shapely.MultiLineString(parts))):
        count = int(line.length / _SPACING) + 1
        for index in range(count + 1):
            yield corners_of(line.interpolate(index / count, normalized=True))[0]


def _beyond(scene: StaticTable, mover: Mover, gate: Point) -> list[list[fans.Ray]]:
    """The rays of a wade that begins at this gate."""
    left = DIFFICULT_LIMIT
    if scene.terrain_space.near(gate, mover.radius + DIFFICULT_LIMIT, OBSTACLE):
        # What is left of the allowance matters only if there is an obstacle to pay for.
        start, eager = rounded(scene.bases[mover.id].at), mover.allowing(mover.allowance + TOUCH)
        route = PathSearch(scene, eager, start, Goal(gate), limit=TOUCH).cheapest()
        if route is None:
            return []
        left = mover.allowance - route.cost
    wading = replace(
        mover.ignoring_difficult(), allowance=left - fans.ACCURACY, wade=DIFFICULT_LIMIT
    )
    return FloodFill(scene, wading, gate).rays()
