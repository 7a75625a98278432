import pygame

from game.play.folders import Folder
from game.play.sandbox.match import faces_rolled
from game.rules.state import Mode
from game.ui.screens.match import MatchScreen
from game.ui.screens.replay.screen import ReplayScreen
from tests.ui.prompts.match_driver import scenario_match, situation_match

PAIR = '[miniatures]\na = { side = "red", at = [5, 5] }\nb = { side = "blue", at = [9, 5] }'


def rolled(v):
    return faces_rolled(v.driver.screen.sandbox_match.recording.plays)


def close_the_window(v):
    v.driver.post(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))


def test_dice_are_listed_typed_or_seeded_and_a_rewind_goes_past_them(v):
    v.click("List a 2", "Play", "scout")
    assert rolled(v) == (2,)
    v.click("Rewind", "Clear the dice", "Ask me", "scout")
    assert rolled(v) == () and v.sees("enter your")
    v.press("5", "enter")
    assert rolled(v) == (5,)
    v.press("ctrl+z", "l")
    v.driver.type("6, 1 x")
    v.press("enter")
    assert v.sees('"x" is not a face')
    v.driver.type("6, 1")
    v.press("enter")
    assert rolled(v) == (6,)
    v.click("Random", "Flee")
    assert rolled(v)[:2] == (6, 1) and len(rolled(v)) == 3
    assert v.driver.overflowing() == []


def test_the_rewind_key_does_nothing_while_there_is_nothing_to_rewind(v):
    v.click("Play")
    prompt = v.driver.screen.match_view.prompt
    v.press("ctrl+z")
    assert v.driver.screen.match_view.prompt is prompt


def test_what_was_played_is_saved_opened_and_run_alike(v, home, command):
    v.click("List a 1", "List a 6", "List a 6", "Play", "scout", "Flee", (27, 15))
    played, path = v.state, Folder.SITUATIONS.path / "situation.toml"
    assert played["scout"].at != (21, 18)
    v.press("ctrl+s", "enter")
    assert "scout flee" in path.read_text() and command("run", path)[0] == 0
    v.click("Edit the start", "Leave")
    assert v.on == "TitleScreen"
    v.driver.drop(path)
    assert v.on == "SandboxMatchScreen" and v.state == played
    v.press("escape", "escape", "escape")
    assert v.on == "TitleScreen"
    assert [each for each in home.rglob("*") if each.is_file()] == [path]


def test_editing_goes_on_from_the_start_or_from_here(v):
    v.click("Play", "scout")
    advanced = v["raider"].at
    v.click("Edit the start")
    assert v["raider"].at == (11, 18)
    v.click("Resume", "Edit from here")
    assert v.on == "EditorScreen" and v["raider"].at == advanced != (11, 18)
    v.click("Undo", "Resume")
    assert v["raider"].at == advanced
    v.click("Start again")
    assert v["raider"].at == (11, 18)


def test_a_file_is_never_replaced_without_asking(v, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("mine")
    v.click("Defensive", "Save")
    v.name_file(path)
    v.press("enter")
    assert path.read_text() == "mine"
    v.click("Save", "Replace", "Aggressive", "Open")
    v.name_file(path)
    assert v.sees("unsaved changes")
    v.click("Discard")
    assert v["raider"].mode is Mode.DEFENSIVE


def test_unsaved_work_is_asked_about_on_leaving_and_on_closing_the_window(v):
    v.click("Play", "scout")
    close_the_window(v)
    v.click("Cancel", "Edit the start", "Leave", "Cancel")
    assert v.on == "EditorScreen"
    close_the_window(v)
    v.click("Save")
    v.press("enter")
    assert v.driver.app.screens == []
    assert [path.name for path in Folder.SITUATIONS.path.iterdir()] == ["situation.toml"]


def test_a_save_that_fails_keeps_the_sandbox_open(v, home):
    (home / "situations").write_text("not a folder")
    v.click("Defensive", "Leave", "Save")
    v.press("enter")
    assert v.on != "TitleScreen" and v.sandbox.unsaved


def test_work_is_kept_when_there_is_no_chance_to_ask(v):
    v.click("Defensive")
    v.driver.app.quit()
    assert 'mode = "defensive"' in (Folder.SITUATIONS.path / "unsaved.toml").read_text()


def test_a_bad_file_is_explained_and_costs_nothing(v, tmp_path):
    (tmp_path / "bad.toml").write_text('[miniatures]\na = { side = "red" }')
    v.click("Defensive")
    v.driver.drop(tmp_path / "bad.toml")
    assert v.sees('needs the key "at"')
    v.press("enter")
    assert v["raider"].mode is Mode.DEFENSIVE


def test_a_game_and_its_replay_are_sent_to_the_sandbox(v, tmp_path):
    match = situation_match(tmp_path, PAIR)
    v.driver.open(MatchScreen(v.driver.app, match))
    v.click("Menu", "Send to sandbox")
    assert v.state == match.header.start
    v.click("Leave")
    assert v.on == "MatchScreen"
    v.driver.open(ReplayScreen(v.driver.app, match.recording, None))
    v.click("Send to sandbox")
    assert v.state == match.header.start


def test_a_game_is_not_sent_before_it_is_deployed(v, tmp_path):
    match = scenario_match(tmp_path)
    v.driver.open(MatchScreen(v.driver.app, match))
    v.click("Menu")
    assert "Send to sandbox" not in v.driver.labels()
    v.driver.open(ReplayScreen(v.driver.app, match.recording, None))
    assert not v.driver.find("Send to sandbox").enabled
