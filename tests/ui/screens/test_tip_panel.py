"""Tips on the match screen."""

import pytest

from game.content.tips import tips
from game.play.lessons.progress import ProgressFile
from game.play.settings import SettingsFile
from game.ui.hud.frame import GAP, ROSTERS
from game.ui.kit import Box
from game.ui.navigation import ToSettings
from game.ui.screens.tip_panel import TipPanel
from game.ui.screens.title import TitleScreen
from tests.play.campaigns import begin, write_road
from tests.ui.prompts.match_driver import MatchDriver, scenario_match, situation_match
from tests.ui.screens.test_campaign import camp, play_encounter

CHARGED = """
map = "lane"
dice = [4]
miniatures.raider = { side = "red", at = [8, 18], move = 8 }
miniatures.reserve = { side = "red", at = [4, 10] }
miniatures.scout = { side = "blue", at = [18, 18], range = 12 }
miniatures.guard = { side = "blue", at = [30, 18] }
"""


@pytest.fixture
def player(driver, tmp_path):
    driver.resize(1280, 720)
    return MatchDriver(driver, scenario_match(tmp_path))


def test_tips_come_one_at_a_time_and_not_in_the_next_game(player, driver, tmp_path):
    assert player.sees(tips()["hold"].say)
    player.choose("Next tip")
    assert player.sees(tips()["initiative"].say) and not player.sees(tips()["hold"].say)
    player.choose("Got it")
    assert "Lesson" not in driver.labels()
    MatchDriver(driver, scenario_match(tmp_path))
    assert "Lesson" not in driver.labels()


def test_its_lesson_leads_back_to_the_same_decision(player, driver):
    decision = player.match.decision
    player.choose("Lesson")
    assert driver.screen.lesson.situation.path.stem == "hold"
    driver.screen.table.go_to(len(driver.screen.lesson.steps) - 1)
    driver.settle()
    driver.post()
    driver.click("Back to game")
    assert driver.screen is player.screen and player.match.decision is decision
    player.choose("Go first")
    assert player.asked == "Deployment"


def test_they_are_turned_off_from_the_panel_and_reset_in_the_settings(player, driver):
    player.choose("No tips")
    assert not SettingsFile().load()[0].tips and "Lesson" not in driver.labels()
    ProgressFile().add("moving", tried=True)
    driver.app.go(ToSettings())
    driver.post()
    driver.click("Reset tips")
    player.choose("Done")
    assert player.sees(tips()["hold"].say)
    assert ProgressFile().load()[0].tried == ("moving",)


def test_a_tip_moves_neither_the_choices_nor_the_table(driver, tmp_path):
    driver.resize(1280, 720)
    ProgressFile().add_tip("hold")
    player = MatchDriver(driver, situation_match(tmp_path, CHARGED))
    player.click("raider")
    assert player.sees(tips()["activation"].say)
    player.click("scout")
    assert player.sees(tips()["stand-or-flee"].say) and not driver.overflowing()
    before = [driver.find(label).box for label in ("Flee", "Stand and Shoot", "Table")]
    player.choose("No tips")
    assert [driver.find(label).box for label in ("Flee", "Stand and Shoot", "Table")] == before


def test_a_tip_waits_until_the_mouse_has_left_the_rosters(driver, tmp_path):
    for name in ("hold", "turn"):
        ProgressFile().add_tip(name)
    player = MatchDriver(driver, situation_match(tmp_path, CHARGED))
    row = driver.find("Roster: Raider").box
    player.choose("Roster: Raider")
    assert driver.find("Roster: Raider").box == row and "Lesson" not in driver.labels()
    player.hover((10, 10))
    assert player.sees(tips()["activation"].say)


def test_every_tip_fits_the_narrowest_place(driver, monkeypatch):
    panel, width = TipPanel(driver.app), ROSTERS[0] - 2 * GAP
    driver.show(lambda ui: panel.draw(ui, Box(0, 0, width, panel.height(ui, width))))
    for tip in tips().values():
        monkeypatch.setattr(type(panel.tutor), "tip", tip)
        driver.hover((0, len(tip.say)))
        assert driver.sees(tip.say) and not driver.overflowing()
        assert panel.height(driver.ui, width) < 240


def test_the_camp_has_tips_too(driver, tmp_path):
    driver.resize(1280, 720)
    driver.open(TitleScreen(driver.app))
    campaign = camp(driver, begin(write_road(tmp_path)))
    play_encounter(driver, campaign)
    driver.click("Rest and regroup")
    driver.post()
    assert driver.sees(tips()["rest"].say) and not driver.overflowing()


@pytest.mark.parametrize("extras", [0, 8])
def test_the_rosters_keep_still_as_a_tip_goes(driver, tmp_path, extras):
    crowd = (
        f'miniatures.x{n} = {{ side = "blue", at = [{2 * n + 12}, 20] }}\n' for n in range(extras)
    )
    player = MatchDriver(driver, situation_match(tmp_path, CHARGED + "".join(crowd)))
    row = driver.find("Roster: Guard").box
    while "Next tip" in driver.labels():
        player.choose("Next tip")
    player.choose("Got it")
    assert driver.find("Roster: Guard").box == row
