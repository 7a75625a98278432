"""What pointing at a spot shows."""

import pygame
import pytest
import shapely

from game.rules.core.shooting import in_cover
from game.ui.board.marks import Area, Callout, Label

FIELD = """
dice = {dice}
[miniatures]
archer = {{ side = "red", at = [4, 18], range = 12 }}
brute = {{ side = "blue", at = [24.5, 18] }}
sniper = {{ side = "blue", at = [10, 34], range = 15 }}
tired = {{ side = "blue", at = [10, 8], mode = "defensive" }}
"""
UNDER_FIRE = """
dice = [3, 3]
[miniatures]
archer = { side = "red", at = [8, 18], range = 16 }
scout = { side = "blue", at = [18, 18] }
shield = { side = "blue", at = [21, 21] }
"""


def resting(player, spot):
    player.hover(spot)
    player.rest()
    return {mark.text for mark in player.marks(Callout)}


def test_a_move_tells_its_targets_and_who_could_get_at_it(play):
    player = play(FIELD.format(dice=[]))
    player.click("archer")
    player.hover((10, 18))
    assert not player.sees("Could shoot"), "the work waits for the cursor to rest"
    # 13.5″ lie between the bases, so a Move of 10″ needs a 4.
    assert {"Charges on 4+", "Could shoot", "Target"} <= resting(player, (10, 18))
    assert player.sees("Could shoot Tired (hurts ")
    assert player.sees("Could be charged by Brute (on 4+, 50%)")
    assert player.sees("Could be shot by Sniper")
    assert player.sees("in reach next round: Tired")
    assert "Could move and shoot" in resting(player, (4, 14))
    resting(player, (1, 9))
    assert player.sees("No ready enemy is placed to charge or shoot")


def test_fixed_dice_leave_the_rolls_but_no_odds(play):
    player = play(FIELD.format(dice=[1, 1]))
    player.click("archer")
    resting(player, (10, 18))
    assert player.sees("Brute (on 4+)") and not player.sees("%")


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_flight_under_fire_marks_cover_and_ends_in_it(play, by_keys):
    player = play(UNDER_FIRE)
    player.click("archer")
    player.click("scout")
    player.driver.hover("Flee under fire")
    player.rest()
    assert "COVER" in [label.text for label in player.marks(Label)]
    player.choose("Flee under fire")
    [band] = [area.shape for area in player.marks(Area) if area.look == "safe"]
    behind, in_front = (22.2, 21.3), (19.9, 20.7)
    assert band.contains(shapely.Point(behind)) and not band.contains(shapely.Point(in_front))
    if by_keys:
        player.press("tab")
    else:
        player.hover(behind)
    assert any("in cover" in mark.text for mark in player.marks(Callout))
    if not by_keys:
        player.click(behind)
        assert in_cover(player.match.position, "scout", "archer")


def fleeing_under_fire(play):
    player = play(UNDER_FIRE)
    player.click("archer")
    player.click("scout")
    player.choose("Flee under fire")
    return player


def test_the_shooter_that_is_fled_from_is_no_threat_until_next_round(play):
    player = fleeing_under_fire(play)
    assert "Could shoot" not in resting(player, (18, 15))
    assert player.sees("in reach next round: Archer") and not player.sees("Could be shot by")


def test_a_waypoint_leaves_marked_only_the_cover_that_is_still_in_reach(play):
    player = fleeing_under_fire(play)
    player.click((18, 14), button=pygame.BUTTON_RIGHT)
    assert not [area for area in player.marks(Area) if area.look == "safe"]
    player.press("escape")
    assert [area for area in player.marks(Area) if area.look == "safe"]
