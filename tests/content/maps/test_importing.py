"""Maps made from pictures and from Universal VTT files."""

import base64
import json
import struct
import zlib
from io import BytesIO
from itertools import product
from pathlib import Path

import PIL.Image
import pytest
import shapely
from hypothesis import given, settings

from game.content import limits
from game.content.maps.importing import import_map
from game.content.problems import BadFile
from game.table.open_ground import stretches
from tests.content.maps.mutations import RANDOMS, with_odd_bytes, with_odd_values
from tests.content.maps.small_maps import BLUE, GREEN, RED, YELLOW, quarters

BROUGHT = Path(__file__).with_name("brought")


def made(source, inches=None):
    return import_map(source, source.parent / "out" / "table.tmx", inches)


def refusal(source, inches=None):
    with pytest.raises(BadFile) as caught:
        made(source, inches)
    assert not list(source.parent.glob("out/*"))
    return str(caught.value)


def colours(game_map):
    """In the middle of each quarter of its picture, in reading order."""
    (sprite,) = game_map.art.sprites
    with PIL.Image.open(sprite.source.image.path) as picture:
        assert picture.size == game_map.art.size
        small = picture.convert("RGBA").resize((2, 2), PIL.Image.Resampling.NEAREST)
    return [pytest.approx(small.getpixel((x, y)), abs=6) for y in (0, 1) for x in (0, 1)]


def encoded(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def vtt(walls=(), doors=(), objects=(), size=(12, 12), origin=(0, 0), image=b""):
    def corners(line):
        return [{"x": x, "y": y} for x, y in line]

    return {
        "resolution": dict(zip(("map_size", "map_origin"), corners([size, origin]), strict=True)),
        "line_of_sight": list(map(corners, walls)),
        "objects_line_of_sight": list(map(corners, objects)),
        "portals": [{"bounds": corners(door), "closed": True} for door in doors],
        "image": base64.b64encode(image).decode(),
    }


def written(folder, content, name="map.dd2vtt"):
    data = json.dumps(content).encode() if isinstance(content, dict) else content
    (folder / name).write_bytes(data)
    return folder / name


def joined(layout, one, other, radius=0.5):
    """Whether a base can walk between two spots."""
    both = shapely.MultiPoint([one, other])
    return any(part.covers(both) for part in stretches(layout, radius))


def thin(walls):
    return shapely.MultiLineString(walls).buffer(0.001)


def walls_of(layout):
    assert {piece.kind for piece in layout.terrain} == {"impassable"}
    return shapely.union_all([shapely.Polygon(piece.polygon) for piece in layout.terrain])


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_picture_is_as_wide_as_asked_and_keeps_its_shape(tmp_path, kind):
    picture = encoded(quarters(400, 300).convert("RGB"), kind, quality=95)
    table = made(written(tmp_path, picture, f"Zoë's map.{kind}"), 10.5)
    assert (table.layout.width, table.layout.height, table.layout.terrain) == (10.5, 8, ())
    assert colours(table) == [RED, GREEN, BLUE, YELLOW]


def test_a_photo_is_turned_as_the_camera_was(tmp_path):
    (notes := PIL.Image.Exif())[PIL.ExifTags.Base.Orientation] = 6
    photo = encoded(quarters(400, 200).convert("RGB"), "JPEG", exif=notes)
    table = made(written(tmp_path, photo, "photo.jpg"), 6)
    assert (table.layout.width, table.layout.height) == (6, 12)
    assert colours(table) == [BLUE, RED, YELLOW, GREEN]


@pytest.mark.parametrize(
    ("mode", "colour", "expected"),
    [
        ("I;16", 0x4000, (64, 64, 64, 255)),
        ("1", 1, (255, 255, 255, 255)),
        ("P", (0, 0, 255), BLUE),
        ("LA", (255, 128), (255, 255, 255, 128)),
    ],
)
def test_every_kind_of_png_keeps_its_colour(tmp_path, mode, colour, expected):
    source = written(tmp_path, encoded(PIL.Image.new(mode, (60, 60), colour)), "map.png")
    assert colours(made(source, 6)) == [expected] * 4


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "out").mkdir()
    theirs = [written(tmp_path / "out", b"mine", n) for n in ("table.tmx", "table-picture.jpg")]
    table = made(written(tmp_path, encoded(quarters()), "map.png"), 6)
    assert (table.path.name, colours(table)[0]) == ("table-2.tmx", RED)
    assert [path.read_bytes() for path in theirs] == [b"mine", b"mine"]


def test_a_wall_lies_where_the_file_puts_it(tmp_path):
    room = written(tmp_path, b"\xef\xbb\xbf" + (BROUGHT / "room.dd2vtt").read_bytes())
    table = made(room)
    assert (table.layout.width, table.art.pixels_per_inch) == (10, 70)
    assert walls_of(table.layout).bounds == (4.875, 1.875, 5.125, 8.125)
    assert walls_of(made(room, 20).layout).bounds == (9.875, 3.875, 10.125, 16.125)


def test_an_export_of_part_of_a_map_starts_at_its_origin(tmp_path):
    pillar = [(24, 14), (26, 14), (26, 16), (24, 16), (24, 14)]
    part = vtt(walls=[[(0, 0), (5, 0)]], objects=[pillar], origin=(20, 10))
    assert walls_of(made(written(tmp_path, part)).layout).equals(shapely.box(4, 4, 6, 6))


@pytest.mark.parametrize("width", [0.5, 0.76, 1, 2])
@pytest.mark.parametrize("gap_in_wall", [True, False])
def test_a_door_stands_open_to_a_base_of_an_inch(tmp_path, width, gap_in_wall):
    door = [(6, 5), (6, 5 + width)]
    walls = [[(6, 0), door[0]], [door[1], (6, 12)]] if gap_in_wall else [[(6, 0), (6, 12)]]
    assert joined(made(written(tmp_path, vtt(walls, [door]))).layout, (2, 2), (10, 10))


def test_a_corridor_of_one_square_can_be_walked(tmp_path):
    north = [(3, 0), (3, 2), (7, 2), (7, 8), (9, 8), (9, 0)]
    south = [(3, 12), (3, 3), (6, 3), (6, 9), (9, 9), (9, 12)]
    layout = made(written(tmp_path, vtt([north, south], [[(3, 2), (3, 3)]]))).layout
    assert joined(layout, (1, 1), (11, 11))
    assert not joined(layout, (1, 1), (4.5, 6), radius=0.03)


def square(low, high):
    return [(low, low), (high, low), (high, high), (low, high), (low, low)]


@pytest.mark.parametrize(
    ("walls", "doors", "is_rock"),
    [
        pytest.param([square(4, 9), [(6, 4), (6, 9)]], [[(6, 6), (6, 7)]], True, id="dungeon"),
        pytest.param([square(2, 10)], [], True, id="cave"),
        pytest.param([square(2, 10)], [[(2, 6), (2, 7)]], False, id="house"),
        pytest.param([square(4, 9)], [], False, id="crag"),
    ],
)
def test_what_lies_round_a_dungeon_is_rock(tmp_path, walls, doors, is_rock):
    solid = walls_of(made(written(tmp_path, vtt(walls, doors))).layout)
    assert solid.covers(shapely.box(0, 0, 12, 1)) == is_rock
    assert not solid.intersects(shapely.Point(7.5, 7.5))


@settings(max_examples=12)
@given(RANDOMS)
def test_making_way_for_bases_never_breaches_a_wall(tmp_path, random):
    squares = product(range(1, 6), range(1, 6), [(0, 1), (1, 0)])
    walls = [[(x, y), (x + dx, y + dy)] for x, y, (dx, dy) in squares if random.random() < 0.6]
    solid = walls_of(made(written(tmp_path, vtt(walls, size=(7, 7)))).layout)
    open_ground = shapely.box(0, 0, 7, 7).difference(solid)
    rooms = shapely.get_parts(shapely.box(0, 0, 7, 7).difference(thin(walls)))
    for part in shapely.get_parts(open_ground):
        assert sum(part.intersects(room.buffer(-0.3)) for room in rooms) <= 1
    assert solid.buffer(0.1).covers(thin(walls))


def png_header(width, height):
    data = encoded(quarters())
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


SCRIBBLE = [(n * 37 % 101 / 10, n * 53 % 103 / 10) for n in range(900)]
ZIGZAGS = [[(n / 6, row + n % 2 / 2) for n in range(1000)] for row in range(13)]
GRID = [line for n in range(0, 40, 2) for line in ([(n, 0), (n, 40)], [(0, n), (40, n)])]
REFUSALS = {
    "is damaged, or is not an image": (b"<html>", "map.png"),
    "is damaged, or": (encoded(quarters(99, 99).convert("RGB"), "JPEG")[:-40], "map.jpg"),
    "160,000,000 pixels": (png_header(13_000, 13_000), "map.png"),
    "Crop it": (png_header(5_000, 50), "map.png"),
    "is a map.": (b"<map/>", "map.tmx"),
    "5 × 5 inches": (vtt(size=(5, 5)), "map.uvtt"),
    "map_size: is under a square": (vtt(size=(0, 5)), "map.uvtt"),
    "missing required field `resolution`": ({}, "map.df2vtt"),
    "$.line_of_sight[0][1].x": (vtt([[(1, 1), (1e9, 1)]]), "map.uvtt"),
    "is not valid JSON": (json.dumps(vtt()).encode()[:-9], "map.uvtt"),
    "nested too deeply": (b'{"lights":' + b"[" * 100_000, "map.uvtt"),
    "image: is damaged": (vtt(image=encoded(quarters())[:-20]), "map.uvtt"),
    "10,000 walls": (vtt([[]] * 10_001), "map.uvtt"),
    "tangled edges": (vtt([SCRIBBLE]), "map.uvtt"),
    "250 rooms": (vtt(GRID, size=(40, 40)), "map.uvtt"),
    "12,000 corners": (vtt(ZIGZAGS, size=(200, 14)), "map.uvtt"),
}


@pytest.mark.parametrize("expected", REFUSALS)
def test_a_refusal_names_the_cause_and_leaves_nothing(tmp_path, expected):
    assert expected in refusal(written(tmp_path, *REFUSALS[expected]))


@pytest.mark.parametrize(
    "inches", [0, -36, limits.MAX_TABLE_INCHES + 1, float("nan"), float("inf")]
)
def test_a_width_that_no_table_has(tmp_path, inches):
    assert "the limit is from 6 to" in refusal(
        written(tmp_path, encoded(quarters()), "map.png"), inches
    )


def made_or_refused(source, inches):
    """A sound map and its picture, or else nothing at all."""
    before = set(source.parent.glob("out/*"))
    try:
        table = made(source, inches)
    except BadFile:
        assert set(source.parent.glob("out/*")) == before
    else:
        assert all(table.layout.holds(at) for each in table.layout.terrain for at in each.polygon)


HOUSE = vtt(
    [[(1, 1), (5, 1), (5, 5), (1, 5), (1, 1)], [(3, 1), (3, 2)]],
    [[(3, 2), (3, 3)]],
    [[(4, 4), (4.5, 4), (4, 4.5), (4, 4)]],
    size=(6, 6),
    image=encoded(quarters()),
)


@settings(max_examples=60)
@given(RANDOMS)
def test_a_damaged_vtt_file_is_made_or_refused(tmp_path, random):
    if random.random() < 0.3:
        content = with_odd_bytes(json.dumps(HOUSE).encode(), random)
    else:
        content = with_odd_values(HOUSE, random)
    made_or_refused(written(tmp_path, content), None)


@settings(max_examples=60)
@given(RANDOMS)
def test_a_damaged_picture_is_made_or_refused(tmp_path, random):
    (notes := PIL.Image.Exif())[PIL.ExifTags.Base.Orientation] = 8
    kind = random.choice(["PNG", "JPEG", "WEBP"])
    picture = encoded(quarters(16, 16).convert("RGB"), kind, exif=notes)
    made_or_refused(written(tmp_path, with_odd_bytes(picture, random), f"map.{kind}"), 6)
