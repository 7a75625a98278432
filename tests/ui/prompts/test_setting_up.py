"""Deployment and typed dice, played through the screen."""

import pytest

from game.rules.dice import Dice
from game.rules.events.rounds import Rolled
from game.ui.board.marks import Ghost
from tests.ui.prompts.match_driver import MatchDriver, scenario_match, situation_match


@pytest.fixture
def deploying(small_driver, tmp_path):
    player = MatchDriver(small_driver, scenario_match(tmp_path))
    player.choose("Go first")
    return player


def first_ghost(player):
    return player.marks(Ghost)[0]


def test_one_click_deploys_the_line_that_is_shown(deploying):
    shown = {ghost.who: ghost.at for ghost in deploying.marks(Ghost)}
    deploying.choose("Deploy")
    assert len(shown) == 3 and {who: deploying[who].at for who in shown} == shown


def test_a_click_on_the_other_zone_picks_it(deploying):
    corners = deploying.match.state.layout.zones[1]
    deploying.click(tuple(sum(axis) / len(corners) for axis in zip(*corners, strict=True)))
    deploying.choose("Deploy")
    assert deploying.match.state.zones_taken == (1,)


@pytest.mark.parametrize("how", ["drag", "two clicks", "keys"])
def test_a_miniature_is_moved_before_deploying(deploying, how):
    ghost = first_ghost(deploying)
    to = ghost.at[0] - 1, ghost.at[1]
    if how == "drag":
        deploying.driver.drag(deploying.spot(ghost.at), deploying.spot(to))
    elif how == "two clicks":
        deploying.click(ghost.at)
        deploying.click(to)
    else:
        deploying.press("tab", "enter", "left", "left", "enter")
    deploying.press("d")
    assert deploying[ghost.who].at == pytest.approx(to, abs=0.02)


def test_a_miniature_dropped_outside_its_zone_goes_back(deploying):
    ghost = first_ghost(deploying)
    outside = ghost.at[0] + 3, 12
    deploying.driver.drag(deploying.spot(ghost.at), deploying.spot(outside))
    assert deploying.sees("deploys wholly inside its zone")
    assert first_ghost(deploying) == ghost


def test_real_dice_are_typed_or_clicked(small_driver, tmp_path):
    match = situation_match(
        tmp_path,
        """[miniatures]
        raider = { side = "red", at = [5, 18] }
        scout = { side = "blue", at = [16, 18] }""",
    )
    match.use_dice(Dice(None))
    player = MatchDriver(small_driver, match)
    player.click("scout")
    player.press("7")
    assert player.sees("A D6 cannot show 7.")
    player.press("enter", "2", "backspace", "4", "enter", "f")
    for label in ("3", "3", "Accept"):
        player.choose(label)
    assert [roll.faces for roll in player.happened(Rolled)] == [(4,), (3, 3)]
