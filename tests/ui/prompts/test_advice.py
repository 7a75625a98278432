from concurrent.futures import Future

import pytest

from game.analysis.bots.hints import hint
from game.play.bot_process import BotProcess
from game.recording.lines import Seat
from game.rules.core.control_points import holders
from game.rules.sides import Side
from game.ui.board.marks import Ghost
from tests.ui.prompts.match_driver import MatchDriver, scenario_match, situation_match

NEAR_A_POINT = """
control_points = [[18, 18]]
[miniatures]
raider = { side = "red", at = [10, 18] }
scout = { side = "blue", at = [35, 1] }
"""


def test_a_hint_is_shown_with_its_reason_and_can_be_taken(driver, tmp_path):
    player = MatchDriver(driver, situation_match(tmp_path, NEAR_A_POINT))
    assert player.match_view.bot_process.pid is None
    driver.click("Hint")
    while player.screen.advice.thinking:
        player.screen.update(0)
    player.wait()
    assert player.sees("that takes a Control Point") and not driver.overflowing()
    assert any(isinstance(mark, Ghost) for mark in player.screen.advice.marks())
    player.choose("Do it")
    assert holders(player.match.position) == ("red",) and not player.sees("that takes")


@pytest.fixture
def advised(play, monkeypatch):
    """Opens a situation, and has a quick hint on show."""

    def at_once(process, game):
        future = Future()
        future.set_result(hint(game, budget=1))
        return future

    def advised(text):
        player = play(text)
        player.press("i")
        assert player.screen.advice.hint is not None
        return player

    monkeypatch.setattr(BotProcess, "hint", at_once)
    return advised


@pytest.mark.parametrize(("face", "took_over"), [(5, True), (1, False)])
def test_a_hint_is_taken_only_as_far_as_instinct_allows(advised, face, took_over):
    player = advised(f"""
    modules = ["fight-or-flight"]
    control_points = [[16, 18]]
    dice = [{face}]
    [miniatures]
    shaken = {{ side = "red", at = [10, 18], vitality = 3, ff = [5] }}
    other = {{ side = "red", at = [1, 35], move = 1 }}
    guard = {{ side = "blue", at = [35, 1] }}
    """)
    first, then, *_ = player.screen.advice.hint.line
    assert first.who == "shaken"
    player.press("y")
    given = [each.answer for each in player.match.recording.plays]
    assert first in given and (then in given) is not took_over


def test_a_hint_is_taken_once_however_quickly_its_key_is_pressed(advised):
    player = advised(NEAR_A_POINT)
    player.driver.post(*player.driver.stroke("y"), *player.driver.stroke("y"))
    assert holders(player.match.position) == ("red",)


def test_a_bot_thinks_in_another_process_that_ends_with_the_match(driver, tmp_path):
    player = MatchDriver(driver, scenario_match(tmp_path, seats=(Seat(bot="strong"), Seat())))
    bot_process = player.match_view.bot_process
    player.choose("Go first")
    assert all(m.at for m in player.match.state.standing(Side.RED)) and bot_process.pid is not None
    driver.app.quit()
    assert bot_process.pid is None


def test_the_game_goes_on_if_no_process_can_start(driver, tmp_path, monkeypatch):
    def refuse(self):
        raise OSError

    monkeypatch.setattr(BotProcess, "_start", refuse)
    player = MatchDriver(driver, scenario_match(tmp_path, seats=(Seat(bot="strong"), Seat())))
    player.choose("Go first")
    assert player.sees("the Normal bot plays on")
    player.choose("OK")
    assert player.match.decision.side == "blue"
