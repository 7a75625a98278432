"""The rosters: what they say, and how a row stands in for its miniature."""

import pytest
from msgspec.structs import replace

from game.rules.state import OffTable, Status, Token
from game.ui.board.action import OngoingAction
from game.ui.board.marks import Ghost
from game.ui.hud.roster_row import row_for
from tests.ui.hud.test_frame import armies
from tests.ui.prompts.match_driver import MatchDriver, scenario_match
from tests.ui.prompts.test_activation import OPEN
from tests.ui.prompts.test_charge import charge, charged


def said_in(player, box):
    return [w.text for w in player.driver.ui.written if w.text and box.holds(w.box.centre)]


def row(player, name):
    return said_in(player, player.driver.find(f"Roster: {name}").box)


def test_they_give_health_who_is_ready_and_how_many_are_left_to_act(play):
    player = play(OPEN)
    assert {"Raider", "9", "ready"} <= {*row(player, "Raider")}
    assert "spent" in row(player, "Spent")
    assert player.driver.texts().count("2 to act") == 2
    player.click("raider")
    player.click((8, 14))
    player.press("e")
    assert "spent" in row(player, "Raider") and player.sees("1 to act")


def test_a_row_tells_of_reserves_the_gone_the_fallen_and_a_token(play):
    state = play(OPEN).match.state

    def shown(state):
        return row_for(state, OngoingAction(), state["raider"])

    for change, status in (
        ({"off_table": OffTable.RESERVE, "at": None}, "in reserve"),
        ({"off_table": OffTable.GONE, "at": None}, "gone"),
        ({"status": Status.WASTED}, "Wasted"),
    ):
        away = shown(state.changing("raider", **change))
        assert (away.status, away.ready) == (status, False)
    assert not shown(state).carrying
    assert shown(replace(state, tokens=(Token("relic", bearer="raider"),))).carrying


def test_rows_select_and_target_as_their_miniatures_do(play):
    player = play(charge([4]))
    player.choose("Roster: Raider")
    assert player.match_view.view.selected == "raider" and player.match.last_choice is None
    player.driver.hover("Roster: Scout")
    assert player.sees("Charge Scout")
    player.choose("Roster: Scout")
    assert player.asked == "FleeOrHold"
    assert "charging" in row(player, "Raider") and "charged" in row(player, "Scout")


def test_a_row_is_no_spot_to_flee_to(play):
    player = charged(play, [4, 6, 6])
    player.choose("Flee")
    player.choose("Roster: Scout")
    assert player.asked == "ChooseSpot" and player.match_view.refusal is None


def test_pointing_at_a_row_or_a_miniature_shows_its_card_even_with_twenty_a_side(play):
    player = play(armies(20))
    view, texts = player.match_view.view, player.driver.texts
    assert sum(label.startswith("Roster") for label in player.driver.labels()) == 40
    assert texts().count("Halberdier 7") == 2
    player.hover("blue7")
    assert view.pointed == "blue7" and texts().count("Halberdier 7") == 3
    player.driver.hover("Roster: Halberdier 9")
    assert view.pointed == "blue9" and texts().count("Halberdier 9") == 4  # and on the table


def test_a_row_lifts_a_miniature_that_is_being_deployed(small_driver, tmp_path):
    player = MatchDriver(small_driver, scenario_match(tmp_path))
    player.choose("Go first")
    before = {ghost.who: ghost.at for ghost in player.marks(Ghost)}
    who = next(iter(before))
    player.choose(f"Roster: {player[who].name}")
    spot = before[who][0], 3
    player.click(spot)
    player.choose("Deploy")
    assert player[who].at == pytest.approx(spot, abs=0.1)
