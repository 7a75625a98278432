import pytest

from game.ui import navigation, router
from game.ui.navigation import ScreenRequest, ToFile, ToLesson, ToReplay, ToSettings, ToTitle
from game.ui.screens.dialogs import Dialog
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.title import TitleScreen


def test_every_request_has_its_screen():
    assert set(ScreenRequest.__subclasses__()) == set(router._open.registry) - {object}


def test_a_screen_opens_above_the_top_one_or_in_its_place(driver):
    driver.app.go(ToTitle())
    driver.app.go(ToSettings())
    assert list(map(type, driver.app.screens)) == [TitleScreen, SettingsScreen]
    driver.app.go(ToTitle(), replace=True)
    assert list(map(type, driver.app.screens)) == [TitleScreen, TitleScreen]


@pytest.mark.parametrize(
    "to",
    [ToFile, ToLesson, ToReplay, navigation.ToCamp, navigation.ToSandbox, navigation.ToUnfinished],
)
def test_a_bad_file_is_told_of_and_closes_nothing(driver, tmp_path, to):
    driver.app.go(ToTitle())
    driver.app.go(to(tmp_path / "missing.jsonl"))
    driver.post()
    assert list(map(type, driver.app.screens)) == [TitleScreen, Dialog]
    assert driver.sees("missing.jsonl")
