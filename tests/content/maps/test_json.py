"""Tiled's JSON reads as its XML does. showcase.tmj and props.tsj are Tiled 1.8.2's own exports."""

import json
import struct
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings

from game.content.finder import ContentFinder, ContentKind
from game.content.maps import read_map
from game.content.maps.cells import zstd
from game.content.problems import BadFile
from tests.content.maps.mutations import RANDOMS, with_odd_bytes, with_odd_values
from tests.content.maps.small_maps import (
    objects,
    packed_data,
    refusal,
    refusal_and_peak_memory,
    sheet,
    terrain,
    tiles,
    write_map,
    write_showcase,
)

BROUGHT = Path(__file__).with_name("brought")
SHOWCASE = json.loads((BROUGHT / "showcase.tmj").read_text())
PROPS = json.loads((BROUGHT / "props.tsj").read_text())
POND = {
    "type": "template",
    "object": {"type": "difficult", "width": 20, "height": 30, "ellipse": True},
}
SMALL = {"type": "map", "width": 12, "height": 12, "tilewidth": 10, "tileheight": 10, "layers": []}
SHEET = {"firstgid": 1, "image": "sheet.png", "tilewidth": 10, "tileheight": 10}


def write(path, value):
    path.write_text(json.dumps(value, indent=1))
    return path


def json_map(folder, *layers, **more):
    write_map(folder)  # For its images.
    return write(folder / "map.tmj", SMALL | {"layers": layers} | more)


def object_layer(*things):
    return {"type": "objectgroup", "objects": things}


def in_json(text):
    return text.replace("props.tsx", "props.tsj").replace("pond.tx", "pond.tj")


def seen(path):
    found = read_map(path)
    return found.name, found.layout, found.art


@pytest.mark.parametrize("name", ["map.tmx", "map.tmj", "map.JSON"])
def test_any_mixture_of_json_and_xml_is_the_same_map(tmp_path, name):
    expected = seen(xml := write_showcase(tmp_path))
    write(tmp_path / "props.tsj", PROPS)
    write(tmp_path / "pond.tj", POND)
    text = xml.read_text() if name == "map.tmx" else json.dumps(SHOWCASE, indent=1)
    for version in (text, in_json(text)):
        (tmp_path / name).write_text(version, encoding="utf-8-sig", newline="\r\n")
        assert seen(tmp_path / name) == expected


def test_chunks_texts_and_a_template_with_a_tile(tmp_path):
    tileset = {"source": "props.tsj", "firstgid": 1}
    write(tmp_path / "props.tsj", PROPS)
    write(tmp_path / "prop.tj", {"type": "template", "tileset": tileset, "object": {"gid": 1}})
    chunks = [{"x": x, "y": -8, "width": 8, "height": 8, "data": [2] * 64} for x in (-8, 0)]
    words = {"width": 40, "height": 20, "text": {"text": "Ford", "bold": True, "halign": "right"}}
    path = json_map(
        tmp_path,
        {"type": "tilelayer", "chunks": chunks},
        object_layer({"template": "prop.tj", "x": 0, "y": -40}, words),
        infinite=True,
        tilesets=[SHEET | {"transparentcolor": "#ff0000"}],
    )
    found = read_map(path)
    assert (found.layout.width, found.layout.height) == (16, 8)
    assert terrain(path) == [("obstacle", (7.4, 2.1, 8.4, 4.1))]
    ground, *_, text = (sprite.source for sprite in found.art.sprites)
    assert ground.image.see_through == (255, 0, 0, 255)
    assert (text.text, text.bold, text.align) == ("Ford", True, (1, 0))


def test_the_json_of_early_versions(tmp_path):
    layer = {"type": "tilelayer", "width": 12, "height": 12, "data": [0] * 65 + [2] + [0] * 78}
    old = SHEET | {"tiles": {"1": {"type": "obstacle"}}, "tileproperties": {"0": {"wet": True}}}
    path = json_map(tmp_path, layer, type=None, tilesets=[old], properties={"title": "Old"})
    assert (read_map(path).name, terrain(path)) == ("Old", [("obstacle", (5, 5, 6, 6))])


def zstd_layer(packed):
    return sheet() + f'<layer width="12" height="12">{packed_data(packed, "zstd")}</layer>'


CELLS = zstd.compress(struct.pack("<144I", *[0] * 14, 3, *[0] * 129))


def test_a_zstandard_layer(tmp_path):
    expected = seen(write_map(tmp_path, sheet() + tiles({(2, 1): 3})))
    assert seen(write_map(tmp_path, zstd_layer(CELLS))) == expected


@pytest.mark.parametrize(
    "packed",
    [CELLS[:-3], b"not zstd", zstd.compress(bytes(30_000_000))],
    ids=["cut", "other", "bomb"],
)
def test_a_zstandard_layer_is_never_unpacked_past_its_size(tmp_path, packed):
    path = write_map(tmp_path, zstd_layer(packed))
    message, peak = refusal_and_peak_memory(path)
    assert "exactly 12 × 12 tiles" in message
    assert peak < 3_000_000


def test_a_problem_is_placed_by_its_keys_or_its_line(tmp_path):
    gate = {"id": 7, "name": "Gate", "type": "obstacle", "x": [], "width": 10, "height": 10}
    path = json_map(tmp_path, object_layer(), object_layer(gate))
    assert 'layers[1].objects[0], object 7 "Gate": x is' in refusal(path)
    path.write_text('{\n"layers": [],\n"width": 3 3}')
    assert "line 3: is not valid JSON" in refusal(path)


def test_json_files_cannot_refer_to_themselves(tmp_path):
    write(tmp_path / "a.tj", {"type": "template", "object": {"template": "a.tj"}})
    write(tmp_path / "a.tsj", {"type": "tileset", "source": "a.tsj"})
    for body in (objects('<object template="a.tj"/>'), '<tileset source="a.tsj"/>'):
        assert "cannot refer to itself" in refusal(write_map(tmp_path, body))
    assert "not a Tiled tileset" in refusal(json_map(tmp_path, tilesets=[{"source": "map.tmj"}]))


@pytest.mark.parametrize("depth", [60, 20_000])
def test_nesting_past_the_limit(tmp_path, depth):
    groups = '{"type":"group","layers":[' * depth + "]}" * depth
    (tmp_path / "map.tmj").write_text(f'{{"layers":[{groups}]}}')
    assert "is nested" in refusal(tmp_path / "map.tmj")


def test_the_menus_list_json_maps_and_not_their_tilesets(tmp_path):
    (folder := tmp_path / "maps").mkdir()
    json_map(folder)
    write(folder / "cave.json", SMALL)
    write(folder / "props.json", PROPS)
    listed = ContentFinder(tmp_path).list(ContentKind.MAP)
    own = {name: path.name for name, path in listed.items() if path.parent == folder}
    assert own == {"map": "map.tmx", "my-map": "map.tmj", "cave": "cave.json"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_showcase(tmp_path_factory.mktemp("showcase")).parent


@settings(max_examples=80)
@given(RANDOMS)
def test_damaged_json_is_read_or_refused(folder, random):
    files = {"map.tmj": SHOWCASE, "props.tsj": PROPS, "pond.tj": POND}
    damaged = random.choice([*files, "map.tmj"])
    in_bytes = random.random() < 0.2
    for name, value in files.items():
        odd = with_odd_values(value, random) if name == damaged and not in_bytes else value
        data = in_json(json.dumps(odd)).encode()
        (folder / name).write_bytes(
            with_odd_bytes(data, random) if name == damaged and in_bytes else data
        )
    with suppress(BadFile):
        layout = read_map(folder / "map.tmj").layout
        assert all(layout.holds(at) for piece in layout.terrain for at in piece.polygon)


@given(RANDOMS)
def test_a_damaged_zstandard_layer_is_read_or_refused(folder, random):
    with suppress(BadFile):
        found = read_map(write_map(folder, zstd_layer(with_odd_bytes(CELLS, random))))
        assert found.layout.width == 12


def test_a_json_map_that_begins_with_something_else_is_not_called_xml(tmp_path):
    (path := tmp_path / "table.tmj").write_text('// Mine\n{"type": "map"}')
    with pytest.raises(BadFile, match="is not valid JSON"):
        read_map(path)
