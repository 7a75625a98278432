"""The window asks the mission: its actions, questions, tokens, markers, score and words."""

import pytest

from game.rules.events.rounds import Scored
from game.rules.sides import Side
from game.rules.state import OffTable
from game.ui.board.action import OngoingAction
from game.ui.board.animations import animation_of
from tests.rules.missions.heist import GEM, installed
from tests.rules.scripted import red, situation

HEIST = """
mission = "heist"
dice = [6]
tokens = [{ id = "green-gem", at = [33, 19.5] }]
[miniatures]
thief = { side = "red", at = [33, 18] }
bully = { side = "red", at = [20, 18] }
late = { side = "red", off_table = "reserve" }
guard = { side = "blue", at = [24, 18] }
fled = { side = "blue", off_table = "gone" }
"""


@pytest.fixture(autouse=True)
def heist():
    with installed():
        yield


def test_a_missions_actions_are_buttons(play):
    player = play(HEIST)
    assert player.sees("Red leaves here")
    player.click("thief")
    player.choose("Pick up")
    assert player.match.state.token(GEM).bearer == "thief"
    player.choose("Leave")
    assert player["thief"].off_table is OffTable.GONE and player.match.state.score.red == 3
    player.press("t", "v", "m", "tab")
    assert not player.driver.overflowing()


def test_a_missions_question_is_a_row_of_cards(play):
    player = play(HEIST)
    player.click("bully")
    player.click("guard")
    assert player.sees("Gloat?") and player.sees("Decline")
    player.choose("Gloat")
    assert player.match.state.score.red == 1


def test_the_help_gives_the_missions_own_aim(play):
    player = play(HEIST)
    player.press("f1")
    assert player.sees("Heist") and not player.sees("Control")


def test_the_top_bar_shows_what_a_side_would_score_now(play):
    keys = 'control_points = [[9, 9], [27, 9]]\nowners = ["blue", "blue"]\n[miniatures]\n'
    player = play(keys + 'a = { side = "red", at = [5, 18] }\nb = { side = "blue", at = [25, 18] }')
    assert player.sees("+2")


def test_points_rise_from_where_they_were_earned():
    points = {"control_points": [[9, 9], [27, 9]], "owners": ["red", "blue"]}
    state = situation(a=red(5), **points).state

    def words(scored):
        return [(e.at, e.text) for e in animation_of(scored, state, OngoingAction()).effects]

    assert words(Scored("control.score", Side.RED, 1, 1)) == [((9, 9), "+1")]
    assert words(Scored("control.score", Side.RED, 3, 3, "a")) == [((5, 18), "+3")]
