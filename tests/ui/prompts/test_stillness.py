"""The camera holds still while anyone is choosing, and a second click wastes nothing."""

import pytest
from msgspec.structs import replace

from tests.ui.prompts.test_activation import OPEN
from tests.ui.prompts.test_charge import charge, charged

DICE = [4, *[1] * 12]


def view_of(player):
    return player.spot((0, 0)), player.spot((36, 36))


def views_while_choosing(player, monkeypatch):
    """From now on, notes the view after each step of time in which a prompt is open."""
    seen, update = set(), player.match_view.update

    def noting(dt):
        update(dt)
        if player.match_view.prompt is not None:
            seen.add(view_of(player))

    monkeypatch.setattr(player.match_view, "update", noting)
    return seen


def test_a_game_opens_on_the_whole_table(play):
    player = play(OPEN)
    assert all(player.match_view.view.camera.box.holds(corner) for corner in view_of(player))


@pytest.mark.parametrize("zoom", [[], ["+", "+", "+", "ctrl+right"]])
def test_selecting_pointing_and_being_asked_never_move_the_camera(play, monkeypatch, zoom):
    player = play(charge(DICE))
    player.press(*zoom)
    own, seen = view_of(player), views_while_choosing(player, monkeypatch)
    player.choose("Roster: Reserve")
    player.press("tab", "tab", "left", "m", "escape")
    player.choose("Roster: Raider")
    player.hover((20, 20))
    player.choose("Roster: Scout")
    assert player.asked == "FleeOrHold"
    player.press("tab", "d")
    assert player["scout"].mode == "defensive"
    assert seen == {own} and view_of(player) == own


@pytest.mark.parametrize("close_ups", [True, False])
def test_it_closes_in_on_a_fight_and_is_back_before_the_next_question(play, close_ups):
    player = charged(play, DICE)
    app, match_view = player.driver.app, player.match_view
    app.change_settings(replace(app.settings, close_ups=close_ups))
    own, during = view_of(player), set()
    player.driver.press("d")
    while match_view.prompt is None:
        during.add(view_of(player))
        player.driver.step(0.1)
    assert (during != {own}) == close_ups
    assert view_of(player) == own


def test_skipping_a_fight_gives_the_view_back_at_once(play):
    player = charged(play, DICE)
    own = view_of(player)
    player.driver.press("d")
    while view_of(player) == own:
        assert player.match_view.view.busy
        player.match_view.update(0.1)
    player.driver.press("space")
    assert view_of(player) == own


OUTNUMBERED = OPEN.replace("wounds = 9 }\nreserve", 'mode = "defensive" }\nreserve').replace(
    "[5, 25], wounds = 9", '[5, 25], mode = "defensive"'
)


@pytest.mark.parametrize("text", [OPEN, OUTNUMBERED + 'third = { side = "blue", at = [30, 30] }'])
def test_more_clicks_on_the_selected_miniature_commit_nothing(play, text):
    player = play(text)
    plays = len(player.match.recording.plays)
    player.driver.double_click(player.spot("raider"))
    for again in (lambda: player.click("raider"), lambda: player.choose("Roster: Raider")):
        again()
        assert player.match_view.view.selected == "raider"
    assert len(player.match.recording.plays) == plays
