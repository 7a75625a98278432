"""Turns a scene into a table: terrain, Control Points and zones, in inches."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import shapely
from shapely import LineString, MultiPoint, Polygon
from shapely.geometry.base import BaseGeometry

from game.content import limits
from game.content.maps.document import Node
from game.content.maps.kinds import Marker, ObjectKind, kind_of
from game.content.maps.outlines import PRECISION, USUAL_NEIGHBOURS, outlines, polygons, tangles
from game.content.maps.scene import MapScene, TilePlacements
from game.content.maps.tiles import ObjectShape
from game.rules.profile import plain
from game.table.layout import (
    Landmark,
    Layout,
    Outline,
    Piece,
    Point,
    Terrain,
    rectangle,
    standard_zones,
)

WALL_THICKNESS = 0.25


def build_layout(scene: MapScene) -> Layout:
    """The table that a scene describes. Whatever keeps it from being played is reported."""
    survey = _TerrainCollector(scene)
    for shape in scene.shapes:
        survey.add(kind_of(shape.labels, is_art=False), shape)
    for stamp in scene.stamps:
        for kind, shape in _stamped_shapes(stamp):
            survey.add(kind, shape)
    return survey.layout()


def _stamped_shapes(stamp: TilePlacements) -> Iterator[tuple[ObjectKind, ObjectShape]]:
    """A tile's collision shapes or else its square, wherever it is stamped."""
    tile = stamp.tile
    stamp.node.spend(len(tile.shapes), limits.MAX_MAP_SPRITES, "placed collision shapes")
    kind = kind_of(stamp.labels, is_art=True)
    square = ObjectShape(stamp.node, (), rectangle(0, 0, *tile.region.rectangle[2:]), is_line=False)
    parts = [(kind, square)]
    if tile.shapes and kind not in (Marker.CONTROL_POINT, Marker.DEPLOYMENT, Marker.LANDMARK):
        parts = [(kind_of(each.labels + stamp.labels, is_art=True), each) for each in tile.shapes]
    for kind, shape in parts:
        if kind is not Marker.DECORATION:
            for place in stamp.places:
                yield kind, replace(shape, node=stamp.node, points=tile.carry(shape.points, place))


class _TerrainCollector:
    """Collects shapes by kind. Those from tile layers are joined to their neighbours."""

    def __init__(self, scene: MapScene) -> None:
        self._map = scene.settings.node
        self._scale = scene.settings.pixels_per_inch
        self._left, self._top, right, bottom = scene.bounds
        self._width = round((right - self._left) / self._scale, 3)
        self._height = round((bottom - self._top) / self._scale, 3)
        self._table = shapely.box(0, 0, self._width, self._height)
        self._areas: list[tuple[ObjectKind, Node, BaseGeometry]] = []
        self._tiled: dict[ObjectKind, list[BaseGeometry]] = defaultdict(list)
        self._control_points: list[tuple[Node, Point]] = []
        self._landmarks: list[tuple[Node, Landmark]] = []
        low, high = limits.MIN_TABLE_INCHES, limits.MAX_TABLE_INCHES
        if not (low <= self._width <= high and low <= self._height <= high):
            self._map.refuse(
                f"the table is {self._width:g} × {self._height:g} inches, and the limit is from "
                f'{low} to {high} a side. Use Map > Resize Map, or set "pixels_per_inch".'
            )

    def add(self, kind: ObjectKind, shape: ObjectShape) -> None:
        if kind is Marker.DECORATION:
            return
        node = shape.node
        node.spend(len(shape.points), limits.MAX_MAP_TERRAIN_POINTS, "corners of terrain")
        points = tuple(
            (round((x - self._left) / self._scale, 6), round((y - self._top) / self._scale, 6))
            for x, y in shape.points
        )
        if kind is Marker.CONTROL_POINT:
            node.spend(1, limits.MAX_CONTROL_POINTS, "Control Points")
            self._control_points.append((node, _centre(points)))
        elif kind is Marker.LANDMARK:
            node.spend(1, limits.MAX_LANDMARKS, "landmarks")
            if not (name := plain(node.word("name"))):
                node.complain("this landmark has no name. Give it the one that its mission uses.")
            self._landmarks.append((node, Landmark(name, _centre(points))))
        elif shape.is_line and kind is Marker.DEPLOYMENT:
            node.complain("a line cannot be a deployment zone. Draw a rectangle or a polygon.")
        elif (area := _area(node, points, shape.is_line)) is None:
            return
        elif node.tag == "layer":
            self._tiled[kind].append(area)
        else:
            self._keep(kind, node, area)

    def _keep(self, kind: ObjectKind, node: Node, area: BaseGeometry) -> None:
        parts = shapely.get_parts(area)
        node.spend(len(parts), limits.MAX_TERRAIN_PIECES, "shapes of terrain")
        holes = int(shapely.get_num_interior_rings(parts).sum())
        node.spend(holes, limits.MAX_MAP_HOLES, "gaps enclosed by terrain")
        self._areas += [(kind, node, part) for part in parts]

    def layout(self) -> Layout:
        for kind, squares in self._tiled.items():
            _check_tangles(self._map, squares)
            self._keep(kind, self._map, shapely.union_all(squares))
        pieces: list[Piece] = []
        zones: list[tuple[Node, Outline]] = []
        for kind, node, area in self._areas:
            found = [
                outline
                for part in polygons(area.intersection(self._table))
                for outline in outlines(part, solid=kind is Terrain.IMPASSABLE)
            ]
            if isinstance(kind, Terrain):
                node.spend(len(found), limits.MAX_TERRAIN_PIECES, "pieces of terrain")
                pieces += [Piece(kind, outline) for outline in found]
            elif found:
                zones += [(node, outline) for outline in found]
            else:
                node.complain("this deployment zone is off the table. Move it onto the map.")
        self._check_places(pieces)
        points = tuple(point for _, point in self._control_points)
        marks = tuple(landmark for _, landmark in self._landmarks)
        return Layout(self._width, self._height, tuple(pieces), points, self._zones(zones), marks)

    def _check_places(self, pieces: list[Piece]) -> None:
        walls = [Polygon(piece.polygon) for piece in pieces if piece.kind is Terrain.IMPASSABLE]
        places = [(node, "Control Point", at) for node, at in self._control_points]
        places += [(node, "landmark", landmark.at) for node, landmark in self._landmarks]
        for node, what, (x, y) in places:
            this = f"the {what} at {x:g}, {y:g} inches"
            if not (0 <= x <= self._width and 0 <= y <= self._height):
                node.complain(f"{this} is off the table. Move it onto the map.")
            elif shapely.intersects(walls, shapely.Point(x, y)).any():
                node.complain(f"{this} is inside impassable terrain. Move it to open ground.")

    def _zones(self, zones: list[tuple[Node, Outline]]) -> tuple[Outline, ...]:
        if not zones:
            return standard_zones(self._width, self._height)
        node, last = zones[-1]
        if len(zones) != 2:
            node.complain(
                f"a map needs two deployment zones, and this one has {len(zones)}. "
                "Draw one for each side, or none for the standard zones."
            )
        elif Polygon(zones[0][1]).intersection(Polygon(last)).area > PRECISION:
            node.complain("the two deployment zones overlap. Move them apart.")
        return tuple(zone for _, zone in zones)


def _check_tangles(node: Node, shapes: Sequence[BaseGeometry], reach: float = 0) -> None:
    for count in tangles(shapes, reach):
        node.spend(count, limits.MAX_MAP_TANGLES, "tangled edges")


def _centre(points: Outline) -> Point:
    centre = (Polygon(points) if len(points) > 2 else MultiPoint(points)).centroid
    return round(centre.x, 3), round(centre.y, 3)


def _area(node: Node, points: Outline, is_line: bool) -> BaseGeometry | None:
    """The ground that a shape covers, or None once its fault is reported."""
    if len(points) > USUAL_NEIGHBOURS:
        _check_tangles(node, [LineString(points)], WALL_THICKNESS / 2 if is_line else 0)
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
