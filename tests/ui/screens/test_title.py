import os

import pytest

from game.play.folders import Folder
from game.play.settings import Settings, SettingsFile
from game.ui.navigation import ToRecordings
from game.ui.screens import title
from game.ui.screens.title import MenuEntry, TitleScreen
from tests.play import campaigns
from tests.recording import games


@pytest.fixture
def settings_screen(driver):
    driver.open(TitleScreen(driver.app))
    driver.click("Settings")


def test_only_quit_quits(driver):
    driver.open(TitleScreen(driver.app))
    driver.press("escape")
    assert driver.app.screens
    driver.click("Quit")
    assert not driver.app.screens


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (1024, 768)])
def test_all_entries_and_the_settings_fit_at_the_largest_scale(driver, monkeypatch, size):
    spare = [MenuEntry("Recordings", "replay", "Watch a game", ToRecordings())] * (
        9 - len(title.ENTRIES)
    )
    monkeypatch.setattr(title, "ENTRIES", spare + title.ENTRIES)
    driver.app.change_settings(Settings(interface_scale=1.25))
    driver.open(TitleScreen(driver.app))
    driver.resize(*size)
    assert not driver.overflowing()
    driver.click("Settings")
    assert not driver.overflowing()


def test_settings_apply_at_once_and_persist(driver, settings_screen):
    driver.tab_to("Volume")
    driver.press("left")
    driver.click("Fast")
    driver.click("110%")
    driver.click("Blue’s name")
    driver.type("Zoë")
    chosen = Settings(volume=0.65, animation_speed=2, interface_scale=1.1, blue_name="Zoë")
    assert SettingsFile().load() == (chosen, None)
    assert (driver.ui.scale, driver.app.speaker.volume) == (1.1, 0.65)
    driver.click("Restore defaults")
    assert driver.app.settings == Settings(blue_name="Zoë")


def test_settings_that_cannot_be_saved_still_apply(driver, settings_screen, home):
    home.rmdir()
    home.touch()
    driver.click("Fast")
    assert driver.app.settings.animation_speed == 2
    assert driver.sees("cannot be saved")


@pytest.mark.parametrize(
    ("old", "new"), [('"format":', '"format":9'), ('"miniatures":', '"miniaturez":')]
)
def test_continue_passes_over_what_cannot_be_opened(driver, tmp_path, old, new):
    good, bad = (Folder.RECORDINGS.path / f"{name}.jsonl" for name in ("good", "bad"))
    campaign = campaigns.begin(campaigns.write_road(tmp_path))
    for game in (games.begin(good), games.begin(bad), campaign):
        game.close()
    for path in (bad, campaign.path):
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    os.utime(good, (1, 1))
    driver.open(TitleScreen(driver.app))
    while driver.app.do_idle_task():
        driver.post()
    driver.click("Continue")
    assert driver.screen.match.path == good


def test_an_entry_shows_a_sign_of_life_before_its_screen_loads(driver):
    seen = []
    driver.app.router = lambda app, request: seen.append(driver.sees("One moment…"))
    driver.open(TitleScreen(driver.app))
    driver.click("New game")
    driver.press("enter")
    assert seen and all(seen) and not driver.sees("One moment…")
