"""Turns a virtual tabletop's walls, which are lines with no thickness, into terrain."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from game.content import limits
from game.content.maps.outlines import outlines, polygons, tangles
from game.content.maps.terrain import WALL_THICKNESS
from game.content.maps.universal_vtt import VttMap, check_limit
from game.table.layout import Layout, Outline, Piece, Terrain

WAY_THROUGH = 1.1
"""The clear width, in inches, that doorways and corridors are given: enough for a 1″ base."""
NARROWEST_CORRIDOR = 0.98
"""Walls that are closer than this were not meant to be walked between."""
DETAIL = 0.04
"""Wiggles smaller than this are smoothed away."""
RUN = 200
"""A line is smoothed so many points at a time, as the worst case takes time by their square."""
ENTRANCES = 0.1
"""The share of the table's edge that a dungeon's ways in may take up."""
CAVE = 1 / 3
"""The share of the table from which an enclosure with no doors is a cave, and not a crag."""
HALF = WALL_THICKNESS / 2


def vtt_layout(vtt: VttMap, width: float, height: float, path: Path) -> Layout:
    """The table, of a size in inches, with impassable walls and objects. Raises `BadFile`."""
    scale = width / vtt.size[0], height / vtt.size[1]
    table = shapely.box(0, 0, width, height)
    walls, objects, doors = (
        _lines(each, scale, table) for each in (vtt.walls, vtt.objects, vtt.doors)
    )
    _check_work(walls + objects + doors, path)
    doorways = shapely.union_all([_doorway(door) for door in doors])
    shapely.prepare(doorways)
    joined = shapely.union_all(walls)
    _check_joined(joined, doorways, path)
    solid = _corridors_kept_open(joined.difference(doorways))
    area = shapely.union_all([solid, *map(_filled, objects)]).intersection(table)
    area = shapely.union_all([area, *_bedrock(area, table, doorways)])
    parts = [_without_crannies(part) for part in polygons(area.simplify(DETAIL / 8))]
    holes = sum(len(part.interiors) for part in parts)
    check_limit(holes, limits.MAX_MAP_HOLES, "rooms with no door", path)
    corners = int(shapely.get_num_coordinates(parts).sum())
    check_limit(corners, limits.MAX_MAP_TERRAIN_POINTS, "corners of terrain", path)
    found = [outline for part in parts for outline in outlines(part, solid=True)]
    check_limit(len(found), limits.MAX_TERRAIN_PIECES, "pieces of terrain", path)
    return Layout(width, height, tuple(Piece(Terrain.IMPASSABLE, outline) for outline in found))


def _lines(drawn: list[Outline], scale: tuple[float, float], table: Polygon) -> list[LineString]:
    """Those that reach the table, in inches. An export of part of a map holds all of its walls."""
    lines = [LineString(np.array(points) * scale) for points in drawn if len(points) > 1]
    smooth = [_smoothed(line) for line in lines if shapely.dwithin(line.envelope, table, HALF)]
    return [line for line in smooth if line.length > DETAIL]


def _smoothed(line: LineString) -> LineString:
    points = shapely.get_coordinates(line)
    runs = [LineString(points[at : at + RUN + 1]) for at in range(0, len(points) - 1, RUN)]
    kept = shapely.get_coordinates(shapely.simplify(runs, DETAIL, preserve_topology=False))
    return shapely.remove_repeated_points(LineString(kept)) if len(kept) else LineString()


def _check_work(lines: Sequence[LineString], path: Path) -> None:
    """Refuses, before it is begun, what would take too long to thicken and join."""
    corners = int(shapely.get_num_coordinates(lines).sum())
    check_limit(corners, limits.MAX_VTT_CORNERS, "corners of walls and objects", path)
    tangled = 0
    for count in tangles(lines, HALF):
        tangled += count
        check_limit(tangled, limits.MAX_MAP_TANGLES, "tangled edges", path)


def _check_joined(walls: BaseGeometry, doorways: BaseGeometry, path: Path) -> None:
    """A few long walls can cross at many corners, and shut in many rooms."""
    corners = int(shapely.get_num_coordinates(walls))
    check_limit(corners, limits.MAX_VTT_CORNERS, "corners of walls and objects", path)
    rooms = shapely.get_parts(shapely.polygonize(shapely.get_parts(walls)))
    sealed = (shapely.area(rooms) >= 1) & ~shapely.intersects(doorways, rooms)
    check_limit(int(sealed.sum()), limits.MAX_MAP_HOLES, "rooms with no door", path)


def _doorway(door: LineString) -> BaseGeometry:
    """What a door takes out of its wall. Thickening the wall gives back a little at each end."""
    start, end = shapely.get_coordinates(door)[[0, -1]]
    reach = (end - start) / door.length * (max(door.length, WAY_THROUGH) / 2 + HALF)
    middle = (start + end) / 2
    return LineString([middle - reach, middle + reach]).buffer(DETAIL, cap_style="flat")


def _thickened(lines: BaseGeometry, by: float = HALF) -> BaseGeometry:
    parts = shapely.get_parts(shapely.line_merge(lines))
    return shapely.union_all(
        shapely.buffer(parts, by, cap_style="square", join_style="mitre", mitre_limit=1.5)
    )


def _corridors_kept_open(lines: BaseGeometry) -> BaseGeometry:
    """Thick walls that stand back from any corridor of one square, which they would close."""
    walls = _thickened(lines)
    if walls.is_empty:
        return walls
    around = walls.envelope.buffer(2 * WAY_THROUGH)
    centres = around.difference(_thickened(lines, NARROWEST_CORRIDOR / 2))
    slack = (WAY_THROUGH + WALL_THICKNESS - NARROWEST_CORRIDOR) / 2 - DETAIL / 2
    roomy = centres.buffer(-slack, join_style="mitre").buffer(slack + DETAIL, join_style="mitre")
    narrow = centres.difference(roomy)
    pared = walls.difference(narrow.buffer(WAY_THROUGH / 2, quad_segs=4))
    return pared.union(_thickened(_between_corridors(lines, narrow)))


def _between_corridors(lines: BaseGeometry, narrow: BaseGeometry) -> BaseGeometry:
    """Walls that would be pared from both sides, and so breached. They matter more than a way."""
    # Corridors that nearly meet merge when widened. One alone shrinks back clear of its walls.
    merged = narrow.buffer(WAY_THROUGH / 2 + HALF).buffer(-2.2 * HALF)
    return lines.intersection(lines.intersection(merged).buffer(3 * HALF))


def _filled(outline: LineString) -> BaseGeometry:
    if not outline.is_closed or len(outline.coords) < 4:
        return _thickened(outline)
    return shapely.make_valid(Polygon(outline.coords), method="structure", keep_collapsed=False)


def _bedrock(walls: BaseGeometry, table: Polygon, doorways: BaseGeometry) -> list[BaseGeometry]:
    """What lies round a dungeon or a cave, and is sealed off from it. A game belongs inside."""
    edge = table.exterior
    inside: list[Polygon] = []
    outside: list[Polygon] = []
    for ground in polygons(table.difference(walls)):
        is_enclosed = edge.intersection(ground).length < ENTRANCES * edge.length
        (inside if is_enclosed else outside).append(ground)

    def is_lived_in(ground: Polygon) -> bool:
        return doorways.intersects(ground) or ground.area >= CAVE * table.area

    has_door_outside = any(map(doorways.intersects, outside))
    if has_door_outside or not any(map(is_lived_in, inside)):
        return []
    return [ground.buffer(DETAIL / 4, join_style="mitre") & table for ground in outside]


def _without_crannies(part: Polygon) -> Polygon:
    """A hole that no base fits in, such as the inside of a pillar, is solid."""
    rooms = [hole for hole in part.interiors if not Polygon(hole).buffer(-2 * HALF).is_empty]
    return Polygon(part.exterior, rooms)
