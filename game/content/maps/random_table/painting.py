"""Dresses a planned table in the built-in tilesets. Nothing here bears on play."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from game.content.maps.random_table.plan import PlacedProp, TablePlan, plan_table
from game.content.maps.random_table.props import PIXELS_PER_INCH
from game.content.maps.random_table.roads import WIDTH, lay_roads
from game.content.maps.random_table.tilesets import (
    Decoration,
    pictures_of,
    sheet_width,
    tiles_by_corners,
)
from game.content.maps.writing import ArtLayer, NewMap, TileLayer, TileObject, TileObjectLayer
from game.table.layout import STANDARD_SIZE, Point, Terrain

TILESET_NAMES = "meadow fen heath mud dirt cobble flagstone weathering props decoration"
FIRST_GIDS = {name: 1 + 1000 * number for number, name in enumerate(TILESET_NAMES.split())}
SIDE = round(STANDARD_SIZE)
BUILDINGS = "cottage slate thatch shell chapel tower rampart"
WOODS = "oaks beeches willows"
STAINS, SMALL_THINGS = 20, 320
"""How many spots are tried for each."""


class Dressing(NamedTuple):
    """How a countryside looks."""

    description: str
    grass: str
    paving: str
    """For the roads and the square in the middle, if they have any."""
    plants: str


DRESSINGS = {
    "farmland": Dressing("Open farmland", "meadow", "", "tufts tufts daisies buttercups pebbles"),
    "village": Dressing("A village", "meadow", "cobble", "tufts tufts daisies clover pebbles"),
    "marsh": Dressing("A marsh", "fen", "", "sedge sedge sedge tufts ferns daisies"),
    "ruin": Dressing("Ruins", "heath", "flagstone", "sedge tufts pebbles clover leaves ferns"),
    "woodland": Dressing("Woodland", "meadow", "", "ferns ferns leaves tufts clover"),
}


def random_map(seed: int, tilesets: Path) -> NewMap:
    """The map for a seed, which finds the built-in tilesets in a folder."""
    plan, chance = plan_table(seed), Random(f"painting:{seed}")
    dressing = DRESSINGS[plan.countryside.name]
    roads = shapely.union_all(lay_roads(plan, chance)).buffer(WIDTH / 2)
    layers: list[ArtLayer] = [
        _repeated(dressing.grass, chance),
        *(_surface(name, area, chance) for name, area in _surfaces(plan, roads, dressing.paving)),
        _repeated("weathering", chance),
        TileObjectLayer("Decoration", list(_scattered(plan, roads, dressing.plants, chance))),
        TileObjectLayer("Daises", [_dais(at, chance) for at in plan.control_points]),
        TileObjectLayer("Props", [_prop(each) for each in sorted(plan.props, key=_height)]),
    ]
    return NewMap(
        f"Random table {seed}",
        replace(plan.layout, terrain=(), control_points=()),  # The props bring their own.
        layers,
        [(first, tilesets / f"{name}.tsx") for name, first in FIRST_GIDS.items()],
        f"{dressing.description}, the same from both sides.",
        PIXELS_PER_INCH,
    )


def _surfaces(
    plan: TablePlan, roads: BaseGeometry, paving: str
) -> Iterator[tuple[str, BaseGeometry]]:
    """Mud round water, and earth trodden bare where people go."""
    if water := plan.ground_under("pond bog"):
        yield "mud", water.buffer(1.1)
    points = shapely.MultiPoint(plan.control_points).buffer(1.9)
    yield "dirt", roads | points | plan.ground_under(BUILDINGS).buffer(0.6)
    if paving:
        square = shapely.Point(plan.control_points[0]).buffer(4.5)
        yield paving, square | (roads & square.buffer(9))


def _repeated(tileset: str, chance: Random) -> TileLayer:
    width = sheet_width(tileset)
    down, across = (np.indices((SIDE, SIDE)) + chance.randrange(width)) % width
    return TileLayer(tileset.title(), (FIRST_GIDS[tileset] + down * width + across).tolist())


def _surface(tileset: str, area: BaseGeometry, chance: Random) -> TileLayer:
    """The tiles that cover an area, thinly at its ragged edge."""
    down, across = np.indices((SIDE + 1, SIDE + 1))
    depth = shapely.distance(area.boundary, shapely.points(across, down))
    depth *= np.where(shapely.contains_xy(area, across, down), 1, -1)
    depth += [[chance.uniform(-0.2, 0.2) for _ in row] for row in depth]
    levels, tiles = np.digitize(depth, (-0.35, 0.35)), tiles_by_corners(tileset)

    def gid(x: int, y: int) -> int:
        fits = tiles.get(tuple(levels[y : y + 2, x : x + 2].ravel().tolist()))
        return FIRST_GIDS[tileset] + chance.choice(fits) if fits else 0

    return TileLayer(tileset.title(), [[gid(x, y) for x in range(SIDE)] for y in range(SIDE)])


def _scattered(
    plan: TablePlan, roads: BaseGeometry, plants: str, chance: Random
) -> Iterator[TileObject]:
    """Stains, and then small things that suit the ground where they fall."""
    taken = plan.ground_under() | shapely.MultiPoint(plan.control_points).buffer(1.6)
    woods = plan.ground_under(WOODS).buffer(1.6)
    for number in range(STAINS + SMALL_THINGS):
        at = chance.uniform(0.5, SIDE - 0.5), chance.uniform(0.5, SIDE - 0.5)
        spot = shapely.Point(at)
        if number < STAINS:
            styles = "bare" if roads.dwithin(spot, 1) else "bare moss"
        elif roads.contains(spot):
            styles = "pebbles"
        else:
            styles = "leaves leaves ferns" if woods.contains(spot) else plants
        picture = chance.choice(pictures_of("decoration", chance.choice(styles.split())))
        if not taken.contains(spot):
            yield _centred("decoration", picture, at)


def _dais(at: Point, chance: Random) -> TileObject:
    return _centred("props", chance.choice(pictures_of("props", "dais")), at)


def _centred(tileset: str, picture: Decoration, at: Point) -> TileObject:
    (width, height), (x, y) = picture.size, (round(inches * PIXELS_PER_INCH) for inches in at)
    gid = FIRST_GIDS[tileset] + picture.tile
    return TileObject(gid, x - width // 2, y + height // 2, width, height)


def _prop(placed: PlacedProp) -> TileObject:
    (x, y), (left, top), (width, height) = placed.at, placed.prop.origin, placed.prop.size
    gid = FIRST_GIDS["props"] + placed.prop.tile
    return TileObject(gid, x - left, y - top + height, width, height)


def _height(placed: PlacedProp) -> int:
    """The tallest are drawn last, since their shadows fall on the rest."""
    return (Terrain.DIFFICULT, Terrain.OBSTACLE, Terrain.IMPASSABLE).index(placed.prop.kind)
