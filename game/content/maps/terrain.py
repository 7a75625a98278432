"""Turns a scene into a table: terrain, Control Points and zones, in inches."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import shapely
from shapely import LineString, MultiPoint, Polygon
from shapely.geometry.base import BaseGeometry

from game.content import limits
from game.content.maps.art import Bounds
from game.content.maps.document import Node
from game.content.maps.kinds import LabelSource, Marker, Meaning, meaning_of
from game.content.maps.outlines import (
    PRECISION,
    USUAL_NEIGHBOURS,
    joined_boxes,
    outlines,
    polygons,
    tangles,
)
from game.content.maps.project import solid_classes
from game.content.maps.scene import MapScene, TilePlacements
from game.content.maps.tiles import ObjectShape
from game.rules.names import plain
from game.table.layout import (
    Landmark,
    Layout,
    Outline,
    Piece,
    Point,
    Terrain,
    rectangle,
)

WALL_THICKNESS = 0.25
PLACES = Marker.CONTROL_POINT, Marker.DEPLOYMENT, Marker.LANDMARK


@dataclass(frozen=True)
class MapSurvey:
    """The table that a map describes, and how the game came by it."""

    layout: Layout
    """With only the zones and Control Points that are drawn."""
    classed: tuple[Piece, ...]
    """The terrain that has our own classes, without any that was inferred."""
    sources: dict[Meaning, int]
    """How many objects or placed tiles each label made into terrain."""


def survey_map(scene: MapScene) -> MapSurvey:
    """What a scene means. Whatever keeps it from being played is reported."""
    collector, solid = _TerrainCollector(scene), solid_classes(scene.settings.node)
    for shape in scene.shapes:
        collector.add(meaning_of(shape.labels, solid, is_art=False), shape)
    for stamp in scene.stamps:
        for meaning, shape in _stamped_shapes(stamp, solid):
            collector.add_stamped(meaning, shape, stamp)
    return collector.survey()


def _stamped_shapes(
    stamp: TilePlacements, solid: frozenset[str]
) -> list[tuple[Meaning, ObjectShape]]:
    """Those of a tile's collision shapes that matter, or else its square."""
    tile = stamp.tile
    stamp.node.spend(len(tile.shapes), limits.MAX_MAP_SPRITES, "placed collision shapes")
    meaning = meaning_of(stamp.labels, solid, is_art=True, is_collision_shape=bool(tile.shapes))
    square = rectangle(0, 0, *tile.region.rectangle[2:])
    parts = [(meaning, ObjectShape(stamp.node, stamp.labels, square, is_line=False))]
    if tile.shapes and meaning.kind not in PLACES:
        parts = [
            (meaning_of(it.labels + stamp.labels, solid, is_art=True, is_collision_shape=True), it)
            for it in tile.shapes
        ]
    return [(meaning, shape) for meaning, shape in parts if meaning.kind is not Marker.DECORATION]


class _TerrainCollector:
    """Collects shapes by kind. Those from tile layers, and inferred walls, are joined up."""

    def __init__(self, scene: MapScene) -> None:
        self._map = scene.settings.node
        self._scale = scene.settings.pixels_per_inch
        self._left, self._top, right, bottom = scene.bounds
        self._width = round((right - self._left) / self._scale, 3)
        self._height = round((bottom - self._top) / self._scale, 3)
        self._table = shapely.box(0, 0, self._width, self._height)
        self._areas: list[tuple[Meaning, Node, BaseGeometry]] = []
        self._to_join: dict[Meaning, list[BaseGeometry]] = defaultdict(list)
        self._boxes: dict[Meaning, list[Bounds]] = defaultdict(list)
        self._sources: Counter[Meaning] = Counter()
        self._control_points: list[tuple[Node, Point]] = []
        self._landmarks: list[tuple[Node, Landmark]] = []
        low, high = limits.MIN_TABLE_INCHES, limits.MAX_TABLE_INCHES
        if not (low <= self._width <= high and low <= self._height <= high):
            self._map.refuse(
                f"the table is {self._width:g} × {self._height:g} inches, and the limit is from "
                f'{low} to {high} a side. Use Map > Resize Map, or set "pixels_per_inch".'
            )

    def add_stamped(self, meaning: Meaning, shape: ObjectShape, stamp: TilePlacements) -> None:
        """One of a tile's shapes, wherever the tile is placed."""
        first = stamp.places[0]
        points = stamp.tile.carry(shape.points, first)
        is_terrain = isinstance(meaning.kind, Terrain)
        if stamp.node.tag != "layer" or not is_terrain or shape.is_line or not _is_box(points):
            for place in stamp.places:
                points = stamp.tile.carry(shape.points, place)
                self.add(meaning, replace(shape, node=stamp.node, points=points))
            return
        # Most walls are thousands of upright boxes, which are quick to join as plain numbers.
        stamp.node.spend(len(stamp.places), limits.MAX_MAP_SPRITES, "tiles of terrain")
        self._sources[meaning] += len(stamp.places)
        (left, top), (right, bottom) = min(points), max(points)
        boxes = self._boxes[replace(meaning, because="")]
        for place in stamp.places:
            x, y = place.x - first.x, place.y - first.y
            boxes.append((*self._inches(left + x, top + y), *self._inches(right + x, bottom + y)))

    def add(self, meaning: Meaning, shape: ObjectShape) -> None:
        kind, node = meaning.kind, shape.node
        if kind is Marker.DECORATION:
            return
        node.spend(len(shape.points), limits.MAX_MAP_TERRAIN_POINTS, "corners of terrain")
        points = tuple(self._inches(x, y) for x, y in shape.points)
        if kind is Marker.CONTROL_POINT:
            node.spend(1, limits.MAX_CONTROL_POINTS, "Control Points")
            self._control_points.append((node, _centre(points)))
        elif kind is Marker.LANDMARK:
            node.spend(1, limits.MAX_LANDMARKS, "landmarks")
            if not (name := plain(_name_of(shape))):
                node.complain("this landmark has no name. Give it the one that its mission uses.")
            self._landmarks.append((node, Landmark(name, _centre(points))))
        elif shape.is_line and kind is Marker.DEPLOYMENT:
            node.complain("a line cannot be a deployment zone. Draw a rectangle or a polygon.")
        elif (area := _area(node, points, shape.is_line, meaning.inferred)) is not None:
            self._sources[meaning] += 1
            if node.tag == "layer" or (meaning.inferred and kind is Terrain.IMPASSABLE):
                self._to_join[replace(meaning, because="")].append(area)
            else:
                self._keep(meaning, node, area)

    def _inches(self, x: float, y: float) -> Point:
        return round((x - self._left) / self._scale, 6), round((y - self._top) / self._scale, 6)

    def _keep(self, meaning: Meaning, node: Node, area: BaseGeometry) -> None:
        parts = shapely.get_parts(area)
        node.spend(len(parts), limits.MAX_TERRAIN_PIECES, "shapes of terrain")
        holes = int(shapely.get_num_interior_rings(parts).sum())
        node.spend(holes, limits.MAX_MAP_HOLES, "gaps enclosed by terrain")
        self._areas += [(meaning, node, part) for part in parts]

    def _join(self) -> None:
        for meaning, boxes in self._boxes.items():
            runs = joined_boxes(boxes)
            self._map.spend(len(runs), limits.MAX_MAP_TERRAIN_POINTS, "corners of terrain")
            self._to_join[meaning] += [shapely.box(*run) for run in runs]
        for meaning, areas in self._to_join.items():
            _check_tangles(self._map, areas)
            self._keep(meaning, self._map, shapely.union_all(areas))

    def survey(self) -> MapSurvey:
        self._join()
        classed: list[Piece] = []
        inferred: list[Piece] = []
        zones: list[tuple[Node, Outline]] = []
        for meaning, node, area in self._areas:
            kind = meaning.kind
            found = [
                outline
                for part in polygons(area.intersection(self._table))
                for outline in outlines(part, solid=kind is Terrain.IMPASSABLE)
            ]
            if isinstance(kind, Terrain):
                node.spend(len(found), limits.MAX_TERRAIN_PIECES, "pieces of terrain")
                pieces = inferred if meaning.inferred else classed
                pieces += [Piece(kind, outline) for outline in found]
            elif found:
                zones += [(node, outline) for outline in found]
            else:
                node.complain("this deployment zone is off the table. Move it onto the map.")
        self._check_places(classed)
        points = tuple(point for _, point in self._control_points)
        marks = tuple(landmark for _, landmark in self._landmarks)
        terrain = (*classed, *inferred)
        layout = Layout(self._width, self._height, terrain, points, self._zones(zones), marks)
        sources = {it: n for it, n in self._sources.items() if isinstance(it.kind, Terrain)}
        return MapSurvey(layout, tuple(classed), sources)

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
            return ()
        node, last = zones[-1]
        if len(zones) != 2:
            node.complain(
                f"a map needs two deployment zones, and this one has {len(zones)}. "
                "Draw one for each side, or none to have them placed for you."
            )
        elif Polygon(zones[0][1]).intersection(Polygon(last)).area > PRECISION:
            node.complain("the two deployment zones overlap. Move them apart.")
        return tuple(zone for _, zone in zones)


def _check_tangles(node: Node, shapes: Sequence[BaseGeometry], reach: float = 0) -> None:
    for count in tangles(shapes, reach):
        node.spend(count, limits.MAX_MAP_TANGLES, "tangled edges")


def _name_of(shape: ObjectShape) -> str:
    """An object's Name, which may be its template's, or else that of the tile layer."""
    names = (label.text for label in shape.labels if label.source is LabelSource.OBJECT_NAME)
    return next(names, shape.node.word("name"))


def _centre(points: Outline) -> Point:
    centre = (Polygon(points) if len(points) > 2 else MultiPoint(points)).centroid
    return round(centre.x, 3), round(centre.y, 3)


def _is_box(points: Outline) -> bool:
    """Whether an outline goes round an upright rectangle."""
    xs, ys = {x for x, _ in points}, {y for _, y in points}
    upright = all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise(points))
    return len(points) == len(set(points)) == 4 and len(xs) == len(ys) == 2 and upright


def _area(node: Node, points: Outline, is_line: bool, inferred: bool) -> BaseGeometry | None:
    """The ground that a shape covers, or None once its fault is reported.

    A shape that was drawn for another game is not at fault: it is mended, or left out.
    """
    if len(points) > USUAL_NEIGHBOURS:
        _check_tangles(node, [LineString(points)], WALL_THICKNESS / 2 if is_line else 0)
    if is_line and len(set(points)) > 1:
        return LineString(points).buffer(
            WALL_THICKNESS / 2, cap_style="flat", join_style="mitre", mitre_limit=2
        )
    polygon = Polygon(points) if len(set(points)) > 2 else Polygon()
    if polygon.convex_hull.area < PRECISION**2:
        if inferred:
            node.warn("is marked as terrain, but covers no ground, so it is left out.")
        else:
            node.complain("covers no ground. Give it a width and a height, or delete it.")
    elif inferred:
        return shapely.make_valid(polygon, method="structure", keep_collapsed=False)
    elif not polygon.is_valid:
        node.complain("its outline crosses itself. Untangle it with Tiled's Edit Polygons tool.")
    else:
        return polygon
    return None
