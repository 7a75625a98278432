"""Turns a scene into a table: terrain, Control Points and zones, in inches."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import shapely
from shapely import LineString, MultiPoint, Polygon
from shapely.geometry.base import BaseGeometry

from game.content import limits
from game.content.maps.document import Node
from game.content.maps.kinds import Kind, Marker, kind_of
from game.content.maps.outlines import PRECISION, outlines, polygons
from game.content.maps.scene import Scene, Stamp
from game.content.maps.tiles import Shape
from game.table.layout import Layout, Outline, Piece, Point, Terrain, rectangle, standard_zones

WALL_THICKNESS = 0.25


def lay_table(scene: Scene) -> Layout:
    """The table that a scene describes. Whatever keeps it from being played is reported."""
    survey = _Survey(scene)
    for shape in scene.shapes:
        survey.add(kind_of(shape.labels, is_art=False), shape)
    for stamp in scene.stamps:
        for kind, shape in _stamped_shapes(stamp):
            survey.add(kind, shape)
    return survey.layout()


def _stamped_shapes(stamp: Stamp) -> Iterator[tuple[Kind, Shape]]:
    """A tile's collision shapes or else its square, wherever it is stamped."""
    tile = stamp.tile
    kind = kind_of(stamp.labels, is_art=True)
    square = Shape(stamp.node, (), rectangle(0, 0, *tile.cutting.rectangle[2:]), is_line=False)
    parts = [(kind, square)]
    if tile.shapes and kind not in (Marker.CONTROL_POINT, Marker.DEPLOYMENT):
        parts = [(kind_of(each.labels + stamp.labels, is_art=True), each) for each in tile.shapes]
    for kind, shape in parts:
        if kind is not Marker.DECORATION:
            for place in stamp.places:
                yield kind, replace(shape, node=stamp.node, points=tile.carry(shape.points, place))


class _Survey:
    """Collects shapes by kind. Those from tile layers are joined to their neighbours."""

    def __init__(self, scene: Scene) -> None:
        self._map = scene.settings.node
        self._scale = scene.settings.pixels_per_inch
        self._left, self._top, right, bottom = scene.bounds
        self._width = round((right - self._left) / self._scale, 3)
        self._height = round((bottom - self._top) / self._scale, 3)
        self._table = shapely.box(0, 0, self._width, self._height)
        self._areas: list[tuple[Kind, Node, BaseGeometry]] = []
        self._tiled: dict[Kind, list[BaseGeometry]] = defaultdict(list)
        self._control_points: list[tuple[Node, Point]] = []
        low, high = limits.MIN_TABLE_INCHES, limits.MAX_TABLE_INCHES
        if not (low <= self._width <= high and low <= self._height <= high):
            self._map.refuse(
                f"the table is {self._width:g} × {self._height:g} inches, and the limit is from "
                f'{low} to {high} a side. Use Map > Resize Map, or set "pixels_per_inch".'
            )

    def add(self, kind: Kind, shape: Shape) -> None:
        if kind is Marker.DECORATION:
            return
        node = shape.node
        node.spend(len(shape.points), limits.MAX_MAP_TERRAIN_POINTS, "corners of terrain")
        points = tuple(
            ((x - self._left) / self._scale, (y - self._top) / self._scale) for x, y in shape.points
        )
        if kind is Marker.CONTROL_POINT:
            node.spend(1, limits.MAX_CONTROL_POINTS, "Control Points")
            centre = (Polygon(points) if len(points) > 2 else MultiPoint(points)).centroid
            self._control_points.append((node, (round(centre.x, 3), round(centre.y, 3))))
        elif shape.is_line and kind is Marker.DEPLOYMENT:
            node.complain("a line cannot be a deployment zone. Draw a rectangle or a polygon.")
        elif (area := _area(node, points, shape.is_line)) is None:
            return
        elif node.tag == "layer":
            self._tiled[kind].append(area)
        else:
            node.spend(1, limits.MAX_TERRAIN_PIECES, "shapes of terrain")
            self._areas.append((kind, node, area))

    def layout(self) -> Layout:
        for kind, squares in self._tiled.items():
            self._areas.append((kind, self._map, shapely.union_all(squares, grid_size=PRECISION)))
        pieces: list[Piece] = []
        zones: list[tuple[Node, Polygon]] = []
        for kind, node, area in self._areas:
            parts = polygons(area.intersection(self._table))
            if isinstance(kind, Terrain):
                for part in parts:
                    for outline in outlines(part, solid=kind is Terrain.IMPASSABLE):
                        node.spend(1, limits.MAX_TERRAIN_PIECES, "pieces of terrain")
                        pieces.append(Piece(kind, outline))
            elif parts:
                zones += [(node, part) for part in parts]
            else:
                node.complain("this deployment zone is off the table. Move it onto the map.")
        self._check_control_points(pieces)
        points = tuple(point for _, point in self._control_points)
        return Layout(self._width, self._height, tuple(pieces), points, self._zones(zones))

    def _check_control_points(self, pieces: list[Piece]) -> None:
        walls = [Polygon(piece.polygon) for piece in pieces if piece.kind is Terrain.IMPASSABLE]
        for node, (x, y) in self._control_points:
            this = f"the Control Point at {x:g}, {y:g} inches"
            if not (0 <= x <= self._width and 0 <= y <= self._height):
                node.complain(f"{this} is off the table. Move it onto the map.")
            elif shapely.intersects(walls, shapely.Point(x, y)).any():
                node.complain(f"{this} is inside impassable terrain. Move it to open ground.")

    def _zones(self, zones: list[tuple[Node, Polygon]]) -> tuple[Outline, ...]:
        if not zones:
            return standard_zones(self._width, self._height)
        node, last = zones[-1]
        if len(zones) != 2:
            node.complain(
                f"a map needs two deployment zones, and this one has {len(zones)}. "
                "Draw one for each side, or none for the standard zones."
            )
        elif zones[0][1].intersection(last).area > PRECISION:
            node.complain("the two deployment zones overlap. Move them apart.")
        return tuple(next(outlines(zone, solid=False)) for _, zone in zones)


def _area(node: Node, points: Outline, is_line: bool) -> BaseGeometry | None:
    """The ground that a shape covers, or None once its fault is reported."""
    if is_line and len(set(points)) > 1:
        return LineString(points).buffer(
            WALL_THICKNESS / 2, cap_style="flat", join_style="mitre", mitre_limit=2
        )
    polygon = Polygon(points) if len(set(points)) > 2 else Polygon()
    if polygon.convex_hull.area < PRECISION**2:
        node.complain("covers no ground. Give it a width and a height, or delete it.")
    elif not polygon.is_valid:
        node.complain("its outline crosses itself. Untangle it with Tiled's Edit Polygons tool.")
    else:
        return polygon
    return None
