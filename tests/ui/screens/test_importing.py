"""Dropping a picture, a Universal VTT file or a JSON map on the window."""

from pathlib import Path

from game.play.folders import Folder
from game.ui.board.ground import _from_art
from game.ui.navigation import ToSandbox, ToTitle
from game.ui.screens.sandbox.toolbar import ToolButton

BROUGHT = Path(__file__).parents[2] / "content" / "maps" / "brought"


def drop_on(driver, request, name):
    driver.app.go(request)
    driver.post()
    driver.drop(BROUGHT / name)


def test_a_picture_leads_to_tracing_over_it(driver):
    drop_on(driver, ToTitle(), "battle-map.jpg")
    assert driver.sees("36 by 36 inches")
    driver.click("Trace terrain")
    editor = driver.app.top
    assert editor.sandbox.draft.map.path == Folder.MAPS.path / "battle-map.tmx"
    assert (editor.job, editor.sandbox.state.layout.terrain) == (ToolButton.WALL, ())


def test_a_vtt_file_leads_to_a_game_with_its_art(driver):
    drop_on(driver, ToTitle(), "room.dd2vtt")
    driver.click("Play on it")
    screen = driver.app.top
    assert screen.setup.map == "room"
    assert _from_art(screen.game.state.layout, screen.art).size == (700, 700)


def test_the_sandbox_takes_them_as_its_map(driver):
    drop_on(driver, ToSandbox(), "room.dd2vtt")
    sandbox = driver.app.top.sandbox
    assert (sandbox.draft.map.name, sandbox.state.layout.width) == ("Room", 10)
    driver.drop(BROUGHT / "tiled-export.json")
    assert sandbox.draft.map.path == BROUGHT / "tiled-export.json"


def test_a_json_map_is_not_taken_for_a_campaign(driver):
    drop_on(driver, ToTitle(), "tiled-export.json")
    assert driver.app.top.game.map.path == BROUGHT / "tiled-export.json"
