"""Tracing a table over a picture, and saving it as a map."""

import pytest
import shapely
from msgspec.structs import replace

from game.content.finder import ContentKind
from game.content.maps import read_map
from game.content.maps.writing import NewMap, PictureLayer, write_map
from game.content.starters import write_starter
from game.play.folders import Folder
from game.play.sandbox.game import with_mission
from game.table import Terrain, rectangle
from game.table.open_ground import pieces_of
from game.ui.navigation import ToSandbox
from tests.content.maps.small_maps import quarters


@pytest.fixture
def tracing(v, tmp_path):
    quarters(360, 240).save(tmp_path / "yard.png")
    v.driver.app.pop()
    v.driver.drop(tmp_path / "yard.png")
    v.driver.click("Trace terrain")
    v.wait()
    return v


def saved():
    return read_map(Folder.MAPS.path / "yard.tmx")


def test_from_a_picture_to_a_game_with_traced_walls(tracing):
    v, before = tracing, saved()
    in_the_way = v["raider"].centre
    v.click((11, 4), (11, 16), (16, 16), (16, 16))
    assert v["raider"].centre != in_the_way
    v.click("Difficult")
    v.drag((20, 4), (24, 7))
    v.drag((20, 19), (24, 22))  # The tool stays in hand.
    v.click("Zone")
    v.drag((1, 2), (6, 22))
    v.click("Control Point", (18, 9))
    assert not v.driver.overflowing()
    v.click("New game", "Skirmish", "Start the game")

    header = v.driver.screen.match.header
    layout = header.start.layout
    assert layout == saved().layout
    wall = shapely.union_all(pieces_of(layout, Terrain.IMPASSABLE))
    assert wall.contains(shapely.LineString([(11, 4), (11, 16), (16, 16)]).buffer(0.2))
    assert len(pieces_of(layout, Terrain.DIFFICULT)) == 2
    assert layout.control_points == ((18, 9),)
    assert shapely.Polygon(layout.zones[0]).equals(shapely.Polygon(rectangle(1, 2, 6, 22)))
    assert header.map.fingerprint == before.fingerprint  # So earlier games keep their art.


def test_saved_terrain_can_be_taken_away_again(tracing):
    v = tracing
    v.click((5, 5), (9, 5), (9, 5), "Save map")
    assert len(saved().layout.terrain) == len(v.state.layout.terrain) == 1
    assert not saved().zones_drawn
    v.click("Select", (7, 5), "Remove", "Save map")
    assert saved().layout.terrain == ()


def test_what_another_window_saves_is_loaded(tracing):
    old = saved()
    layout, scale = replace(old.layout, control_points=((18, 9),)), round(old.art.pixels_per_inch)
    write_map(
        old.path, NewMap("Yard", layout, [PictureLayer("Picture", old.picture)], (), "", scale)
    )
    tracing.wait()
    assert tracing.state.layout.control_points == ((18, 9),)


def test_a_map_that_the_game_did_not_draw_is_never_overwritten(v, tmp_path):
    path = write_starter(ContentKind.MAP, tmp_path / "mine.tmx")
    text = path.read_bytes()
    v.driver.app.go(ToSandbox(path))
    v.wait()
    v.click((17, 10), (19, 10), (19, 10), "Save map")
    v.name_file(path)
    v.driver.click("Replace")
    assert v.driver.sees("Choose another name") and path.read_bytes() == text
    assert sorted(tmp_path.glob("mine*")) == [path]


def test_control_points_outlast_a_mission_that_has_none(v):
    v.click("Control Point", (18, 9))
    there_and_back = with_mission(with_mission(v.sandbox.draft, "relic"), "hold")
    assert there_and_back.state.layout.control_points == v.state.layout.control_points != ()
