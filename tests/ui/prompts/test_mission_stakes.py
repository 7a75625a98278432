"""The window says what a mission has at stake."""

import pytest

from tests.ui.prompts.match_driver import MatchDriver, situation_match

CHARGE = """
mission = "{mission}"
round = 3
dice = [4]
miniatures.a = {{ side = "red", at = [10, 18] }}
miniatures.b = {{ side = "blue", at = [20, 18] }}
"""
TRACK = """
mission = "domination"
score = { red = 5, blue = 2 }
control_points = [[9, 9], [18, 9], [27, 9]]
owners = ["blue", "blue", "blue"]
miniatures.a = { side = "red", at = [10, 18] }
miniatures.b = { side = "blue", at = [20, 18] }
"""


@pytest.mark.parametrize(("mission", "at_stake"), [("run-down", True), ("hold", False)])
def test_a_charge_and_its_answers_name_the_points(driver, tmp_path, mission, at_stake):
    player = MatchDriver(driver, situation_match(tmp_path, CHARGE.format(mission=mission)))
    player.click("a")
    player.hover("b")
    assert driver.sees("Red scores 2 points") == at_stake
    player.click("b")
    assert player.asked == "FleeOrHold"
    assert driver.sees("Red scores 2 points.") == driver.sees("Red scores 2 points: ") == at_stake


def test_a_charge_on_the_bearer_and_its_answers_say_that_the_relic_may_be_lost(driver, tmp_path):
    text = CHARGE.format(mission="relic") + 'tokens = [{ id = "relic", bearer = "b" }]'
    player = MatchDriver(driver, situation_match(tmp_path, text))
    player.click("a")
    player.hover("b")
    assert driver.sees("B may lose the relic to A.")  # The next die is fixed.
    player.click("b")
    assert sum("B loses the relic to A: " in text for text in driver.texts()) == 3


def test_the_track_says_what_the_round_would_change(driver, tmp_path):
    MatchDriver(driver, situation_match(tmp_path, TRACK))
    assert driver.sees("-3") and driver.sees("+3")
    driver.hover(driver.find("The track").box.centre)
    driver.step(2)
    assert driver.sees("it would be 2 to 5")
