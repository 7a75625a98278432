"""A map plays as it looks."""

import random
from math import pi

import pytest
import shapely

from game.content.limits import MAX_POLYGON_POINTS
from game.content.maps import read_map
from game.content.maps.outlines import outlines, polygons
from game.table.layout import standard_zones
from tests.content.maps.small_maps import (
    ACROSS,
    DIAGONAL,
    DOWN,
    WALL,
    chunks,
    objects,
    properties,
    props,
    sheet,
    terrain,
    tiles,
    write_map,
)

THE_WALL = [("impassable", (4, 4, 6, 5))]
BOX = 'x="40" y="40" width="20" height="10"'
CORNER = '<objectgroup><object x="0" y="0" width="4" height="2"/></objectgroup>'


def areas(path):
    return [shapely.Polygon(piece.polygon) for piece in read_map(path).layout.terrain]


def test_an_empty_map_is_an_empty_table_with_the_standard_zones(tmp_path):
    game_map = read_map(write_map(tmp_path, width=20))
    assert (game_map.layout.width, game_map.layout.height) == (20, 12)
    assert game_map.layout.zones == standard_zones(20, 12)
    assert game_map.art is None


def test_pixels_per_inch_sets_the_scale(tmp_path):
    path = write_map(tmp_path, properties(pixels_per_inch=5) + objects(WALL), tileheight=20)
    assert (read_map(path).layout.width, read_map(path).layout.height) == (24, 48)
    assert terrain(path) == [("impassable", (8, 8, 12, 10))]


def test_an_ellipse_is_round(tmp_path):
    oval = '<object type="impassable" x="20" y="20" width="80" height="40"><ellipse/></object>'
    [area] = areas(write_map(tmp_path, objects(oval)))
    assert area.bounds == (2, 2, 10, 6)
    assert area.area == pytest.approx(pi * 4 * 2, rel=0.005)


def test_a_capsule_has_round_ends(tmp_path):
    pill = '<object type="impassable" x="20" y="20" width="80" height="40"><capsule/></object>'
    [area] = areas(write_map(tmp_path, objects(pill)))
    assert area.area == pytest.approx(4 * 4 + pi * 2 * 2, rel=0.005)


def test_a_control_point_lies_at_its_objects_centre(tmp_path):
    body = objects(
        '<object x="15" y="25" width="8" height="8"><point/></object>'
        '<object x="40" y="40" width="30" height="30"><ellipse/></object>'
        '<object x="100" y="80" width="20" height="10" rotation="90"/>'
        '<object gid="1" x="60" y="110"/>',
        name="Control Points",
    )
    points = read_map(write_map(tmp_path, sheet() + body)).layout.control_points
    assert sorted(points) == [(1.5, 2.5), (5.5, 5.5), (6.5, 10.5), (9.5, 9)]


@pytest.mark.parametrize(
    "body",
    [
        objects(f'<object class="impassable" {BOX}/>'),
        objects(f'<object type=" Im-Pass_able " {BOX}/>'),
        objects(f"<object {BOX}/>", class_="IMPASSABLE", name="difficult"),
        objects(f'<object type="tree" {BOX}/>', name="Impassable"),
        objects(WALL, name="difficult"),
        objects(WALL, visible=0),
        f'<group name="impassable">{objects(f"<object {BOX}/>", name="Ruins")}</group>',
    ],
)
def test_the_nearest_class_or_layer_says_what_an_object_is(tmp_path, body):
    assert terrain(write_map(tmp_path, body)) == THE_WALL


def test_other_objects_are_decoration(tmp_path):
    scenery = f'<object type="sign" {BOX}/><object><polygon points="0,0 9,9 9,0 0,9"/></object>'
    excused = f'<object type="decoration" {BOX}/><object {BOX}><text>Keep out</text></object>'
    body = objects(scenery) + objects(excused, name="impassable")
    art = sheet() + tiles({(0, 0): 1}, name="Obstacle art")
    assert terrain(write_map(tmp_path, art + body)) == []


def test_a_shape_turns_about_its_first_corner(tmp_path):
    body = objects(
        f'<object type="impassable" {BOX} rotation="90"/>'
        '<object type="obstacle" x="80" y="80" rotation="180"><polygon points="0,0 20,0 0,10"/>'
        f'</object><object type="difficult" {BOX} rotation="-90"><ellipse/></object>'
    )
    assert terrain(write_map(tmp_path, body)) == [
        ("difficult", (4, 2, 5, 4)),
        ("impassable", (3, 4, 4, 6)),
        ("obstacle", (6, 7, 8, 8)),
    ]


@pytest.mark.parametrize(
    ("alignment", "bounds"),
    [("unspecified", (5, 5, 9, 7)), ("topleft", (1, 5, 5, 7)), ("center", (3, 4, 7, 6))],
)
def test_a_tile_object_turns_about_its_anchor(tmp_path, alignment, bounds):
    body = props(tile='class="obstacle"', objectalignment=alignment) + objects(
        '<object gid="10" x="50" y="50" width="20" height="40" rotation="90"/>'
    )
    assert terrain(write_map(tmp_path, body)) == [("obstacle", bounds)]


def test_a_concave_polygon_stays_concave(tmp_path):
    shape = '<object x="10" y="10"><polygon points="0,0 40,0 40,10 10,10 10,40 0,40"/></object>'
    assert areas(write_map(tmp_path, objects(shape, name="impassable")))[0].area == 7


def test_a_polyline_is_a_thin_wall(tmp_path):
    line = '<object type="obstacle" x="20" y="20"><polyline points="0,0 50,0"/></object>'
    assert terrain(write_map(tmp_path, objects(line))) == [("obstacle", (2, 1.875, 7, 2.125))]


@pytest.mark.parametrize("kind", ["impassable", "obstacle"])
def test_a_closed_polyline_leaves_its_middle_open(tmp_path, kind):
    yard = '<object x="20" y="20"><polyline points="0,0 50,0 50,50 0,50 0,0"/></object>'
    parts = areas(write_map(tmp_path, objects(yard, name=kind)))
    whole = shapely.union_all(parts)
    assert whole.area == pytest.approx(4 * 5 * 0.25, abs=0.002)
    assert len(whole.interiors) == 1 if kind == "impassable" else len(parts) == 1


def test_terrain_stops_at_the_edge_of_the_table(tmp_path):
    shapes = '<object x="-20" y="0" width="40" height="10"/><object x="500" width="9" height="9"/>'
    body = objects(shapes, name="obstacle")
    assert terrain(write_map(tmp_path, body)) == [("obstacle", (0, 0, 2, 1))]


def test_groups_pass_down_their_offsets(tmp_path):
    inner = f'<group offsetx="2.5">{objects(WALL, offsety=-10)}</group>'
    body = f'<group offsetx="10" offsety="30">{inner}</group>'
    assert terrain(write_map(tmp_path, body)) == [("impassable", (5.25, 6, 7.25, 7))]


def test_a_template_gives_what_its_copy_leaves_out(tmp_path):
    (tmp_path / "wall.tx").write_text(f"<template>{WALL}</template>")
    body = objects(
        '<object template="wall.tx" x="10" y="10"/>'
        '<object template="wall.tx" class="obstacle" x="10" y="50" width="50"/>'
    )
    expected = [("impassable", (1, 1, 3, 2)), ("obstacle", (1, 5, 6, 6))]
    assert terrain(write_map(tmp_path, body)) == expected


@pytest.mark.parametrize("gid", ["", 'gid="1"'], ids=["shape", "tile"])
def test_a_landmark_takes_its_name_from_its_template(tmp_path, gid):
    (tmp_path / "props.tsx").write_text(props())
    (tmp_path / "relic.tx").write_text(
        '<template><tileset firstgid="1" source="props.tsx"/>'
        f'<object name="Relic" type="mission_landmark" {gid}/></template>'
    )
    body = objects(
        '<object template="relic.tx" x="10" y="50"/>'
        '<object template="relic.tx" name="Exit" x="50" y="50"/>'
    )
    landmarks = read_map(write_map(tmp_path, body)).layout.landmarks
    assert [landmark.name for landmark in landmarks] == ["relic", "exit"]


@pytest.mark.parametrize("listed", ["", '<tileset firstgid="50" source="props.tsx"/>'])
def test_a_templates_tile_comes_from_its_own_tileset(tmp_path, listed):
    (tmp_path / "props.tsx").write_text(props(tile='type="obstacle"'))
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts/cart.tx").write_text(
        '<template><tileset firstgid="1" source="../props.tsx"/><object gid="1"/></template>'
    )
    body = sheet() + listed + objects('<object template="parts/cart.tx" x="10" y="50"/>')
    assert terrain(write_map(tmp_path, body)) == [("obstacle", (1, 1, 3, 5))]


@pytest.mark.parametrize("storage", ["csv", "xml", "", "zlib", "gzip"])
def test_neighbouring_terrain_tiles_make_one_piece(tmp_path, storage):
    layer = tiles({(4, 4): 2, (5, 4): 2 | ACROSS, (8, 8): 1}, storage)
    path = write_map(tmp_path, sheet('<tile id="1" type="impassable"/>') + layer)
    assert terrain(path) == THE_WALL
    assert len(read_map(path).layout.terrain[0].polygon) == 4


def test_a_tile_layer_can_give_its_tiles_a_kind(tmp_path):
    layer = tiles({(4, 4): 1, (5, 4): 2}, class_="impassable", visible=0)
    assert terrain(write_map(tmp_path, sheet() + layer)) == THE_WALL


@pytest.mark.parametrize(
    ("flips", "bounds"),
    [
        (0, (4, 4, 4.4, 4.2)),
        (ACROSS, (4.6, 4, 5, 4.2)),
        (DOWN, (4, 4.8, 4.4, 5)),
        (DIAGONAL, (4, 4, 4.2, 4.4)),
        (DIAGONAL | ACROSS, (4.8, 4, 5, 4.4)),
    ],
)
def test_collision_shapes_flip_with_their_tile(tmp_path, flips, bounds):
    body = sheet(f'<tile id="0" type="obstacle">{CORNER}</tile>') + tiles({(4, 4): 1 | flips})
    assert terrain(write_map(tmp_path, body)) == [("obstacle", bounds)]


def test_collision_shapes_scale_with_a_tile_object_and_may_have_their_own_class(tmp_path):
    shapes = objects(
        '<object width="20" height="20"/><object type="obstacle" width="5" height="5"/>'
    )
    tree = objects('<object gid="10" x="20" y="100" width="40" height="80"/>')
    path = write_map(tmp_path, props(shapes, 'type="difficult"') + tree)
    assert terrain(path) == [("difficult", (2, 2, 6, 6)), ("obstacle", (2, 2, 3, 3))]


def test_the_collision_shapes_of_an_unused_tile_are_not_on_the_table(tmp_path):
    body = sheet(f'<tile id="0">{objects(WALL, id=2)}</tile>') + tiles({(0, 0): 2})
    assert terrain(write_map(tmp_path, body)) == []


def test_any_custom_property_is_allowed(tmp_path):
    odd = properties(name="x", width="wide", type="y").replace(
        "</properties>",
        f'<property name="loot" type="class" propertytype="Chest">{properties(title="No")}'
        "</property></properties>",
    )
    body = odd + objects(f'{odd}<object type="impassable" {BOX}>{odd}</object>')
    assert terrain(write_map(tmp_path, body)) == THE_WALL
    assert read_map(tmp_path / "map.tmx").name == "map"


def test_deployment_objects_replace_the_standard_zones(tmp_path):
    zones = '<object width="120" height="20"/><object y="100" width="120" height="50"/>'
    layout = read_map(write_map(tmp_path, objects(zones, name="Deployment"))).layout
    bounds = [shapely.Polygon(zone).bounds for zone in layout.zones]
    assert bounds == [(0, 0, 12, 2), (0, 10, 12, 12)]


def test_an_infinite_map_is_cropped_to_its_tiles(tmp_path):
    body = sheet() + chunks((-8, -4), (4, 4)) + objects(WALL)
    game_map = read_map(write_map(tmp_path, body, infinite=1))
    assert (game_map.layout.width, game_map.layout.height) == (15, 12)
    assert game_map.art.size == (150, 120)
    assert terrain(game_map.path) == [("impassable", (11, 8, 13, 9))]


def test_an_infinite_map_with_no_tiles_is_cropped_to_its_objects(tmp_path):
    body = objects(f'{WALL}<object x="-60" y="-50"><point/></object>')
    assert terrain(write_map(tmp_path, body, infinite=1)) == [("impassable", (10, 9, 12, 10))]


def test_an_outline_with_too_many_corners_is_cut_up():
    centre = shapely.Point(50, 50)
    pond = centre.buffer(40, quad_segs=400) - centre.buffer(20)
    parts = list(outlines(pond, solid=False))
    assert max(map(len, parts)) <= MAX_POLYGON_POINTS
    whole = shapely.union_all([shapely.Polygon(part) for part in parts])
    assert whole.area == pytest.approx(pond.area, rel=1e-4)


@pytest.mark.parametrize("solid", [True, False])
def test_any_patchwork_becomes_simple_outlines_of_the_same_ground(solid):
    chance = random.Random(4)
    for _ in range(20):
        size = chance.choice([1, 0.999, 1.2])
        cells = [(x, y) for x in range(7) for y in range(7) if chance.random() < 0.7]
        ground = shapely.union_all([shapely.box(x, y, x + size, y + size) for x, y in cells])
        ground -= shapely.box(3.5, 3.5, 3.502, 3.502)
        found = [each for part in polygons(ground) for each in outlines(part, solid=solid)]
        parts = [shapely.Polygon(outline) for outline in found]
        assert all(part.is_valid for part in parts)
        assert (shapely.union_all(parts) ^ ground).area < 0.05


def test_a_sharp_hole_that_touches_the_outside_is_opened():
    for rise in range(1, 30):
        hole = [(0, 5), (8, 5 + rise / 10), (8, 5.1 + rise / 10)]
        ground = shapely.Polygon([(0, 5), (-1, 0), (10, 0), (10, 10), (1, 10)], [hole])
        parts = [shapely.Polygon(outline) for outline in outlines(ground, solid=False)]
        assert (shapely.union_all(parts) ^ ground).area < 0.02
