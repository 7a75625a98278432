"""Each Decision of Withdrawal and of Fight or Flight, played through the screen."""

import pytest

from game.rules.events.combat import Answered
from game.rules.events.fight_or_flight import InstinctTook
from game.rules.events.withdrawal import AvoidFailed, FreeAttack, LeadChanged
from game.rules.state import Ending
from game.ui.board.marks import Area, Callout

MELEE = """
modules = ["withdrawal"]
start = "round"
round = 2
[miniatures]
raider = { side = "red", at = [10, 10], wounds = 40 }
front = { side = "blue", at = [11, 10] }
flank = { side = "blue", at = [9.6, 10.917] }
"""
MEETING = """
avoidable = true
start = "round"
dice = {}
[miniatures]
runner = {{ side = "red", at = [13, 18], wounds = 40 }}
archer = {{ side = "blue", at = [22, 18], range = 12, reflex = 3 }}
"""
SHAKEN = """
modules = ["fight-or-flight"]
dice = [5]
[miniatures]
shaken = { side = "red", at = [10, 10], vitality = 3, ff = [5] }
steady = { side = "red", at = [5, 25] }
guard = { side = "blue", at = [18, 10] }
"""


def test_fall_back_shows_who_would_be_at_the_rear(play):
    player = play(MELEE.replace("wounds = 40", "wounds = 40, range = 12"))
    player.driver.hover("Fall Back: Raider, Front")
    said = {mark.text for mark in player.marks(Callout)}
    assert said == {"Free attack from the front", "Free attack at the rear"}
    assert "danger" in [area.look for area in player.marks(Area)]
    assert player.sees("Raider takes")
    player.choose("Fall Back: Raider, Front")
    assert [attack.rear for attack in player.happened(FreeAttack)] == [True, False]


def test_a_parry_snaps_to_its_line_and_is_refused_if_that_is_blocked(play):
    player = play(MELEE)
    player.choose("Fall Back: Raider, Front")
    assert player.sees("has no legal spot") and player.asked == "DeclareWithdrawal"
    player = play(MELEE.replace("[9.6, 10.917]", "[20, 20]"))
    player.choose("Fall Back")
    player.click((7, 8))
    assert player["raider"].at == pytest.approx((7, 10), abs=0.03)


def test_flee_melee_by_keyboard(play):
    player = play(MELEE)
    player.press("f", "tab", "enter")
    assert player["raider"].withdrew and not player.match.position.engaged("raider")


def test_more_options_than_fit_are_scrolled_through(play):
    ranged = MELEE.replace("wounds = 40", "range = 12")
    player, seen = play(ranged + 'ally = { side = "red", at = [12, 10] }'), set()
    player.click("raider")
    player.press("o")
    assert "Choices" in player.driver.labels()
    for _ in range(3):
        seen |= {name for name in player.driver.labels() if name.startswith(("Fa", "Fl", "Fight"))}
        player.press("g")
    assert len(seen) == 4


def test_a_move_out_of_contact_warns_of_the_free_attacks(play):
    player = play(MELEE.replace('start = "round"', ""))
    player.hover((6, 7))
    assert [mark.text for mark in player.marks(Callout)].count("Free attack") == 2
    assert player.sees("This Move risks") and player.sees("’s Free attack")


def test_an_avoid_shows_its_chance(play):
    assert play(MEETING.format([4, 4])).sees("Breaks off 50%")


def test_an_avoid_draws_a_parting_shot_and_a_pursuit(play):
    player = play(MEETING.format([4, 4, 6, 4]))
    player.choose("Avoid")
    player.choose("Give battle")
    player.choose("Parting shot")
    player.choose("Dodge")
    assert player.happened(Answered) and player.sees("They escape")
    player.choose("Pursue")
    assert player.happened(LeadChanged)


def test_a_surprised_enemy_lets_the_warband_slip_away(play):
    ended = []
    player = play(MEETING.format([4, 1]), finished=ended.append)
    assert player.sees("Leave at once")
    player.press("a")
    assert [match.state.outcome.ending for match in ended] == [Ending.AVOIDED]


def test_after_a_failed_avoid_a_miniature_can_only_move_away(play):
    player = play(MEETING.format([4, 4, 1, 6]))
    player.press("a", "n", "s")
    assert player.happened(AvoidFailed)
    player.click((16, 18))
    assert player.sees("its Move cannot end nearer the enemy")
    player.click((9, 18))
    assert player.happened(AvoidFailed) and player.asked == "ReactToMove"


@pytest.mark.parametrize(("card", "asked"), [("Fight", "FleeOrHold"), ("Flight", "ChooseSpot")])
def test_an_activation_that_rolls_for_instinct_is_asked_first(play, card, asked):
    player = play(SHAKEN)
    player.click("shaken")
    assert player.sees("it rolls for instinct") and player.match.state.dice_rolled == 0
    player.choose("Activate")
    player.choose(card)
    assert [event.fight for event in player.happened(InstinctTook)] == [card == "Fight"]
    assert player.asked == asked


def test_a_controller_releases_its_hold(play):
    player = play("""
    modules = ["fight-or-flight"]
    souls = { red = 3 }
    dice = [6, 6, 6, 6, 6]
    [miniatures]
    binder = { side = "red", at = [10, 10], skills = [
      { name = "Bind the Will", use = "action", cost = 1, aim = "enemy", range = 12, effects = [
        { effect = "control", dice = 4 },
      ] },
    ] }
    guard = { side = "blue", at = [20, 10], vitality = 3, aggressive = "1/6+", move = 1 }
    """)
    player.choose("Bind the Will")
    player.click("guard")
    assert len(player["guard"].ff) == 1
    player.choose("Go first" if player.match.decision.side == "red" else "Go second")
    player.choose("Release Guard")
    assert player["guard"].ff == ()
