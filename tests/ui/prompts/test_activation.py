"""Selecting, moving, shooting, skills, reactions and undo, played through the screen."""

import pygame
import pytest

from game.rules.events.combat import Answered, SkillCast
from game.rules.events.movement import Ambushed, Moved
from game.ui.board.marks import Area, Callout

OPEN = """
terrain = [{ kind = "impassable", polygon = [[8, 6], [10, 6], [10, 8], [8, 8]] }]
[miniatures]
raider = { side = "red", at = [5, 10], wounds = 9 }
reserve = { side = "red", at = [5, 25], wounds = 9 }
spent = { side = "red", at = [3, 20], mode = "defensive" }
guard = { side = "blue", at = [30, 10], wounds = 9 }
other = { side = "blue", at = [30, 25] }
"""
WATCHED = OPEN.replace("[30, 10]", "[10, 12], range = 12")
CASTERS = """
souls = { red = 3, blue = 3 }
[miniatures]
caller = { side = "red", at = [10, 10], aggressive = "3/4+", range = 8, skills = [
  { name = "Firebolt", use = "action", cost = 1, aim = "enemy", range = 12, effects = [
    { effect = "strike", dice = 2 },
  ] },
] }
lord = { side = "red", at = [10, 14], skills = [
  { name = "Drive Them", use = "action", cost = 1, aim = "ally", range = 8, effects = [
    { effect = "boost", move = 2, dice = 1 },
  ] },
] }
hawk = { side = "blue", at = [17, 10], skills = [
  { name = "Sidestep", use = "reaction", cost = 1, effects = [{ effect = "evade", bonuses = 1 }] },
] }
"""


def test_selecting_shows_the_reach_and_the_first_action_activates(play):
    player = play(OPEN)
    player.click("reserve")
    player.press("0")
    player.click("raider")
    assert player.marks(Area) and player.match.last_choice is None
    player.hover((8, 14))
    assert player.sees("Move 5″ of 10″")
    player.click((8, 14))
    assert player["raider"].at == pytest.approx((8, 14), abs=0.01)


@pytest.mark.parametrize(
    ("place", "reason", "rule"),
    [
        ((20, 10), "No route there costs 10″ or less.", "move.route"),
        ((9, 7), "No base may stop on impassable terrain.", "terrain.impassable"),
        ("guard", "No route into contact costs 16″ or less.", "charge.declare"),
        ("spent", "Spent is Defensive", "round.turns"),
    ],
)
def test_a_refused_click_says_why_and_activates_nobody(play, place, reason, rule):
    player = play(OPEN)
    player.click("raider")
    player.click(place)
    assert player.sees(reason) and rule in player.driver.labels()
    assert player.match.last_choice is None


def test_a_spot_just_out_of_reach_means_the_full_move(play):
    player = play(OPEN)
    player.click("raider")
    player.click((5, 20.3))
    assert player["raider"].at == pytest.approx((5, 20), abs=0.03)


def test_a_route_goes_through_its_waypoints(play):
    player = play(OPEN)
    player.click("raider")
    player.click((5, 13), button=pygame.BUTTON_RIGHT)
    player.click((9, 13))
    assert player.happened(Moved)[0].cost == pytest.approx(7, abs=0.02)


def test_arrows_nudge_and_escape_takes_a_waypoint_back(play):
    player = play(OPEN)
    player.press("tab", "enter", "down", "down", "down", "w", "escape", "shift+right", "enter")
    assert player.happened(Moved)[0].path == ((5, 10), (5.1, 11.5))


def test_undo_takes_back_the_move_with_its_activation(play):
    player = play(OPEN)
    before = player.match.state
    player.click("raider")
    player.click((8, 14))
    player.choose("Undo")
    player.choose("Allow it")
    assert player.match.state == before == player.match_view.view.animator.state
    assert player.sees("What does Raider do?")


def test_undo_stops_at_a_die(play):
    player = play(WATCHED)
    player.click("raider")
    player.click("guard")
    assert not player.driver.find("Undo").enabled
    state = player.match.state
    player.press("ctrl+z")
    assert player.match.state is state


def test_a_route_warns_of_what_it_invites_and_the_enemy_is_asked_once(play):
    player = play(WATCHED)
    player.click("raider")
    player.hover((13, 10))
    assert "Ambush or Reaction Shot" in [mark.text for mark in player.marks(Callout)]
    player.click((13, 10))
    assert {"Ambush", "Reaction Shot", "No reaction"} <= set(player.driver.labels())
    player.choose("Reaction Shot")
    assert len(player.happened(Answered)) == 1


def test_a_ranged_ambusher_picks_its_spot_and_the_move_goes_on(play):
    player = play("dice = [6]" + WATCHED)
    player.click("raider")
    player.click((13, 10))
    player.press("a", "tab", "enter")
    assert player.happened(Ambushed) and player.happened(Answered)
    player.click((9, 12))
    assert player["raider"].at == pytest.approx((9, 12), abs=0.01)


def test_a_shot_lists_its_bonuses_and_the_mouse_changes_hands_once(play):
    player = play('turn = "blue"' + WATCHED)
    player.click("guard")
    player.hover("raider")
    assert player.sees("with full view, staying still")
    player.click("raider")
    player.choose("Flee under fire")
    player.press("tab", "enter")
    choosers = [play.chooser for play in player.match.recording.plays if play.chooser]
    assert choosers == ["blue", "blue", "red", "red"]
    assert player.happened(Answered)


def test_a_skill_is_aimed_at_an_enemy_and_answered_by_another(play):
    player = play(CASTERS)
    player.click("caller")
    player.choose("Firebolt")
    player.click("hawk")
    player.choose("Sidestep")
    assert [event.skill.name for event in player.happened(SkillCast)] == ["Firebolt", "Sidestep"]


def test_a_skill_on_an_ally_does_not_select_the_ally(play):
    player = play(CASTERS)
    player.click("lord")
    player.press("1", "tab", "enter")
    assert [skill.name for skill in player["caller"].active_skills] == ["Drive Them"]
    player.driver.hover("Drive Them")
    assert player.sees("has cast Drive Them this round")


@pytest.mark.parametrize(("label", "aggressive"), [("Ready", True), ("Pass", False)])
def test_an_outnumbered_side_readies_or_passes(play, label, aggressive):
    player = play(OPEN.replace("wounds = 9", 'mode = "defensive"', 2))
    player.click("raider")
    player.choose(label)
    assert player["raider"].aggressive is aggressive
    assert player.sees("BLUE DECIDES")


def test_the_odds_of_a_crowded_shot_fit_their_dock(play):
    player = play(CASTERS + 'screen = { side = "blue", at = [15, 10] }')
    player.click("caller")
    player.press("x")
    player.hover("hawk")
    assert player.sees("rolls 3/4+ with full view, staying still, Soul die.")
    assert "Crossfire" in [mark.text for mark in player.marks(Callout)]
    assert not player.driver.overflowing()
