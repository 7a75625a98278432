"""An exception in a frame loses nothing, and says where the work is."""

from functools import partial

import pygame
import pytest

from game.play.campaign import Campaign
from game.play.folders import Folder
from game.play.headers import content_finder, usual_path
from game.play.match import Match
from game.play.sandbox import read_draft
from game.ui.app import Screen
from game.ui.navigation import ToMatch
from game.ui.screens.campaign.camp import resume_campaign
from game.ui.screens.faults import FaultDialog, recover
from game.ui.screens.title import TitleScreen
from tests.play import campaigns
from tests.recording import games


def fail(*arguments):
    raise KeyError("made up")


@pytest.fixture
def break_down(driver):
    """Opens the title. Calling it breaks the top screen, and gives what the next frame shows."""
    said = []
    driver.open(TitleScreen(driver.app))
    driver.app.on_fault = partial(recover, driver.app, say=said.append)

    def run():
        shown = []

        def look_and_quit(timeout):
            shown.extend([type(driver.screen), "\n".join(driver.texts())])
            return pygame.Event(pygame.QUIT)

        driver.screen.draw = fail
        driver.app.toast("A frame is due.")
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(pygame.event, "wait", look_and_quit)
            driver.app.run()
        assert shown[0] is FaultDialog and "Continue" in [e.label for e in title.entries]
        (report,) = Folder.FAULTS.path.iterdir()
        assert "KeyError: 'made up'" in report.read_text()
        assert str(report) in shown[1] and str(report) in said[0] and "Traceback" not in said[0]
        return shown[1]

    title = driver.screen
    return run


@pytest.mark.parametrize("was_saved", [True, False])
def test_a_game_is_kept(driver, break_down, was_saved):
    match = games.play(games.begin(), 9)
    if was_saved:
        match.save_as(usual_path(match.header))
    driver.app.go(ToMatch(match))
    words = break_down()
    (path,) = Folder.RECORDINGS.path.iterdir()
    assert f"is saved, up to its last choice, in {path}" in words
    again = Match.resume(path)
    assert again.path == path and games.asked(again.decision) == games.asked(match.decision)
    again.close()


def test_a_campaign_is_kept(driver, break_down, tmp_path):
    campaign = campaigns.begin(campaigns.write_road(tmp_path))
    state = campaign.enter().state
    campaign.close()
    resume_campaign(driver.app, campaign.path)
    assert f"Your campaign is saved in {campaign.path}" in break_down()
    again = Campaign.resume(campaign.path)
    assert again.state == state and not again.notices
    again.close()


def test_the_sandbox_is_kept_even_if_a_screen_above_it_cannot_close(driver, break_down):
    games.begin(Folder.RECORDINGS.path / "other.jsonl").close()
    driver.click("Sandbox")
    driver.press("delete")
    state = driver.screen.sandbox.state
    driver.show(lambda ui: None).closed = fail
    words = break_down()
    (path,) = Folder.SITUATIONS.path.iterdir()
    assert f"Your situation is saved in {path}" in words
    assert read_draft(path, content_finder())[0].state.miniatures == state.miniatures


def test_if_not_even_the_first_screen_can_be_drawn_the_game_ends(driver):
    said, screen = [], Screen(driver.app)
    screen.draw = fail
    driver.app.on_fault = partial(recover, driver.app, say=said.append)
    with pytest.raises(SystemExit, match="1"):
        driver.app.run(screen)
    assert "Something went wrong" in said[-1]


def test_a_saved_game_that_breaks_the_title_does_so_only_once(driver, monkeypatch):
    games.begin(Folder.RECORDINGS.path / "game.jsonl").close()
    monkeypatch.setattr("game.ui.screens.opening.can_continue", fail)
    driver.open(TitleScreen(driver.app))
    with pytest.raises(KeyError) as fault:
        driver.app.do_idle_task()
    recover(driver.app, fault.value, print)
    driver.post()
    driver.click("OK")
    assert "Continue" not in driver.labels()
