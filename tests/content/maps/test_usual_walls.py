"""Walls as other games mark them, and what turns one off."""

import json
import random

import pytest
import shapely
from msgspec.structs import replace

from game.content.maps import read_map
from game.content.maps.outlines import joined_boxes
from tests.content.maps.small_maps import (
    WALL,
    objects,
    properties,
    refusal,
    sheet,
    terrain,
    tiles,
    write_map,
)

SQUARE = [("impassable", (4, 4, 5, 5))]
SHAPE = '<objectgroup><object x="0" y="0" width="10" height="10" {}/></objectgroup>'
AT = {(4, 4): 1}


def box(attributes="", inside=""):
    return f'<object x="40" y="40" width="10" height="10" {attributes}>{inside}</object>'


def tile(inside="", attributes=""):
    return sheet(f'<tile id="0" {attributes}>{inside}</tile>')


def warnings(path):
    return " ".join(map(str, read_map(path).warnings))


@pytest.mark.parametrize(
    "name",
    ["Collision", "collisions", "Wall", "WALLS", "solid", "Solids", "Blocked", "Collision Layer 2"],
)
def test_a_layer_or_class_named_for_walls(tmp_path, name):
    for body in (
        sheet() + tiles(AT, name=name),
        sheet() + tiles(AT, class_=name),
        sheet() + f'<group name="{name}">{tiles(AT)}</group>',
        tile(attributes=f'type="{name}"') + tiles(AT),
        objects(box(), name=name),
        objects(box(f'type="{name}"')),
        objects(box(f'name="{name}"')),
    ):
        assert terrain(write_map(tmp_path, body)) == SQUARE, body


@pytest.mark.parametrize("name", ["Wallpaper", "Wall shadows", "No collision", "passable"])
def test_a_name_that_only_mentions_a_wall(tmp_path, name):
    assert terrain(write_map(tmp_path, objects(box(), name=name))) == []


@pytest.mark.parametrize("name", ["collides", "Collidable", "solid"])
@pytest.mark.parametrize(("value", "expected"), [("true", SQUARE), ("false", [])])
def test_a_property_on_a_tile_an_object_or_a_layer(tmp_path, name, value, expected):
    given = properties(**{name: value})
    for body in (
        tile(given) + tiles(AT),
        objects(box(inside=given)),
        objects(given + box()),
        sheet() + tiles(AT).replace("<data", f"{given}<data"),
    ):
        assert terrain(write_map(tmp_path, body)) == expected, body


def test_an_object_takes_its_templates_property_unless_it_has_its_own(tmp_path):
    (tmp_path / "a.tx").write_text(f"<template>{box(inside=properties(solid='true'))}</template>")
    assert terrain(write_map(tmp_path, objects(box('template="a.tx"')))) == SQUARE
    own = box('template="a.tx"', properties(solid="false"))
    assert terrain(write_map(tmp_path, objects(own))) == []


def test_a_tiles_collision_shapes(tmp_path):
    half = '<objectgroup><object x="0" y="5" width="10" height="5"/></objectgroup>'
    path = write_map(tmp_path, tile(half) + tiles({(4, 4): 1, (5, 4): 1}))
    assert terrain(path) == [("impassable", (4, 4.5, 6, 5))]


def test_a_template_in_a_tiles_collision_shapes(tmp_path):
    (tmp_path / "a.tx").write_text(
        '<template><object type="obstacle" width="10" height="5"/></template>'
    )
    shapes = '<objectgroup><object template="a.tx" x="0" y="5"/></objectgroup>'
    assert terrain(write_map(tmp_path, tile(shapes) + tiles(AT))) == [("obstacle", (4, 4.5, 5, 5))]


@pytest.mark.parametrize(
    ("ours", "expected"), [("decoration", []), ("difficult", [("difficult", (4, 4, 5, 5))])]
)
def test_one_of_our_classes_overrides_any_marking(tmp_path, ours, expected):
    solid = properties(collides="true")
    for body in (
        objects(box(f'type="{ours}"', solid), name="Collision"),
        objects(box('type="wall"', solid), class_=ours),
        tile(SHAPE.format(f'type="{ours}"')) + tiles(AT, name="Walls"),
        tile(solid + SHAPE.format(""), f'type="{ours}"') + tiles(AT),
        tile(solid + SHAPE.format("")) + tiles(AT, name="Walls", class_=ours),
    ):
        assert terrain(write_map(tmp_path, body)) == expected, body


def test_a_name_counts_only_where_there_is_no_class(tmp_path):
    assert terrain(write_map(tmp_path, objects(box('name="impassable" type="trigger"')))) == []


def test_another_games_odd_shapes_are_mended_or_left_out(tmp_path):
    bow_tie = '<object x="40" y="40"><polygon points="0,0 20,20 20,0 0,20"/></object>'
    path = write_map(tmp_path, objects(bow_tie + "<object><point/></object>", name="Collision"))
    assert terrain(path) == [("impassable", (4, 4, 5, 6)), ("impassable", (5, 4, 6, 6))]
    assert "covers no ground" in warnings(path)


def test_a_misspelt_layer_is_refused_only_if_its_objects_depend_on_it(tmp_path):
    assert "Did you mean" in refusal(write_map(tmp_path, objects(box(), name="impassible")))
    path = write_map(tmp_path, objects(box('type="rock"'), name="impassible"))
    assert 'Did you mean "impassable"?' in warnings(path)


def test_a_class_on_a_tileset_or_an_image_layer_is_said_to_do_nothing(tmp_path):
    picture = '<imagelayer class="walls"><image source="prop.png"/></imagelayer>'
    path = write_map(tmp_path, sheet(class_="obstacle") + tiles(AT) + picture)
    assert terrain(path) == []
    assert 'the class "obstacle" does nothing on a tileset' in warnings(path)
    assert 'the class "walls" does nothing on an image layer' in warnings(path)


def test_defaults_in_the_project_file(tmp_path):
    types = [
        {"name": "Tree", "members": [{"name": "collides", "type": "bool", "value": True}]},
        {"name": "Level", "members": [{"name": "pixels_per_inch", "type": "int", "value": 5}]},
        {"name": "Mood", "type": "enum", "values": ["calm"]},
    ]
    (tmp_path / "game.tiled-project").write_text(json.dumps({"propertyTypes": types}))
    (folder := tmp_path / "levels").mkdir()
    path = write_map(folder, objects(box('type="Tree"')), class_="Level")
    assert terrain(path) == SQUARE
    assert '"pixels_per_inch" is only a default in game.tiled-project' in warnings(path)
    felled = box('type="Tree"', properties(collides="false"))
    assert terrain(write_map(folder, objects(felled))) == []
    (tmp_path / "game.tiled-project").write_text("{")
    assert "game.tiled-project cannot be read" in warnings(path)


def test_a_game_stored_before_walls_were_inferred_keeps_its_art(tmp_path):
    found = read_map(
        write_map(tmp_path, sheet() + tiles({(8, 8): 1}, name="Walls") + objects(WALL))
    )
    classed, inferred = found.layout.terrain
    assert found.suits(replace(found.layout, terrain=(classed,)))
    assert not found.suits(replace(found.layout, terrain=(inferred,)))


@pytest.mark.parametrize("seed", range(5))
def test_joined_boxes_cover_the_same_ground(seed):
    rng = random.Random(seed)
    corners = [(rng.randrange(8), rng.randrange(8)) for _ in range(60)]
    boxes = [(x, y, x + rng.choice((1, 1, 3)), y + rng.choice((1, 1, 0.5))) for x, y in corners]
    joined = joined_boxes(boxes)
    before, after = (shapely.union_all([shapely.box(*b) for b in it]) for it in (boxes, joined))
    assert before.equals(after)
    assert len(joined) < len(set(boxes))
