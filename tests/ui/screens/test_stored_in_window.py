"""Games that were stored with the last release, in today's window."""

import shutil
from pathlib import Path

import pytest

from game.ui.navigation import ToCamp, ToReplay, ToUnfinished
from game.ui.screens.match import MatchScreen
from tests.ui.driver import Driver

STORED = Path(__file__).parents[2] / "golden" / "stored-games" / "0.1.0" / "recordings"


@pytest.fixture
def driver(home):
    with Driver((1280, 720)) as driver:
        yield driver


def copy_of(name, folder):
    return Path(shutil.copy(STORED / f"{name}.jsonl", folder))


def test_a_stored_game_is_replayed_with_its_choices(driver, tmp_path):
    driver.app.go(ToReplay(copy_of("both-modules-finished", tmp_path)))
    screen = driver.screen
    choices = screen.timeline.choices
    for choice in choices[:: len(choices) // 3]:
        screen.playback.seek(choice.moment)
        driver.settle()
        # A pass leaves no event, so two choices can share a moment. The first is the one faced.
        faced = next(each for each in choices if each.moment == choice.moment)
        assert screen.sidebar.choice_odds_now.choice == faced
    screen.playback.seek(screen.timeline.end)
    driver.settle()
    assert screen.view.animator.state == screen.recording.state


@pytest.mark.parametrize("name", ["core-charged", "both-modules-charged"])
def test_a_stored_game_goes_on_at_its_charge(driver, tmp_path, name):
    driver.app.go(ToUnfinished(copy_of(name, tmp_path)))
    driver.settle()
    assert driver.sees("saved by an earlier version") and driver.sees("in a new file")
    driver.click("OK")
    driver.settle()
    assert isinstance(driver.screen, MatchScreen)
    assert driver.screen.match_view.prompt.decision is driver.screen.match.decision


def test_a_stored_camp_gives_its_notices_together_and_then_is_clear(driver, home):
    shutil.copytree(STORED.parent, home, dirs_exist_ok=True)
    driver.app.go(ToCamp(next(home.glob("campaigns/*In-camp.json"))))
    driver.post()
    assert driver.sees("rules have changed") and driver.sees("in a new file")
    assert not driver.app.toasts
    driver.click("OK")
    assert driver.sees("Who carries Raider 1?")


def test_a_campaign_that_has_lost_its_recording_says_so_at_the_table(driver, home):
    shutil.copytree(STORED.with_name("campaigns"), home / "campaigns")
    driver.app.go(ToCamp(next(home.glob("campaigns/*In-battle.json"))))
    driver.post()
    assert driver.sees("The encounter starts again")
    driver.click("OK")
    assert isinstance(driver.screen, MatchScreen)
