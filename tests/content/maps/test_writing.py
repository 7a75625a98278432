"""What the game writes as a map reads back the same, and replaces nobody's work."""

import pytest
import shapely

from game.content.finder import ContentKind
from game.content.maps import read_map
from game.content.maps.kinds import Marker
from game.content.maps.writing import (
    NewMap,
    PictureLayer,
    TileLayer,
    TileObject,
    TileObjectLayer,
    made_by_game,
    write_map,
)
from game.content.problems import BadFile
from game.table.layout import Landmark, Layout, Piece, Terrain, rectangle, standard_zones
from tests.content.maps.small_maps import quarters

HEDGE = Piece(Terrain.OBSTACLE, ((8.001, 4), (12.5, 4.333), (9, 7.777)))
TABLE = Layout(
    22.5,
    18.25,
    (HEDGE,),
    ((11.25, 9.125),),
    (rectangle(0, 0, 3, 18.25), rectangle(19.5, 0, 22.5, 18.25)),
    (Landmark("relic", (11, 14)),),
)
TILESETS = ContentKind.MAP.built_in / "tilesets"


def test_a_table_and_a_picture_read_back_the_same(tmp_path):
    quarters(180, 146).save(picture := tmp_path / "a & b.png")
    title = 'Tom\'s <"Café"> & co'
    new = NewMap(title + "\x07", TABLE, [PictureLayer("Picture", picture)], pixels_per_inch=8)
    write_map(path := tmp_path / "deeper" / "table.tmx", new)
    read = read_map(path)
    table = read.layout
    assert (read.name, table.width, table.height) == (title, 22.5, 18.25)
    assert (table.control_points, table.landmarks) == (TABLE.control_points, TABLE.landmarks)
    assert [(p.kind, set(p.polygon)) for p in table.terrain] == [(HEDGE.kind, set(HEDGE.polygon))]
    assert list(map(set, table.zones)) == list(map(set, TABLE.zones))
    assert [sprite.source.image.path for sprite in read.art.sprites] == [picture]


def test_tile_objects_bring_their_terrain_unless_a_class_says_otherwise(tmp_path):
    props = [
        TileObject(3011, 300, 400, 304, 256, 10),
        TileObject(3011, 300, 1000, 304, 256, kind=Marker.DECORATION),
    ]
    new = NewMap(
        "Farm",
        Layout(18, 18, zones=standard_zones(18, 18)),
        [TileLayer("Grass", [[1] * 18] * 18), TileObjectLayer("Props", props)],
        [(1, TILESETS / "meadow.tsx"), (3001, TILESETS / "props.tsx")],
    )
    write_map(tmp_path / "farm.tmx", new)
    read = read_map(tmp_path / "farm.tmx")
    assert len(read.art.sprites) == 18 * 18 + 2
    assert read.layout.terrain
    assert all(shapely.Polygon(piece.polygon).bounds[3] < 9 for piece in read.layout.terrain)


def test_the_game_replaces_its_own_map_whatever_its_line_endings(tmp_path):
    write_map(path := tmp_path / "mine.tmx", NewMap("First", TABLE))
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    write_map(path, NewMap("Second", TABLE))
    assert read_map(path).name == "Second"


@pytest.mark.parametrize("old, new", [("made_by", "author"), ('"obstacle"', '"difficult"')])
def test_a_map_made_or_changed_elsewhere_is_never_overwritten(tmp_path, old, new):
    write_map(path := tmp_path / "theirs.tmx", NewMap("First", TABLE))
    path.write_text(theirs := path.read_text().replace(old, new))
    assert not made_by_game(path)
    with pytest.raises(BadFile, match="Choose another name"):
        write_map(path, NewMap("Second", TABLE))
    assert path.read_text() == theirs
