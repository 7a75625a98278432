"""With no time to spare in a frame, every preview is a slow one."""

import math

from game.rules.answers import Move
from game.ui.board.marks import Area
from game.ui.kit.notices import WORKING
from game.ui.prompts.options import ODDS_TO_COME

TABLE = """
[miniatures]
raider = { side = "red", at = [5, 18], wounds = 9 }
reserve = { side = "red", at = [2, 30] }
scout = { side = "blue", at = [11, 18], wounds = 9 }
"""


def impatient(play):
    player = play(TABLE)
    player.driver.app.patience = 0
    return player, player.driver


def finish_previews(driver):
    while driver.app.previews:
        while driver.app.do_preview():
            pass
        driver.step()


def test_a_slow_reach_is_announced_and_then_drawn(play):
    player, driver = impatient(play)
    driver.click(player.spot("raider"))
    assert driver.app.previews
    assert not driver.sees(WORKING)
    driver.step(0.3)
    assert driver.sees(WORKING)
    finish_previews(driver)
    assert any(area.shape.area > 50 for area in player.marks(Area))
    assert not driver.sees(WORKING)


def test_a_move_need_not_wait_for_its_reach(play):
    player, driver = impatient(play)
    driver.click(player.spot("raider"))
    assert driver.app.previews
    driver.click(player.spot((5, 14)))
    assert any(isinstance(each.answer, Move) for each in player.match.recording.plays)


def test_cards_are_offered_before_their_slow_odds(play):
    player = play(TABLE)
    driver = player.driver
    player.click("raider")
    driver.click(player.spot("scout"))
    driver.app.patience = 0
    player.match_view.view.skip()
    for _ in range(3):
        driver.step(0.3)
    assert driver.sees(ODDS_TO_COME) and "Flee" in driver.labels()
    finish_previews(driver)
    assert not driver.sees(ODDS_TO_COME) and driver.sees("%")


def test_tab_does_not_hold_up_the_frame_and_enter_still_means_its_stop(play):
    ends = []
    for patience in (math.inf, 0):
        player = play(TABLE)
        player.click("reserve")
        player.driver.app.patience = patience
        player.driver.post(*player.driver.stroke("tab"))
        assert bool(player.driver.app.previews) == (patience == 0)
        player.driver.post(*player.driver.stroke("enter"))
        ends.append(player.match.state["reserve"].at)
    assert ends[0] == ends[1] != (2, 30)
