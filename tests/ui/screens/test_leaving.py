"""No way out of the game drops an unsaved match without asking."""

from contextlib import closing

import pygame
import pytest

from game.play.campaign import Campaign
from game.play.folders import Folder
from game.play.headers import usual_path
from game.recording.reading import read_recording
from game.ui.navigation import ToMatch
from game.ui.screens.campaign.camp import CampScreen
from game.ui.screens.faults import recover
from game.ui.screens.leaving import LeavingDialog
from game.ui.screens.match import MatchScreen
from game.ui.screens.result.screen import ResultScreen
from game.ui.screens.title import TitleScreen
from tests.play import campaigns
from tests.recording.games import begin, finished, play, saved
from tests.systems import posix_only


def close_the_window(driver):
    driver.post(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))


def leave_by_the_menu(driver):
    driver.click("Menu")
    driver.click("Leave the game")


def close_from_a_dropped_file(driver):
    driver.drop(saved(finished(), Folder.EXPORTS.path / "other.jsonl"))
    close_the_window(driver)


def close_after_a_fault(driver):
    recover(driver.app, KeyError("made up"), print)
    driver.post()
    close_the_window(driver)


def leave_after_a_fault(driver):
    recover(driver.app, KeyError("made up"), print)
    driver.post()
    driver.click("OK")
    driver.click("Leave")


WAYS_OUT = {
    "menu": (False, leave_by_the_menu, TitleScreen),
    "close": (False, close_the_window, None),
    "close from a dropped file": (False, close_from_a_dropped_file, None),
    "close after a fault": (False, close_after_a_fault, None),
    "leave after a fault": (False, leave_after_a_fault, TitleScreen),
    "result, close": (True, close_the_window, None),
    "result, escape": (True, lambda driver: driver.press("escape"), TitleScreen),
    "result, leave": (True, lambda driver: driver.click("Leave the table"), TitleScreen),
    "result, rematch": (True, lambda driver: driver.click("Rematch"), MatchScreen),
    "result, swap": (True, lambda driver: driver.click("Swap sides"), MatchScreen),
}


@pytest.fixture
def driver(driver):
    Folder.RECORDINGS.path.touch()  # So that no game can be saved.
    driver.open(TitleScreen(driver.app))
    return driver


def unsaved_game(driver, over):
    match = play(begin(usual_path(begin().header)), 10_000 if over else 4)
    match.notices.clear()
    driver.app.go(ToMatch(match))
    driver.settle()
    assert isinstance(driver.screen, ResultScreen if over else MatchScreen)
    assert driver.sees("This game is not saved") and not driver.overflowing()
    return match


def save_elsewhere(driver, path):
    driver.click("Save elsewhere")
    driver.drop(path)


def screen_now(driver):
    return type(driver.screen) if driver.app.screens else None


@pytest.mark.parametrize("way", WAYS_OUT)
@pytest.mark.parametrize("saving", [False, True])
def test_each_way_out_asks_and_then_goes_on(driver, tmp_path, way, saving):
    over, leave, leads_to = WAYS_OUT[way]
    match = unsaved_game(driver, over)
    leave(driver)
    assert sum(isinstance(screen, LeavingDialog) for screen in driver.app.screens) == 1
    if saving:
        save_elsewhere(driver, tmp_path / "kept.jsonl")
        assert read_recording(tmp_path / "kept.jsonl").recording.lines == match.recording.lines
    else:
        driver.click("Discard")
    if leads_to is MatchScreen:
        assert driver.app.screens[1].match is not match
    else:
        assert screen_now(driver) is leads_to


def test_cancelling_or_failing_to_save_keeps_the_game(driver, tmp_path, monkeypatch):
    match = unsaved_game(driver, over=False)
    close_the_window(driver)
    driver.press("enter")
    assert driver.screen.match is match

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    close_the_window(driver)
    save_elsewhere(driver, tmp_path / "kept.jsonl")
    assert driver.sees("No space left")
    driver.click("OK")
    assert driver.screen.match is match and match.unsaved


def test_a_game_saved_from_its_result_can_be_watched_and_left(driver, tmp_path):
    unsaved_game(driver, over=True)
    save_elsewhere(driver, tmp_path / "kept.jsonl")
    assert not driver.sees("not saved")
    driver.click("Watch the replay")
    assert driver.screen.path == tmp_path / "kept.jsonl"
    close_the_window(driver)
    assert screen_now(driver) is None


@posix_only
def test_a_game_whose_file_has_just_been_deleted_is_asked_about(driver, tmp_path):
    driver.app.go(ToMatch(play(begin(tmp_path / "game.jsonl"), 4)))
    (tmp_path / "game.jsonl").unlink()
    close_the_window(driver)
    assert isinstance(driver.screen, LeavingDialog)


def test_ctrl_c_in_the_terminal_asks_too(driver, monkeypatch):
    unsaved_game(driver, over=False)
    app, seen = driver.app, []

    def step(*_):
        seen.append(type(app.top))
        if len(seen) == 1:
            raise KeyboardInterrupt
        app.quit()

    monkeypatch.setattr(app, "step", step)
    app.run()
    assert seen == [MatchScreen, LeavingDialog]


@pytest.fixture
def campaign(driver, tmp_path):
    campaign = campaigns.begin(campaigns.write_road(tmp_path))
    driver.open(CampScreen(driver.app, campaign))
    driver.click("Begin the encounter")
    campaign.match.notices.clear()
    return campaign


def test_a_campaign_keeps_its_match_in_camp_and_asks_once_on_closing(driver, campaign, tmp_path):
    match = campaign.match
    driver.app.pop_to(driver.app.screens[2])
    driver.post()
    leave_by_the_menu(driver)
    assert isinstance(driver.screen, CampScreen) and campaign.enter() is match
    close_the_window(driver)
    assert driver.sees("The campaign is not saved")
    save_elsewhere(driver, tmp_path / "kept.json")
    assert screen_now(driver) is None
    with closing(Campaign.resume(tmp_path / "kept.json")) as again:
        assert again.state == match.state


def test_marching_on_asks_about_an_unsaved_encounter(driver, campaign, tmp_path):
    match = campaign.match
    while match.decision is not None:
        match.answer(match.decision.side, campaigns.some_answer(match))
    driver.app.pop_to(driver.app.screens[1])
    driver.post()
    driver.click("March on")
    assert campaign.match is match
    save_elsewhere(driver, tmp_path / "kept.jsonl")
    assert campaign.saved.index == 1 and campaign.recording_of(0) == tmp_path / "kept.jsonl"
