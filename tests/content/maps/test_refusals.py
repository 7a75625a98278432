"""Nothing is silently misread: a bad map is refused with the place, the cause and a remedy."""

import struct
import zlib

import pytest

from game.content import limits
from game.content.maps import read_art
from tests.content.maps.small_maps import (
    WALL,
    chunks,
    objects,
    packed_data,
    properties,
    props,
    refusal,
    refusal_and_peak_memory,
    sheet,
    tiles,
    write_map,
)

ZONE = '<object type="deployment" width="30" height="120"/>'
BOW_TIE = '<object type="obstacle"><polygon points="0,0 20,20 20,0 0,20"/></object>'
MANY_POINTS = " ".join(f"{n},{n * n % 7}" for n in range(limits.MAX_POLYGON_POINTS + 1))


def layer(data, side=12):
    return f'<layer name="Ground" width="{side}" height="{side}">{data}</layer>'


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [
        ({"orientation": "isometric"}, "set Orientation to Orthogonal"),
        ({"orientation": "staggered"}, "set Orientation to Orthogonal"),
        ({"orientation": "hexagonal"}, "set Orientation to Orthogonal"),
        ({"tileheight": 20}, 'add a number property called "pixels_per_inch"'),
        ({"tilewidth": 0}, "no usable tilewidth"),
        ({"width": 321}, "321 × 12 inches"),
        ({"height": 5}, "12 × 5 inches"),
        ({"infinite": 1}, "0 × 0 inches"),
    ],
)
def test_a_map_that_cannot_be_a_table(tmp_path, attributes, expected):
    assert expected in refusal(write_map(tmp_path, **attributes))


MISTAKES = {
    'Did you mean "impassable"': objects(WALL.replace("impassable", "Impassible")),
    'Did you mean "difficult"': objects('<object width="9" height="9"/>', name="Difficult ground"),
    'Did you mean "obstacle"': sheet('<tile id="0" class="obstical"/>') + tiles({(0, 0): 1}),
    'Did you mean "control_point"': objects('<object type="control"/>'),
    'Did you mean "pixels_per_inch"': properties(pixel_per_inch=5),
    'Did you mean "sheet.png"': sheet().replace("sheet.png", "Sheet.png") + tiles({(0, 0): 1}),
    'gone.tsx" does not exist': '<tileset firstgid="1" source="gone.tsx"/>' + tiles({(0, 0): 1}),
    'gone.tx" does not exist': objects('<object template="gone.tx"/>'),
    "is not an image": sheet().replace("sheet.png", "map.tmx"),
    "tile 7, which is in no tileset": sheet() + tiles({(0, 0): 7}),
    "set Tile Layer Format": layer(packed_data(b"", "lzma")),
    "exactly 12 × 12 tiles": layer('<data encoding="csv">1,2,3</data>'),
    'x is "NaN"': objects(WALL.replace('x="40"', 'x="NaN"')),
    'rotation is "inf"': objects('<object rotation="inf"/>'),
    'y is "4,5"': objects(WALL.replace('y="40"', 'y="4,5"')),
    'value is "0"': properties(pixels_per_inch=0),
    "pairs of numbers": objects('<object><polygon points="0,0 nan,1 2,2"/></object>'),
    "crosses itself": objects(BOW_TIE),
    "covers no ground": objects('<object type="impassable" x="5" y="5"><point/></object>'),
    "inside impassable terrain": objects(WALL + '<object type="control_point" x="50" y="45"/>'),
    "at 13, 1 inches is off the table": objects('<object type="control_point" x="130" y="10"/>'),
    "needs two deployment zones": objects(ZONE),
    "zones overlap": objects(ZONE * 2),
    "zone is off the table": objects(ZONE.replace("width", 'x="-90" width')),
    "Blend Mode": objects("", mode="multiply"),
    "not valid XML": "<layer>",
    "not a Tiled tileset": '<tileset firstgid="1" source="map.tmx"/>',
}


@pytest.mark.parametrize("expected", MISTAKES)
def test_one_mistake_makes_one_problem_with_its_line(tmp_path, expected):
    [problem] = refusal(write_map(tmp_path, MISTAKES[expected])).splitlines()
    assert expected in problem
    assert problem.startswith(f"{tmp_path / 'map.tmx'}: line ")


def test_every_problem_is_listed_in_tileds_words(tmp_path):
    misspelt = '<object id="7" name="Gate" type="obstacel"/>'
    body = sheet().replace("sheet.png", "lost.png") + objects(f"{misspelt}\n{BOW_TIE}")
    image, gate, bow_tie = refusal(write_map(tmp_path, body)).splitlines()
    assert "line 3, image" in image
    assert 'line 4, object 7 "Gate"' in gate
    assert "line 5, object" in bow_tie


def test_an_unplayable_map_still_has_its_picture(tmp_path):
    path = write_map(tmp_path, sheet() + tiles({(0, 0): 1}) + objects(BOW_TIE), tileheight=8)
    assert len(refusal(path).splitlines()) == 2
    assert read_art(path).size == (120, 96)


def test_files_cannot_refer_to_themselves(tmp_path):
    (tmp_path / "a.tx").write_text('<template><object template="a.tx"/></template>')
    (tmp_path / "a.tsx").write_text('<tileset source="a.tsx"/>')
    for body in (objects('<object template="a.tx"/>'), '<tileset source="a.tsx"/>'):
        assert "cannot refer to itself" in refusal(write_map(tmp_path, body))


def test_entities_are_never_expanded(tmp_path):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    text = f'<!DOCTYPE map [<!ENTITY e0 "ha">{entities}]><map>&e9;</map>'
    (tmp_path / "map.tmx").write_text(text)
    assert "defines XML entities" in refusal(tmp_path / "map.tmx")


def test_a_layer_is_never_unpacked_past_its_size(tmp_path):
    path = write_map(tmp_path, layer(packed_data(zlib.compress(bytes(30_000_000), 1), "zlib")))
    message, peak = refusal_and_peak_memory(path)
    assert "exactly 12 × 12 tiles" in message
    assert peak < 3_000_000


@pytest.mark.parametrize("side", [13_000, 60_000])
def test_an_image_is_judged_by_its_header(tmp_path, side):
    path = write_map(tmp_path, props())
    data = (tmp_path / "prop.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    header += struct.pack(">I", zlib.crc32(header))
    (tmp_path / "prop.png").write_bytes(data[:12] + header + data[33:])
    assert f"limit of {limits.MAX_MAP_PICTURE_PIXELS:,} pixels" in refusal(path)


def test_a_cut_off_image_is_found_when_the_map_is_read(tmp_path):
    path = write_map(tmp_path, props())
    (tmp_path / "prop.png").write_bytes((tmp_path / "prop.png").read_bytes()[:-30])
    assert '"prop.png" is damaged' in refusal(path)


FULL_LAYER = layer(packed_data(zlib.compress(b"\1\0\0\0" * 512**2), "zlib"), 512)
EMPTY_LAYER = layer(packed_data(zlib.compress(bytes(4 * 512**2)), "zlib"), 512)
HUGE_PROP = '<object gid="10" y="4000" width="4000" height="4000"/>'
SCRIBBLE = " ".join(f"{n * 37 % 101},{n * 53 % 103}" for n in range(900))
MESH = ",".join(str(int(x % 2 == 0 or y % 2 == 0)) for y in range(35) for x in range(35))
SIEVE = layer(f'<data encoding="csv">{MESH}</data>', 35).replace("Ground", "difficult")
EXCESSES = {
    "262,144 in a layer": layer('<data encoding="csv">0</data>', 100_000),
    "spans 900,003 × 900,004 tiles": sheet() + chunks((0, 0), (900_000, 900_000)),
    "cells in tile layers": EMPTY_LAYER * 6,
    "placed tiles": sheet() + FULL_LAYER,
    "1,000 points": objects(f'<object><polyline points="{MANY_POINTS}"/></object>'),
    "10,000 objects": objects("<object/>" * (limits.MAX_MAP_OBJECTS + 1)),
    "4,000 shapes of terrain": objects(WALL * (limits.MAX_TERRAIN_PIECES + 1)),
    "50 Control Points": objects("<object/>" * 51, name="control_point"),
    "tangled edges": objects(f'<object><polyline points="{SCRIBBLE}"/></object>', name="obstacle"),
    "gaps enclosed": sheet(tilerendersize="grid") + SIEVE,
    "too large a text": objects('<object><text pixelsize="9000">Ford</text></object>'),
    "500 layers": "<group/>" * 501,
    "nested": "<group>" * 5000 + "</group>" * 5000,
    "pixels to paint": props() + objects(HUGE_PROP * 30),
}


@pytest.mark.parametrize("expected", EXCESSES)
def test_a_map_past_a_limit(tmp_path, expected):
    path = write_map(tmp_path, EXCESSES[expected], tilewidth=300, tileheight=300)
    assert expected in refusal(path)


def test_a_picture_past_the_limit(tmp_path):
    path = write_map(tmp_path, sheet() + tiles({(0, 0): 1}), tilewidth=6000, tileheight=6000)
    assert "picture is 72,000 × 72,000 pixels" in refusal(path)
