"""The review in the replay viewer."""

import re
from concurrent.futures import Future

import pytest

from game.play.bot_process import BotProcess
from game.rules.sides import Side
from game.ui.board.marks import Callout, Ghost
from game.ui.screens.match import MatchScreen
from game.ui.screens.replay.account import account_words
from game.ui.screens.title import TitleScreen
from tests.analysis.review.test_review import blunder, stored
from tests.recording.games import saved
from tests.rules.scripted import blue, play, red
from tests.ui.driver import Driver


@pytest.fixture
def driver(monkeypatch):
    def at_once(process, job):
        future = Future()
        future.set_result(job())
        return future

    monkeypatch.setattr(BotProcess, "ask", at_once)
    with Driver((1280, 720)) as driver:
        driver.open(TitleScreen(driver.app))
        yield driver


def test_a_mistake_is_drawn_beside_the_better_choice_and_can_be_tried_again(driver, tmp_path):
    driver.drop(saved(blunder([6] * 8), tmp_path / "game.jsonl"))
    viewer = driver.screen
    driver.press("end", "3")
    driver.step()
    assert driver.sees("ACCURACY")
    (mistake,) = viewer.analysis.review.mistakes
    driver.click(mistake.title)
    driver.step(0.5)
    driver.step(0.5)
    marks = viewer.mistake_view.marks
    assert [mark.text for mark in marks if isinstance(mark, Callout)] == ["Chosen", "Better"]
    assert Ghost("a", mistake.choice.better[-1].to) in marks
    assert driver.overflowing() == []
    driver.click("Try it again")
    driver.click("Play on")
    assert isinstance(driver.screen, MatchScreen)
    assert driver.screen.match_view.match.decision.allows(mistake.choice.better[0])


def test_the_mistake_of_a_side_s_last_miniature_is_tried_again_by_that_side(driver, tmp_path):
    # Red's activation is forced, so the mistake begins before any choice of Red's.
    keys = {"a": red(10, wounds=9), "b": blue(11, wounds=2), "c": blue(30, 30), "d": blue(33, 30)}
    keys |= {"control_points": [[13, 18]], "owners": ["blue"], "dice": [6] * 8, "round": 4}
    game = play("c done;a attack b;b strike-back", reserves=False, turn="blue", **keys)
    driver.drop(saved(game.run.recording, tmp_path / "game.jsonl"))
    driver.press("end", "3")
    driver.step()
    (mistake,) = driver.screen.analysis.review.mistakes
    driver.click(mistake.title)
    driver.step(0.5)
    driver.step(0.5)
    driver.click("Try it again")
    assert driver.sees("Red decides")
    driver.click("Play on")
    assert driver.screen.match.decision.allows(mistake.choice.better[-1])


@pytest.mark.parametrize("side", Side)
def test_the_figures_that_are_shown_add_up(side):
    for account in stored()[1]:
        move, shares = (run.text for run in account_words(account, side))
        if "<" not in move and ">" not in move:
            before, after = map(int, re.findall(r"\d+", move))
            parts = re.findall(r"[+-]\d+", shares.replace("−", "-"))
            assert before + sum(map(int, parts)) == after
