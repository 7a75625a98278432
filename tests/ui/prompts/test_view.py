"""What a player can see while deciding: the odds, the marks and the card."""

import shapely
from msgspec.structs import replace

from game.rules.wording import percent
from game.ui.board.marks import Arrow, Ghost
from game.ui.navigation import ToRulebook
from game.ui.prompts.chances import outcomes
from tests.ui.driver import Driver
from tests.ui.prompts.match_driver import MatchDriver, situation_match
from tests.ui.prompts.test_activation import CASTERS, OPEN
from tests.ui.prompts.test_charge import charge, charged

WALL = [[15, 19.2], [17, 19.2], [17, 20], [15, 20]]


def test_every_figure_of_the_odds_is_written_out_on_request(play):
    player = charged(play, [4])
    player.press("o")
    prompt, texts = player.match_view.prompt, ""
    for _ in range(8):
        texts += " ".join(player.driver.texts())
        player.driver.wheel("Choices", -3)
        player.driver.settle()
    odds = [prompt._card(index).result.odds for index in range(len(prompt.options))]
    risks = [risk for each in odds for risk in each.risks.values()]
    chances = [o.chance for risk in risks for o in outcomes(prompt.position, risk)]
    assert min(chances) < 0.01
    assert all(percent(chance) in texts for chance in chances if chance < 1)


def test_the_odds_under_the_cursor_link_to_their_rule(play):
    player = play(charge([]))
    player.click("raider")
    player.hover("scout")
    assert "charge.declare" in player.driver.labels()


def test_ground_out_of_reach_leaves_the_advice_in_the_panel(play):
    player = play(OPEN)
    player.click("raider")
    player.hover((22, 10))
    assert player.sees("No route there")
    assert player.sees("Click the lit ground to Move")


def test_pointing_at_the_caster_is_no_refusal(play):
    player = play(CASTERS)
    player.click("lord")
    player.hover("lord")
    player.press("1")
    assert player.sees("pick a ringed miniature")


def test_what_is_left_of_a_charge_goes_round_terrain_after_the_flight(play):
    terrain = f'terrain = [{{ kind = "impassable", polygon = {WALL} }}]'
    player = charged(play, [4, 6, 6], keys=terrain)
    player.choose("Flee")
    player.click((22, 23))
    assert player.asked == "Pursuit"
    marks = player.match_view.view.animator.marks()
    (left,) = (mark for mark in marks if isinstance(mark, Arrow) and mark.line == "dashed")
    wall = shapely.Polygon(WALL)
    assert wall.intersects(shapely.LineString([player["raider"].at, player["scout"].at]))
    assert not wall.intersects(shapely.LineString(left.path))


def test_a_mouse_left_on_a_miniature_does_not_keep_its_card_up(play):
    player = charged(play, [4, 6, 6])
    player.press("0")
    player.choose("Flee")
    player.click((24, 18))
    view = player.match_view.view
    assert player.asked == "Pursuit"
    assert view.board.miniature_at(
        view.animator.state, view.camera.to_table(player.driver.ui.mouse)
    )
    assert not player.sees("FLEEING")
    player.hover((24.1, 18))
    assert player.sees("FLEEING")


def test_the_pause_menu_opens_the_rulebook_at_the_rule_in_question(play):
    player = charged(play, [4])
    opened = player.driver.requests()
    player.driver.press("escape")
    player.driver.click("Rulebook")
    assert opened == [ToRulebook("flee.who")]


def test_a_charge_fits_the_largest_interface_scale(home, tmp_path):
    with Driver((1280, 720)) as driver:
        settings = driver.app.settings
        driver.app.change_settings(replace(settings, interface_scale=1.25))
        player = MatchDriver(driver, situation_match(tmp_path, charge([4, 3, 4], ", range = 12")))
        assert driver.ui.box.w == 1280
        for step, at in (
            (player.click, "raider"),
            (player.hover, "scout"),
            (player.click, "scout"),
        ):
            step(at)
            assert not driver.overflowing()
        player.choose("Flee")
        assert not driver.overflowing()


def test_a_mouse_left_where_a_card_was_is_not_refused_until_it_moves(play):
    player = charged(play, [4, 1, 1])
    player.choose("Flee")
    assert not player.marks(Ghost)
    player.hover((22, 18))
    assert player.marks(Ghost)
