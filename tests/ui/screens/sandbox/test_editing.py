import math
import os
import shutil

import pygame
import pytest

from game.content.finder import ContentKind
from game.rules.modules import position_of
from game.rules.sides import Side
from game.rules.state import Mode, Module, Status
from game.table import Terrain, rectangle


def gap(v, a, b):
    return position_of(v.state).table.gap(a, b)


def test_it_opens_on_a_charger_with_the_gap_to_its_target(v):
    assert v.sees("9″") and v.driver.find("Play").enabled
    assert not v.sandbox.unsaved and v.driver.overflowing() == []


def test_dragging_snaps_into_contact_and_onto_whole_inches(v):
    v.drag("raider", (19.85, 17.7))
    assert position_of(v.state).engaged("raider") and v.sees("base contact")
    v.drag("raider", (13.5, 15.0))
    assert 6.998 < gap(v, "raider", "scout") <= 7
    v.click("Undo", "Undo")
    assert v["raider"].at == (11, 18) and not v.sandbox.unsaved
    v.click("Redo")
    assert position_of(v.state).engaged("raider")


def test_an_illegal_drop_says_why_and_changes_nothing(v):
    v.drag("raider", "scout")
    assert v.sees("cannot overlap") and "table.bases" in v.driver.labels()
    v.click("Impassable")
    v.drag((10, 17), (12, 19))
    assert v.sees("Raider is in the way") and not v.sandbox.unsaved


def test_a_position_is_built_by_mouse_alone(v):
    v.click("Miniature", "Blue", "Next Warband", "Ogre", (16, 15), "Defensive")
    v.click("Previous Wounds left", "Turn right (E)")
    v.click("Edit profile and skills", "Next Move", "Next Aggressive dice", "Done")
    ogre = v["ogre"]
    assert (ogre.side, ogre.mode, ogre.wounds) == (
        Side.BLUE,
        Mode.DEFENSIVE,
        ogre.profile.wounds - 1,
    )
    v.click("Obstacle", (14, 20), (14, 23), (14, 23))
    v.click((25, 28))  # A selected piece has buttons named as the tools are.
    v.click("Difficult", (16, 20), (19, 20), (18, 22), (16, 20))
    v.drag((17.7, 20.7), (17.7, 21.7))
    v.click((25, 28), "Impassable")
    v.drag((7, 15), (9, 16))
    v.click("Control Point", (24, 16), "Red", "spearman", "Remove")
    wall, marsh, rock = v.state.layout.terrain
    assert (wall.kind, len(wall.polygon)) == (Terrain.OBSTACLE, 4)
    assert marsh.polygon == ((16, 21), (19, 21), (18, 23))
    assert rock.polygon == rectangle(7, 15, 9, 16)
    assert v.state.owners == (Side.RED,) and "spearman" not in v.state.miniatures
    v.click((8, 15.5), "Remove")
    assert v.state.layout.terrain == (wall, marsh)


def test_a_position_is_built_by_keyboard_alone(v):
    v.press("tab", "left", "left", "shift+up", "enter", "e")
    assert (v["scout"].at, v["scout"].heading) == ((20, 17.9), 285)
    v.press("right", "escape", "tab", "delete")
    assert v["scout"].at == (20, 17.9) and "spearman" not in v.state.miniatures
    v.press("2", "down", "enter", "up", "enter")
    assert v["shooter"].profile.ranged
    v.driver.tab_to("Mode", "f6")
    v.press("right", "escape")
    assert v["shooter"].mode is Mode.DEFENSIVE
    v.press("5", "enter", "right", "right", "enter", "down", "down", "enter", "enter")
    (before,) = v.state.layout.terrain
    v.press("down", "enter")
    assert v.state.layout.terrain[0].polygon == tuple((x, y + 0.5) for x, y in before.polygon)
    v.press("6", "enter", "ctrl+z", "ctrl+y")
    assert v.state.owners == (None,)


def test_a_right_click_turns_a_miniature_to_face_it(v):
    v.click((11, 22), button=pygame.BUTTON_RIGHT)
    assert v["raider"].heading == pytest.approx(180, abs=1)


def test_ff_replaces_memories_and_fells(v):
    v.click("Map and rules", "Fight or Flight", "On the table", "Next F/F")
    memory = v["raider"].profile.memories[0]
    v.click(*["Next Aimline 1"] * (memory.aimline - 1))
    assert v["raider"].ff[0].memory == f"{memory.name} 1"
    v.click(*["Next F/F"] * (v["raider"].profile.vitality - 1))
    assert v["raider"].status is Status.INCAPACITATED and v.driver.overflowing() == []
    assert not v.driver.find("Play").enabled


def test_the_game_is_set_in_the_other_tab(v):
    v.click("Map and rules", "Avoid Encounter")
    v.driver.wheel("Game settings", -3)
    v.driver.click(next(r.box.centre for r in v.driver.ui.regions if r.label == "Blue"))
    v.driver.wheel("Game settings", -99)
    v.click("Next Round", "Next Blue’s Soul dice")
    v.driver.wheel("Game settings", 99)
    state = v.state
    assert (state.modules, state.turn) == ((Module.WITHDRAWAL,), Side.BLUE)
    assert (state.round, state.souls.blue) == (2, 2)
    v.click("Map: Meadow", "Village", "Use it")
    table = position_of(v.state).table
    assert len(v.state.owners) == 5 and not any(map(table.blocked, table.bases.values()))


def test_the_tape_measures(v):
    v.click("Tape measure")
    v.driver.hover(v.spot("spearman"))
    assert v.sees(f"Tape measure: {math.dist((11, 18), (22, 22.5)) - 1:.1f}″")


def test_a_map_is_reloaded_when_it_is_saved_and_outlasts_a_broken_save(v, tmp_path):
    shutil.copytree(ContentKind.MAP.built_in / "tilesets", tmp_path / "tilesets")
    path = tmp_path / "mine.tmx"

    def save(text, second):
        path.write_text(text, encoding="utf-8")
        os.utime(path, (second, second))
        v.driver.step()

    meadow, lane = (
        (ContentKind.MAP.built_in / f"{n}.tmx").read_text("utf-8") for n in ("meadow", "lane")
    )
    save(meadow, 1)
    v.driver.drop(path)
    v.click("Difficult")
    v.drag((14, 20), (16, 22))
    (own,) = v.state.layout.terrain
    save(lane, 2)
    good = v.state
    assert len(good.layout.terrain) > 1 and own in good.layout.terrain
    save(lane[:500], 3)
    assert v.sees("mine.tmx") and v.sees("last good save") and v.state == good
    save(meadow, 4)
    assert v.state.layout.terrain == (own,) and not v.sees("last good save")


def test_the_problems_of_a_broken_save_go_when_undo_takes_its_map_away(v, tmp_path):
    shutil.copytree(ContentKind.MAP.built_in / "tilesets", tmp_path / "tilesets")
    for name in ("meadow.tmx", "lane.tmx"):
        v.driver.drop(shutil.copy(ContentKind.MAP.built_in / name, tmp_path))
        v.driver.step()
    (tmp_path / "lane.tmx").write_text("<map", encoding="utf-8")
    v.driver.step()
    assert v.sees("last good save")
    v.driver.press("ctrl+z")
    assert v.sandbox.draft.map.path.name == "meadow.tmx" and not v.sees("last good save")


@pytest.mark.parametrize("aid", ["m", "v"])
def test_an_aid_outlasts_the_miniature_that_the_keys_had_put_it_on(v, aid):
    v.click("Miniature", (15, 12), "raider")
    v.press(aid, "shift+tab", "ctrl+z")
    assert v.on == "EditorScreen" and len(v.state.miniatures) == 3
