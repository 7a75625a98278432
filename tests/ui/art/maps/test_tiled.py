"""A map looks as it does in Tiled."""

import os
import shutil
from pathlib import Path

import PIL.Image
import pygame
import pytest

from game.content.maps import read_art, read_map
from game.content.problems import BadFile
from game.ui.art.maps.plain import paint_layout
from game.ui.art.maps.tiled import paint_map
from tests.content.maps.small_maps import (
    ACROSS,
    BLUE,
    DIAGONAL,
    DOWN,
    GREEN,
    RED,
    WALL,
    YELLOW,
    chunks,
    objects,
    props,
    sheet,
    tiles,
    write_map,
    write_showcase,
)
from tests.ui.art.maps.rasterizer import difference

LETTERS = {RED: "R", GREEN: "G", BLUE: "B", YELLOW: "Y"}


def painted(folder, body, **attributes):
    return paint_map(read_art(write_map(folder, body, **attributes)))


def corners(picture):
    """Where the paint is, and the colours at its four corners in reading order."""
    box = picture.get_bounding_rect()
    spots = [(x, y) for y in (box.top, box.bottom - 1) for x in (box.left, box.right - 1)]
    return tuple(box), "".join(LETTERS[tuple(picture.get_at(spot))] for spot in spots)


@pytest.mark.parametrize(
    ("flips", "colours"),
    [
        (0, "RGBY"),
        (ACROSS, "GRYB"),
        (DOWN, "BYRG"),
        (ACROSS | DOWN, "YBGR"),
        (DIAGONAL, "RBGY"),
        (DIAGONAL | ACROSS, "BRYG"),
        (DIAGONAL | DOWN, "GYRB"),
        (DIAGONAL | ACROSS | DOWN, "YGBR"),
    ],
)
def test_every_flip_of_a_sheet_tile_and_of_a_collection_tile(tmp_path, flips, colours):
    small = painted(tmp_path, sheet() + tiles({(1, 5): 1 | flips}))
    assert corners(small) == ((10, 50, 10, 10), colours)
    big = painted(tmp_path, props() + tiles({(1, 5): 10 | flips}))
    assert corners(big) == ((10, 40, 40, 20) if flips & DIAGONAL else (10, 20, 20, 40), colours)


def test_a_tile_object_is_flipped_scaled_and_turned_about_its_bottom_left(tmp_path):
    prop = f'<object gid="{10 | ACROSS}" x="10" y="20" width="40" height="60" rotation="90"/>'
    assert corners(painted(tmp_path, props() + objects(prop))) == ((10, 20, 60, 40), "YGBR")


@pytest.mark.parametrize(
    ("tileset", "expected"),
    [
        (props(extra='<tileoffset x="3" y="-4"/>'), ((13, 16, 20, 40), "RGBY")),
        (props(tile='x="10" y="10" width="10" height="20"'), ((10, 40, 10, 20), "GGYY")),
        (props(tilerendersize="grid"), ((10, 50, 10, 10), "RGBY")),
        (props(tilerendersize="grid", fillmode="preserve-aspect-fit"), ((12, 50, 5, 10), "RGBY")),
    ],
)
def test_a_tilesets_drawing_options(tmp_path, tileset, expected):
    assert corners(painted(tmp_path, tileset + tiles({(1, 5): 10}))) == expected


def test_a_sheet_with_a_margin_and_spacing(tmp_path):
    tileset = sheet(tilewidth=4, tileheight=4, margin=1, spacing=1)
    last_row = painted(tmp_path, tileset + tiles({(0, 0): 6}))
    assert corners(last_row) == ((0, 6, 4, 4), "BBBB")
    tileset = sheet(tilewidth=3, tileheight=2, margin=2, spacing=0)
    assert corners(painted(tmp_path, tileset + tiles({(0, 0): 19})))[1] == "BBBB"


def test_an_animated_tile_shows_its_first_frame(tmp_path):
    tileset = sheet('<tile id="0"><animation><frame tileid="2" duration="5"/></animation></tile>')
    assert corners(painted(tmp_path, tileset + tiles({(0, 0): 1})))[1] == "BBBB"


def test_a_transparent_colour(tmp_path):
    tileset = sheet().replace("<image", '<image trans="ff0000"')
    picture = painted(tmp_path, tileset + tiles({(0, 0): 1}))
    assert (picture.get_at((0, 0)).a, picture.get_at((9, 0))) == (0, GREEN)


def test_groups_pass_down_opacity_tint_offset_and_visibility(tmp_path):
    layer = tiles({(0, 0): 2}, opacity=0.5, tintcolor="#80ffff", offsetx=10.25)
    body = (
        f'<group opacity="0.5" tintcolor="#ff80ffff" offsety="20">{layer}</group>'
        f'<group visible="0">{tiles({(5, 5): 2})}</group>'
    )
    picture = painted(tmp_path, sheet() + body)
    assert picture.get_bounding_rect() == (10, 20, 10, 10)
    assert tuple(picture.get_at((15, 25))) == pytest.approx((64, 0, 0, 64), abs=1)


def test_layers_of_every_kind_stack_in_the_order_written(tmp_path):
    body = (
        objects('<object gid="2" y="40" width="40" height="40"/>')
        + '<group><imagelayer><image source="prop.png"/></imagelayer></group>'
        + tiles({(0, 0): 3})
    )
    picture = painted(tmp_path, sheet() + body)
    assert [picture.get_at((x, 5)) for x in (5, 15, 25)] == [BLUE, GREEN, RED]


@pytest.mark.parametrize(("order", "top"), [("topdown", RED), ("index", BLUE)])
def test_objects_stack_in_their_layers_draw_order(tmp_path, order, top):
    both = objects('<object gid="2" y="15"/><object gid="3" y="10"/>', draworder=order)
    assert painted(tmp_path, sheet() + both).get_at((5, 7)) == top


@pytest.mark.parametrize(("order", "top"), [("right-down", RED), ("left-down", GREEN)])
def test_big_tiles_overlap_in_the_maps_render_order(tmp_path, order, top):
    body = props() + tiles({(0, 3): 10, (1, 3): 10})
    assert painted(tmp_path, body, renderorder=order).get_at((15, 5)) == top


def test_an_image_layer_is_placed_and_repeated(tmp_path):
    layer = (
        '<imagelayer offsetx="10" offsety="5" repeatx="1"><image source="prop.png"/></imagelayer>'
    )
    assert corners(painted(tmp_path, sheet() + layer)) == ((0, 5, 120, 40), "GRYB")


def test_text_is_drawn_inside_its_box(tmp_path):
    words = '<text halign="right" valign="bottom" color="#0000ff">Ford</text>'
    label = objects(f'<object x="10" y="10" width="100" height="60">{words}</object>')
    ink = painted(tmp_path, label).get_bounding_rect()
    assert ink.width > 20
    assert pygame.Rect(60, 40, 50, 30).contains(ink)


def test_an_infinite_maps_picture_starts_at_its_first_tile(tmp_path):
    picture = painted(tmp_path, sheet() + chunks((-8, -4), (4, 4), gid=1), infinite=1)
    assert picture.size == (150, 120)
    assert (picture.get_at((0, 0)), picture.get_at((149, 119))) == (RED, YELLOW)


def test_in_play_props_with_no_ground_stand_on_plain_ground(tmp_path):
    game_map = read_map(write_map(tmp_path, sheet() + objects(f'{WALL}<object gid="3" y="10"/>')))
    picture, ground = paint_map(game_map.art), paint_layout(game_map.layout, 10)
    assert picture.get_at((5, 5)) == BLUE
    assert picture.get_at((50, 45)) == ground.get_at((50, 45))


def test_in_play_the_background_colour_fills_gaps_between_tiles(tmp_path):
    path = write_map(tmp_path, sheet() + tiles({(0, 0): 2}), backgroundcolor="#00ff00")
    assert paint_map(read_map(path).art).get_at((50, 50)) == GREEN
    assert paint_map(read_art(path)).get_at((50, 50)).a == 0


@pytest.mark.parametrize("change", [Path.unlink, PIL.Image.new("RGB", (3, 3)).save])
def test_an_image_that_changes_after_reading_is_a_bad_file(tmp_path, change):
    art = read_art(write_showcase(tmp_path))
    change(tmp_path / "sheet.png")
    with pytest.raises(BadFile, match=r"sheet\.png"):
        paint_map(art)


@pytest.mark.skipif(
    not (os.environ.get("CI") or shutil.which("tmxrasterizer")), reason="needs Tiled"
)
def test_the_showcase_looks_as_tiled_draws_it(tmp_path):
    assert difference(write_showcase(tmp_path)) < 0.02


def test_a_text_that_has_no_width_paints_nothing(tmp_path):
    unseen = '<object id="1" x="0" y="0" width="40" height="20"><text>&#x200B;</text></object>'
    assert not painted(tmp_path, objects(unseen)).get_bounding_rect()
