"""What a mover reaches by skirting difficult ground until the best moment, then turning in."""

from collections.abc import Iterator
from math import inf

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from game.table import fans
from game.table.areas import disc, legal, on_bases, on_pieces, on_table
from game.table.flood_fill import DRY, WHOLE, FloodFill
from game.table.jobs import checkpoint
from game.table.layout import Point, Terrain
from game.table.measure import GRAZE, SLACK, TOUCH
from game.table.moves import DIFFICULT_LIMIT, Mover
from game.table.static_table import StaticTable
from game.table.terrain_space import DIFFICULT, IMPASSABLE, OBSTACLE, corners_of

_SPACING = 0.5
"""How far apart to try turning in, where something else is in the way too."""


def difficult_reach(
    scene: StaticTable,
    mover: Mover,
    flood: FloodFill,
    rays: list[list[fans.Ray]],
    covered: BaseGeometry,
) -> list[BaseGeometry]:
    """What wading adds to the area that a flood's first rays have `covered`.

    A wade is short, so it is followed only near a spot that is still missing.
    """
    if mover.wade < inf or mover.flying or Terrain.DIFFICULT in mover.ignores:
        return []
    base = scene.bases[mover.id]
    near = scene.terrain_space.pieces_near(base.at, mover.allowance + mover.radius, DIFFICULT)
    if not (pieces := tuple(piece for piece in near if piece not in mover.began_in)):
        return []
    in_range = disc(base.at, mover.allowance + TOUCH)
    missing: BaseGeometry = legal(scene, base, in_range.difference(covered))
    shapely.prepare(missing)

    def wanted(point: Point, wade: float) -> bool:
        return bool(missing.dwithin(shapely.Point(point), wade + TOUCH))

    waded = fans.merged(fans.outline(fan, WHOLE) for fan in flood.wading_rays(wanted))
    polygons, far = scene.terrain_space.polygons, mover.radius + DIFFICULT_LIMIT
    pieces = tuple(piece for piece in pieces if missing.dwithin(polygons[piece], far))
    rims = _rims_reached(scene, mover, pieces, rays)
    if rims.is_empty:
        return [waded]
    in_the_open, gates = _ways_in(scene, mover, rims)
    missing = missing.difference(waded)
    shapely.prepare(missing)
    outlines = [
        fans.outline(fan)
        for gate in gates
        if wanted(gate, DIFFICULT_LIMIT)
        for fan in _beyond(scene, mover, flood, gate)
    ]
    return [waded, in_the_open.buffer(DIFFICULT_LIMIT - fans.ACCURACY / 2), fans.merged(outlines)]


def _ways_in(
    scene: StaticTable, mover: Mover, rims: BaseGeometry
) -> tuple[BaseGeometry, list[Point]]:
    """The stretches of the rims that have nothing else near, and gates along the rest."""
    checkpoint()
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
    return in_the_open, gates


def _rims_reached(
    scene: StaticTable, mover: Mover, pieces: tuple[int, ...], rays: list[list[fans.Ray]]
) -> BaseGeometry:
    """The rims of these pieces that the rays reach with a full wade to spare."""
    if mover.allowance <= DIFFICULT_LIMIT or not pieces:
        return shapely.LineString()
    rims = shapely.union_all(on_pieces(scene, pieces, mover.radius)).boundary
    dry = fans.merged((fans.outline(fan, DRY) for fan in rays), meeting=rims)
    return rims.intersection(dry).intersection(on_table(scene, mover.radius))


def _spaced(lines: BaseGeometry) -> Iterator[Point]:
    """Points along each line, with its two ends."""
    parts = [part for part in shapely.get_parts(lines) if part.length]
    for line in shapely.get_parts(shapely.line_merge(shapely.MultiLineString(parts))):
        count = int(line.length / _SPACING) + 1
        for index in range(count + 1):
            yield corners_of(line.interpolate(index / count, normalized=True))[0]


def _beyond(
    scene: StaticTable, mover: Mover, flood: FloodFill, gate: Point
) -> list[list[fans.Ray]]:
    """The rays of a wade that begins at this gate."""
    left = DIFFICULT_LIMIT
    if scene.terrain_space.near(gate, mover.radius + DIFFICULT_LIMIT, OBSTACLE):
        # What is left of the allowance matters only if there is an obstacle to pay for.
        left = mover.allowance - flood.shortcuts.cost_to(gate, mover.allowance + TOUCH, TOUCH)
        if left <= 0:
            return []
    wading = replace(
        mover.ignoring_difficult(), allowance=left - fans.ACCURACY, wade=DIFFICULT_LIMIT
    )
    return FloodFill(scene, wading, gate).rays()
