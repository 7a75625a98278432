import pytest

from game.play import library
from game.play.folders import Folder
from game.rules.sides import Side
from game.rules.state import Ending
from game.ui.screens.match import MatchScreen
from game.ui.screens.replay.screen import ReplayScreen
from game.ui.screens.result.screen import ResultScreen
from game.ui.screens.title import TitleScreen
from tests.recording.games import begin, finished, play, saved
from tests.ui.driver import Driver


@pytest.fixture
def driver():
    with Driver((1280, 720)) as driver:
        driver.open(TitleScreen(driver.app))
        yield driver


def browse(driver):
    driver.click("Recordings")
    driver.settle()


def test_a_row_gives_date_sides_map_and_result_and_opens_the_viewer(driver):
    game = finished()
    saved(game, Folder.RECORDINGS.path / "game.jsonl")
    browse(driver)
    header, score = game.header, game.state.score
    for words in (header.created.date(), header.red.warband, header.map.title):
        assert driver.sees(str(words))
    first, wiped = (
        game.state.outcome.winner or Side.RED,
        game.state.outcome.ending is Ending.WIPE_OUT,
    )
    assert (
        f"{'Wipe-out · ' if wiped else ''}{score[first]} to {score[first.other]}" in driver.texts()
    )
    assert not driver.find("Continue").enabled
    assert driver.overflowing() == []
    driver.press("enter")
    assert driver.screen.recording.plays == game.plays


def test_an_unfinished_game_can_be_continued(driver):
    match = play(begin(Folder.RECORDINGS.path / "game.jsonl"), 9)
    match.close()
    browse(driver)
    assert driver.sees("Unfinished")
    driver.click("Continue")
    assert isinstance(driver.screen, MatchScreen)
    assert driver.screen.match_view.match.state == match.state


def test_deleting_asks_first_and_spares_the_examples(driver):
    path = Folder.RECORDINGS.path / "broken.jsonl"
    path.parent.mkdir()
    path.write_text("not a game")
    browse(driver)
    assert driver.sees("not a recording")
    driver.press("delete", "enter")
    assert path.exists()
    driver.press("backspace")  # a Mac's Delete
    driver.click("Delete")
    driver.settle()
    assert not path.exists()
    assert library.is_example(driver.screen.chosen)
    assert not driver.find("Delete").enabled


def test_of_many_files_only_those_that_show_are_read(driver):
    first = saved(finished(), Folder.RECORDINGS.path / "0.jsonl")
    for number in range(1, 500):
        first.with_stem(str(number)).hardlink_to(first)
    browse(driver)
    assert 5 < len(driver.screen.summaries) < 15


def test_the_result_screen_leads_to_the_replay(driver, tmp_path):
    driver.open(ResultScreen(driver.app, finished(), saved(finished(), tmp_path / "game.jsonl")))
    driver.click("Watch the replay")
    assert isinstance(driver.screen, ReplayScreen)
