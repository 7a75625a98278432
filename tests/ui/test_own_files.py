"""The game with a player's own files in its data folder: sound, broken and extreme."""

import pytest

from game.content.finder import ContentKind
from game.play.folders import Folder
from game.play.settings import Settings
from game.ui.navigation import ToMatch
from game.ui.screens.result.screen import ResultScreen
from game.ui.screens.title import ENTRIES, TitleScreen
from game.ui.window import SMALLEST
from tests.recording.games import any_answer
from tests.ui.driver import Driver
from tests.ui.own_files import (
    BREAKAGES,
    LONG,
    NAME,
    map_text,
    scenario_text,
    warband_text,
    write,
    write_broken,
    write_sound,
)

HUGE = 'wounds = 99\naggressive = "30/2+"\ndefensive = "30/2+"\nrange = 100\nmove = 100'
EXTREMES = {
    "profiles": (map_text(LONG), warband_text(LONG, 1, 12, HUGE, "Long text. " * 180), 2),
    "smallest": (map_text("T", 6, 6, points=0), warband_text("T", 1, 0, "move = 0"), 20),
    "largest": (map_text("H", 240, 240, points=50), warband_text("H", 100, 0), 1),
}


@pytest.fixture
def driver():
    with Driver(SMALLEST) as driver:
        yield driver


def to_the_title(driver):
    driver.app.reset(TitleScreen(driver.app))
    driver.post()


def play_until(driver, done):
    """Play on unseen, and then show the table again."""
    match = driver.screen.match
    path = match.path
    to_the_title(driver)
    match = match.resume(path)
    while match.decision is not None and not done(match):
        match.answer(match.decision.side, any_answer(match))
    driver.app.go(ToMatch(match))
    driver.post()


def shows_the_name_as_typed(driver):
    return driver.sees(NAME) and not any(map(driver.sees, ("ZOË", "zoë", "&lt;")))


@pytest.mark.parametrize("breakage", BREAKAGES)
def test_broken_files_keep_no_screen_from_opening(home, breakage):
    files = write_broken(home, breakage)
    with Driver(SMALLEST) as driver:
        to_the_title(driver)
        assert "Continue" not in driver.labels()
        for entry in ENTRIES[:-1]:
            driver.click(entry.label)
            driver.step(1)
            assert not isinstance(driver.screen, TitleScreen)
            if "New campaign" in driver.labels():
                driver.click("New campaign")
            to_the_title(driver)
        for path in files:
            driver.drop(path)
            assert driver.sees(path.name)
            to_the_title(driver)


def test_a_game_can_be_played_though_every_folder_is_a_file(home, driver):
    for name in {*Folder, *(kind.folder for kind in ContentKind)}:
        (home / name).touch()
    for entry in reversed(ENTRIES[:-1]):
        to_the_title(driver)
        driver.click(entry.label)
    driver.click("Start the game")
    driver.step()
    assert driver.sees("cannot be saved")


def test_own_files_are_in_the_menus(home, driver):
    write_sound(home)
    to_the_title(driver)
    driver.click("Learn")
    assert NAME in [listing.title for listing in driver.screen.syllabus.listings]
    to_the_title(driver)
    driver.click("Campaign")
    assert "own" in driver.screen.campaigns.names
    to_the_title(driver)
    driver.click("New game")
    screen = driver.screen
    assert all(
        "own" in x for x in (screen.scenarios.names, screen.maps, screen.sides.warbands.names)
    )


@pytest.mark.parametrize("kind", ContentKind)
def test_own_files_open_by_dropping(home, driver, kind):
    to_the_title(driver)
    driver.drop(write_sound(home)[kind])
    assert not driver.screen.overlay and driver.sees(NAME)


def test_a_name_is_shown_as_typed_and_steers_no_path(home, driver):
    driver.app.change_settings(Settings(red_name=NAME, blue_name=NAME))
    to_the_title(driver)
    driver.drop(write_sound(home)[ContentKind.SCENARIO])
    driver.click("Start the game")
    play_until(driver, lambda match: type(match.decision).__name__ == "AnswerAttack")
    assert shows_the_name_as_typed(driver)
    driver.screen.match_view.give(driver.screen.match.decision.offers[0])
    driver.settle(5)
    assert shows_the_name_as_typed(driver)
    play_until(driver, lambda match: False)
    driver.settle(5)
    assert isinstance(driver.screen, ResultScreen) and shows_the_name_as_typed(driver)
    driver.press("w", "n")
    driver.type(NAME)
    driver.press("enter")
    assert shows_the_name_as_typed(driver)
    driver.press("e")
    for label in ("Report", "Save as…", "Save"):
        driver.click(label)
    driver.settle(5)
    (recording,), (report,) = Folder.RECORDINGS.path.iterdir(), Folder.EXPORTS.path.iterdir()
    assert recording.name.endswith("-b-Zoë-b-x.jsonl") and report.name == "b-Zoë-b-x.md"
    assert "<b>" not in report.read_text("utf-8").replace("\\<", "")


@pytest.mark.parametrize("extreme", EXTREMES)
def test_legal_extremes_play_and_draw(home, driver, extreme):
    files, (table, warband, rounds) = write_sound(home), EXTREMES[extreme]
    write(files[ContentKind.MAP], table)
    write(files[ContentKind.WARBAND], warband)
    write(files[ContentKind.SCENARIO], scenario_text(LONG, rounds=rounds))
    to_the_title(driver)
    driver.drop(files[ContentKind.SCENARIO])
    driver.click("Start the game")
    play_until(driver, lambda match: type(match.decision).__name__ == "ChooseAction")
    driver.press("tab")
    driver.settle(5)
    if "Choices scroll bar" in driver.labels():  # Twelve skills are more than the column holds.
        driver.wheel("Choices", -50)
    driver.click("End activation")
    play_until(driver, lambda match: False)
    driver.settle(5)
    assert isinstance(driver.screen, ResultScreen)
