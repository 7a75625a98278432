"""The built-in maps are fair, roomy, and painted where their rules shapes are."""

from functools import cache
from importlib.resources import files
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely
from PIL import Image
from shapely import LineString, Point, Polygon, affinity

from game.content.maps import read_map
from game.table.layout import CONTROL_POINT_RADIUS, Terrain, standard_zones

MAPS = Path(str(files("maps")))
FULL_SIZE = ["field", "village", "marsh", "ruin"]
BATTLEFIELDS = [*FULL_SIZE, "green"]
NARROWEST_GAP = 2.2
PROPS = ElementTree.parse(MAPS / "tilesets/props.tsx").findall("tile[objectgroup]")


@cache
def built_in(name):
    return read_map(MAPS / f"{name}.tmx")


def shapes(layout, kinds=tuple(Terrain)):
    return [Polygon(piece.polygon) for piece in layout.terrain if piece.kind in kinds]


@pytest.mark.parametrize(
    ("name", "size", "points"),
    [*((name, 36, 5) for name in FULL_SIZE), ("green", 24, 3), ("meadow", 36, 0), ("lane", 36, 0)],
)
def test_a_map_has_its_words_art_size_zones_and_control_points(name, size, points):
    game_map = built_in(name)
    layout = game_map.layout
    assert game_map.name != name
    assert game_map.description
    assert game_map.art is not None
    assert (layout.width, layout.height, len(layout.control_points)) == (size, size, points)
    for zone, standard in zip(layout.zones, standard_zones(size, size), strict=True):
        assert Polygon(zone).equals(Polygon(standard))


def test_the_meadow_has_no_terrain():
    assert built_in("meadow").layout.terrain == ()


@pytest.mark.parametrize("name", BATTLEFIELDS)
class TestBattlefield:
    def test_has_a_few_simple_pieces_of_every_kind(self, name):
        terrain = built_in(name).layout.terrain
        assert {piece.kind for piece in terrain} == set(Terrain)
        assert len(terrain) <= 24
        assert all(4 <= len(piece.polygon) <= 10 for piece in terrain)

    def test_is_the_same_after_a_half_turn(self, name):
        layout = built_in(name).layout
        centre = (layout.width / 2, layout.height / 2)
        groups = [shapes(layout, [kind]) for kind in Terrain]
        for group in [*groups, shapely.points(layout.control_points)]:
            for shape in group:
                turned = affinity.rotate(shape, 180, centre)
                assert shapely.hausdorff_distance(turned, group).min() < 0.005

    def test_has_no_gap_that_is_barely_passable(self, name):
        layout = built_in(name).layout
        edge = shapely.box(0, 0, layout.width, layout.height).exterior
        for one, other in combinations([edge, *shapes(layout)], 2):
            assert not 0 < one.distance(other) < NARROWEST_GAP, (one.centroid, other.centroid)

    def test_keeps_zones_and_control_points_clear(self, name):
        layout = built_in(name).layout
        terrain = shapely.union_all(shapes(layout))
        assert not any(terrain.intersects(Polygon(zone)) for zone in layout.zones)
        for point in layout.control_points:
            assert terrain.distance(Point(point)) > CONTROL_POINT_RADIUS


@pytest.mark.parametrize("name", FULL_SIZE)
def test_something_blocks_a_shot_down_the_middle(name):
    walls = shapes(built_in(name).layout, [Terrain.IMPASSABLE])
    assert shapely.intersects(LineString([(1.5, 18), (18, 18)]), walls).any()


@pytest.mark.parametrize(
    "tile", PROPS, ids=lambda tile: Path(tile.find("image").get("source")).stem
)
def test_a_prop_is_painted_where_its_shape_is(tile):
    outline = tile.find("objectgroup/object")
    corners = [point.split(",") for point in outline.find("polygon").get("points").split()]
    shape = Polygon(np.array(corners, float) + [float(outline.get(axis)) for axis in "xy"])
    with Image.open(MAPS / "tilesets" / tile.find("image").get("source")) as image:
        solid = np.asarray(image.convert("RGBA"))[::3, ::3, 3] > 200
    y, x = np.indices(solid.shape) * 3
    assert solid[shapely.contains_xy(shape, x, y)].mean() > 0.9
    assert solid[shapely.contains_xy(shape.buffer(20), x, y)].sum() > 0.98 * solid.sum()


def test_the_maps_and_their_art_stay_small():
    assert sum(path.stat().st_size for path in MAPS.rglob("*.*")) < 12_000_000
