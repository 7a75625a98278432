"""Where things stand on a random table. It is the same after a half turn, and so fair."""

from dataclasses import dataclass
from math import dist
from random import Random
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.content.maps.random_table.props import (
    PIXELS_PER_INCH,
    Pixel,
    TerrainProp,
    opposites,
    terrain_props,
)
from game.table.layout import (
    CONTROL_POINT_RADIUS,
    STANDARD_SIZE,
    ZONE_DEPTH,
    Layout,
    Piece,
    Point,
    Terrain,
    standard_zones,
)

GAP = 2.2
"""Inches between pieces, and to the table's edge. A base of 2 inches can pass anywhere."""
POINTS_APART = 10.0
BY_A_POINT = 0.8
"""Inches of open ground round each Control Point."""
TRIES = 60
"""For each pair of pieces, before it is left out."""
_MIDDLE = STANDARD_SIZE / 2, STANDARD_SIZE / 2


class Countryside(NamedTuple):
    """A kind of table: the styles of prop that suit it, and how many pairs of each terrain."""

    name: str
    styles: str
    impassable: tuple[int, int]
    difficult: tuple[int, int]
    obstacle: tuple[int, int]


COUNTRYSIDES = (
    Countryside(
        "farmland",
        "oaks beeches crag thatch shell wheat cabbages wall hedge fence cart crates",
        (2, 4),
        (1, 2),
        (2, 4),
    ),
    Countryside(
        "village",
        "cottage slate thatch shell chapel well oaks beeches wheat cabbages wall fence cart crates",
        (4, 6),
        (0, 1),
        (2, 3),
    ),
    Countryside("marsh", "willows crag shell thatch pond bog log fence", (2, 3), (2, 4), (1, 2)),
    Countryside(
        "ruin",
        "rampart tower chapel shell oaks beeches rubble brambles column wall",
        (4, 6),
        (1, 2),
        (1, 3),
    ),
    Countryside(
        "woodland", "oaks beeches crag brambles rubble pond bog log fence", (4, 6), (1, 2), (0, 2)
    ),
)


class PlacedProp(NamedTuple):
    """A prop, with its middle on a pixel of the map."""

    prop: TerrainProp
    at: Pixel

    @property
    def piece(self) -> Piece:
        """What it is to the rules."""
        return Piece(self.prop.kind, self.prop.outline(self.at))


@dataclass(frozen=True)
class TablePlan:
    """All of a random table that bears on play."""

    countryside: Countryside
    control_points: tuple[Point, ...]
    props: tuple[PlacedProp, ...]

    @property
    def layout(self) -> Layout:
        """The table, for the rules."""
        size, terrain = STANDARD_SIZE, tuple(placed.piece for placed in self.props)
        return Layout(size, size, terrain, self.control_points, standard_zones(size, size))

    def ground_under(self, styles: str = "") -> BaseGeometry:
        """What the props of some styles stand on, or else all of them."""
        chosen = (each for each in self.props if not styles or each.prop.style in styles.split())
        return shapely.union_all([shapely.Polygon(each.piece.polygon) for each in chosen])


def plan_table(seed: int) -> TablePlan:
    """The table for a seed."""
    chance = Random(f"table:{seed}")
    countryside, points = chance.choice(COUNTRYSIDES), _control_points(chance)
    no_room: shapely.Geometry = shapely.MultiPoint(points).buffer(CONTROL_POINT_RADIUS + BY_A_POINT)
    props: list[PlacedProp] = []
    for kind in _kinds(chance, countryside):
        pairs = _pairs(kind, countryside.styles)
        for _ in range(TRIES):
            placed = _anywhere(chance, *chance.choice(pairs))
            near, far = (shapely.Polygon(each.piece.polygon) for each in placed)
            if _in_bounds(near) and not near.intersects(no_room) and near.distance(far) >= GAP:
                props += placed
                no_room = shapely.union(no_room, (near | far).buffer(GAP))
                break
    return TablePlan(countryside, points, tuple(props))


def _control_points(chance: Random) -> tuple[Point, ...]:
    """One in the middle and two pairs, on half inches. None is within a short walk of a zone."""
    while True:
        west = [(chance.randint(17, 36) / 2, chance.randint(8, 64) / 2) for _ in range(2)]
        points = (_MIDDLE, *west, *((STANDARD_SIZE - x, STANDARD_SIZE - y) for x, y in west))
        if all(dist(a, b) >= POINTS_APART for n, a in enumerate(points) for b in points[:n]):
            return points


def _kinds(chance: Random, countryside: Countryside) -> list[Terrain]:
    """The terrain of each pair. Obstacles come last, as they fit in where the rest leave room."""
    large = [Terrain.IMPASSABLE] * chance.randint(*countryside.impassable)
    large += [Terrain.DIFFICULT] * chance.randint(*countryside.difficult)
    chance.shuffle(large)
    return large + [Terrain.OBSTACLE] * chance.randint(*countryside.obstacle)


def _pairs(kind: Terrain, styles: str) -> list[tuple[TerrainProp, TerrainProp]]:
    suited = [p for p in terrain_props() if p.kind is kind and p.style in styles.split()]
    return [(prop, other) for prop in suited for other in opposites(prop) if other in suited]


def _anywhere(chance: Random, near: TerrainProp, far: TerrainProp) -> tuple[PlacedProp, PlacedProp]:
    size = round(STANDARD_SIZE * PIXELS_PER_INCH)
    x, y = chance.randrange(size // 8, size // 2), chance.randrange(size)
    return PlacedProp(near, (x, y)), PlacedProp(far, (size - x, size - y))


def _in_bounds(piece: shapely.Polygon) -> bool:
    left, top, _, bottom = piece.bounds
    return left >= ZONE_DEPTH + 1 and top >= GAP and bottom <= STANDARD_SIZE - GAP
