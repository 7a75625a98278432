"""A Charge, and every way in which it can be met, played through the screen."""

import pygame
import pytest
import shapely

from game.rules.answers import GoTo
from game.rules.events.combat import Answered
from game.rules.events.movement import Caught, ChargeFailed, Escaped, Redirected, Stayed
from game.table import Route
from game.ui.board.marks import Area, Callout
from game.ui.navigation import ToRulebook
from game.ui.prompts.chances import NO_ODDS


def charge(dice, scout="", keys=""):
    return f"""
    {keys}
    dice = {dice}
    [miniatures]
    raider = {{ side = "red", at = [5, 18], wounds = 9 }}
    reserve = {{ side = "red", at = [2, 30] }}
    scout = {{ side = "blue", at = [16, 18], wounds = 9 {scout} }}
    guard = {{ side = "blue", at = [14, 12], wounds = 9 }}
    """


def charged(play, *args, **options):
    player = play(charge(*args, **options))
    player.click("raider")
    player.click("scout")
    return player


def callouts(player):
    return [mark.text for mark in player.marks(Callout)]


def test_hovering_an_enemy_previews_the_charge_and_commits_nothing(play):
    player = play(charge([]))
    player.click("raider")
    player.hover("scout")
    assert player.sees("Charge Scout")
    assert player.sees("The Charge reaches: 100%")
    assert not player.sees("The flight gets away")
    player.rest()
    assert player.sees("The flight gets away")
    assert player.sees("4/4+ with charge")
    assert "10″ to contact" in callouts(player)
    assert any(text.startswith("If the target flees: redirect ") for text in callouts(player))
    assert player.match.last_choice is None


EXPOSED = """
dice = [1]
[miniatures]
raider = { side = "red", at = [5, 18] }
archer = { side = "blue", at = [16.5, 18], range = 12 }
friend = { side = "blue", at = [13, 21] }
"""


def test_the_flee_card_and_the_table_show_who_could_take_the_redirect(play):
    player = play(EXPOSED)
    player.click("raider")
    player.click("archer")
    assert player.sees("In 100% of flights the Charge can turn on Friend (falls 28–88%")
    assert player.sees("a redirect to Friend, met by Strike back")
    assert callouts(player) == ["Redirect: falls 28–88%"]
    [reach] = player.marks(Area)
    assert reach.shape.contains(shapely.Point(player["friend"].centre))
    assert not player.driver.overflowing()


def test_resting_on_a_spot_gives_its_odds(play):
    player = charged(play, [4, 3, 4])
    player.choose("Flee")
    for spot, exposed in ((22, 18), "Guard"), ((18, 18), "Scout"):
        player.hover(spot)
        player.rest()
        assert player.sees(f"Ending here: {exposed} hurt")


def test_no_odds_are_shown_while_the_dice_are_fixed(play):
    player = play(charge([4, 3, 4, 1]))

    def percentages():
        return [text for text in (*player.driver.texts(), *callouts(player)) if "%" in text]

    player.click("raider")
    player.hover("scout")
    player.rest()
    assert player.sees("4/4+ with charge") and player.sees(NO_ODDS) and not percentages()
    player.click("scout")
    assert player.sees("Redirect possible: Guard") and not percentages()
    player.choose("Flee")
    player.hover((22, 18))
    assert "Redirect possible" in callouts(player) and not percentages()


def test_a_flight_into_the_hatched_area_is_caught(play):
    player = charged(play, [4, 3, 4])
    assert player.sees("BLUE DECIDES")
    player.choose("Flee")
    assert {area.look for area in player.marks(Area)} == {"safe", "danger"}
    player.hover((18, 18))
    assert "2″ · it is caught here" in callouts(player)
    player.click((18, 18))
    assert player.happened(Caught)
    assert [event.rule for event in player.happened(Answered)] == ["dodge.cancel"]


@pytest.mark.parametrize(("card", "event"), [("Redirect", Redirected), ("Stay", Stayed)])
def test_a_safe_flight_warns_of_the_redirect_that_follows(play, card, event):
    player = charged(play, [4, 3, 4])
    player.choose("Flee")
    player.hover((22, 18))
    assert "6″ · it gets away" in callouts(player)
    assert any(text.startswith("Redirect: ") for text in callouts(player))
    player.click((22, 18))
    assert player.sees("RED DECIDES")
    player.choose(card)
    assert player.happened(Escaped) and player.happened(event)


def test_the_first_tab_in_a_flight_is_a_safe_spot(play):
    player = charged(play, [4, 3, 4])
    player.press("f", "tab", "enter")
    assert player.happened(Escaped)
    player.press("tab", "right", "enter")
    assert player["raider"].at == pytest.approx((15, 12), abs=0.03)


def test_a_refused_flight_says_why_and_links_to_the_rule(play):
    player = charged(play, [4, 3, 4])
    followed = player.driver.requests()
    player.choose("Flee")
    player.click((13.5, 20))
    assert player.asked == "ChooseSpot"
    assert player.sees("It cannot end closer to Raider")
    player.choose("flee.away")
    assert followed == [ToRulebook("flee.away")]


def test_hold_and_stand_and_shoot_is_one_click(play):
    player = charged(play, [4], ", range = 12")
    player.choose("Stand and Shoot")
    assert [event.rule for event in player.happened(Answered)] == ["stand.fight"]
    assert player.match.state.turn == "blue"


def test_a_dodge_that_is_the_only_answer_is_not_given_twice(play):
    player = play("""
    dice = [4]
    [miniatures]
    raider = { side = "red", at = [5, 18], wounds = 9 }
    pin = { side = "red", at = [17, 18] }
    scout = { side = "blue", at = [16, 18], wounds = 9, range = 12 }
    """)
    player.click("raider")
    player.click("scout")
    player.choose("Dodge")
    assert len(player.happened(Answered)) == 1
    assert player.match_view.refusal is None


def test_a_charge_that_will_fall_short_offers_a_plain_hold(play):
    player = play(charge([1]).replace("[16, 18]", "[20, 18]"))
    player.click("raider")
    player.click("scout")
    player.choose("Hold")
    assert player.happened(ChargeFailed)


def test_pointing_beside_the_target_names_that_side(play):
    player = play(charge([6]))
    player.click("raider")
    player.click((16, 18.65))
    player.choose("Dodge")
    assert player["raider"].at == pytest.approx((16, 19), abs=0.03)


def test_the_soul_die_changes_the_odds_and_goes_with_the_answer(play):
    player = charged(play, [4], keys="souls = { blue = 1 }")
    without = player.driver.texts()
    player.choose("Soul die")
    player.press("o")
    assert player.sees("4/4+ with Soul die")
    player.press("o")
    assert [t for t in player.driver.texts() if "%" in t] != [t for t in without if "%" in t]
    player.choose("Strike back")
    assert player.match.state.souls.blue == 0


def test_no_panel_covers_the_charger_or_its_target(play):
    player = play(charge([4]).replace(", 18]", ", 35]"))
    player.click("raider")
    player.click("scout")
    for who in ("raider", "scout"):
        player.hover(who)
        assert player.driver.ui.hovered.label == "Table"


def test_no_redirect_is_foretold_where_no_spot_is_safe(play):
    player = charged(play, [6, 1, 1])
    player.choose("Flee")
    assert player.sees("No spot is safe")
    assert not any("Redirect" in text for text in callouts(player))


def test_a_hold_that_a_skill_follows_does_not_say_that_the_charge_falls_short(play):
    skill = """{ name = "Maul", when = "attacking", cost = 1, lasts = "roll", effects = [
      { effect = "sure-hits", on = "melee", successes = 1 },
    ] }"""
    text = charge([4, 1], keys="souls = { red = 1 }")
    player = play(text.replace("at = [5, 18]", f"at = [5, 18], skills = [{skill}]"))
    player.click("raider")
    player.click("scout")
    assert player.sees("The Charge will reach it") and not player.sees("charge.failed")
    player.choose("Hold")
    assert player.sees("Does Raider use Maul?")


def test_after_a_waypoint_tab_offers_only_spots_that_are_still_in_reach(play):
    player = charged(play, [4, 3, 4])
    player.choose("Flee")
    prompt, decision = player.match_view.prompt, player.match.decision
    direct, waypoint = list(prompt.stops()), (18, 21)
    player.click(waypoint, button=pygame.BUTTON_RIGHT)
    routes = [decision.check(GoTo("scout", spot, (waypoint,))) for spot in prompt.stops()]
    assert routes and all(isinstance(route, Route) for route in routes)
    player.press("escape")
    assert prompt.stops() == direct
