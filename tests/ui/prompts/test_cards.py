"""What a card says before it is chosen."""

import pytest

from game.rules.events.combat import SkillCast
from game.ui.board.marks import Circle, Ring
from tests.ui.driver import Driver
from tests.ui.prompts.match_driver import MatchDriver, situation_match

CHARGE = """
mission = "{mission}"
dice = [1]
souls = {{ red = 1, blue = 2 }}
[miniatures]
raider = {{ side = "red", at = [5, 18] }}
reserve = {{ side = "red", at = [2, 30] }}
friend = {{ side = "blue", at = [13, 21] }}
[miniatures.target]
side = "blue"
at = [16.5, 18]
{target}
"""
CROWD = """
halberdier = { side = "blue", at = [13, 15], wounds = 7 }
bearer = { side = "blue", name = "Standard Bearer", at = [10, 22], wounds = 5 }
[miniatures.target]"""
MELEES = """
modules = ["withdrawal"]
start = "round"
[miniatures]
raider = { side = "red", at = [10, 10] }
front = { side = "blue", at = [11, 10] }
ally = { side = "red", at = [20, 20] }
other = { side = "blue", at = [21, 20] }
"""
HEALER = """
souls = { red = 1, blue = 0 }
[miniatures]
guard = { side = "blue", at = [30, 18] }
near = { side = "red", at = [12, 18] }
far = { side = "red", at = [10, 30] }
[miniatures.caster]
side = "red"
at = [10, 18]
[[miniatures.caster.skills]]
name = "Urge"
use = "action"
cost = 1
aim = "ally"
range = 4
effects = [{ effect = "boost", move = 2 }]
[[miniatures.caster.skills]]
name = "Sprint"
use = "action"
cost = 2
effects = [{ effect = "boost", move = 4 }]
"""
TRIGGERED = """
[[miniatures.target.skills]]
name = "Warning Cry"
when = "charged"
cost = 1
aim = "ally"
range = 8
effects = [{ effect = "boost", move = 2 }]
"""


def charge(target="", mission="hold"):
    return CHARGE.format(target=target, mission=mission)


def charged(player):
    player.click("raider")
    player.click("target")
    return player


def said(player, words):
    return sum(words in text for text in player.driver.texts())


@pytest.mark.parametrize("target", ["", "range = 12"])
def test_three_reactions_and_the_soul_die_fit_the_smallest_window(home, tmp_path, target):
    with Driver((1280, 720)) as driver:
        crowded = charge(target, "run-down").replace("[miniatures.target]", CROWD, 1)
        match = situation_match(tmp_path, crowded)
        player = charged(MatchDriver(driver, match))
        cards = [region.box for region in driver.ui.regions if region.id.startswith("card/")]
        assert len(cards) == 3 and "Soul die" in driver.labels()
        assert "Choices" not in driver.labels() and not driver.overflowing()
        assert cards[-1].bottom <= driver.ui.box.bottom
        for words in (
            "can turn on",
            "Friend",
            "Halberdier",
            "Standard Bearer",
            "Red scores",
            "Assumes",
        ):
            assert player.sees(words)


def test_a_card_gives_the_result_and_every_figure_on_request(play):
    player = charged(play(charge()))
    assert player.sees("Gets away") and player.sees("wounds on average")
    assert not player.sees("−2")
    player.press("o")
    assert player.sees("−2") and player.sees("4/4+ with charge")
    player.choose("Full odds")
    assert not player.sees("−2")


def test_each_card_says_who_is_spent_by_it(play):
    player = charged(play(charge()))
    assert said(player, "Target will be spent: no activation this round") == 3
    assert said(player, "Friend (falls 28–88%, spent by it)") == 1


def test_a_miniature_that_is_already_spent_loses_no_activation(play):
    player = charged(play(charge('mode = "defensive"')))
    assert "Dodge" in player.driver.labels() and not player.sees("is spent")


@pytest.mark.parametrize("target", ["", "range = 12"])
def test_a_dodge_says_why_it_can_wound_only_if_it_can(play, target):
    player = charged(play(charge(target)))
    assert player.sees("spare successes hit back") == (not target)


def test_a_withdrawal_is_chosen_miniature_first_and_costs_the_activation(play):
    player = play(MELEES)
    assert player.sees("Select a miniature") and "Flee Melee" not in player.driver.labels()
    player.click("ally")
    assert player.sees("Fall Back from Other") and not player.sees("Fall Back from Front")
    assert said(player, "Ally will be spent: no activation this round") == 2
    player.press("escape", "tab", "enter")
    assert player.sees("Fall Back from Front") and player.match.last_choice is None
    player.press("f")
    assert player["raider"].withdrew and not player["ally"].withdrew


def test_a_skill_says_whom_it_reaches_or_why_it_cannot_be_cast(play):
    player = play(HEALER)
    player.click("caster")
    assert player.sees("Can reach Near.") and player.sees("Not now: Sprint costs 2")
    player.driver.hover("Urge")
    assert [ring.who for ring in player.marks(Ring) if ring.look == "target"] == ["near"]
    assert [circle.label for circle in player.marks(Circle)] == ["Urge"]


def test_a_triggered_skill_says_what_it_does_and_takes_its_target_on_the_table(play):
    player = charged(play(charge(TRIGGERED)))
    assert player.asked == "UseSkill" and player.sees("When an enemy charges it")
    assert player.sees("Works on Friend. Soul dice left afterwards: 1.")
    player.click("friend")
    assert [cast.target for cast in player.happened(SkillCast)] == ["friend"]


WARY = """mode = "defensive"
[[miniatures.target.skills]]
name = "Wary"
when = "charged"
lasts = "turn"
effects = [{ effect = "mode", to = "aggressive" }]
"""
HAMSTRING = """
[[miniatures.target.skills]]
name = "Hamstring"
when = "fleeing"
cost = 1
aim = "other"
effects = [{ effect = "wound", wounds = 1 }]
"""


def test_one_that_is_aggressive_only_for_a_charge_has_no_activation_to_lose(play):
    player = charged(play(charge(WARY)))
    assert player.asked == "FleeOrHold" and not player.sees("Target will be spent")
    assert said(player, "1 to act") == 1 and said(player, "2 to act") == 1
    assert not player.sees("ready again")


def test_a_target_that_cannot_flee_is_told_why(play):
    player = charged(play(charge('mode = "defensive"')))
    assert player.sees("Target is Defensive, and cannot Flee.")


def test_a_triggered_skill_tells_what_it_changes_and_declining_tells_the_rest(play):
    player = charged(play(charge(HAMSTRING)))
    player.choose("Flee")
    assert player.asked == "UseSkill" and player.sees("Raider falls")
    assert said(player, "can turn on") == said(player, "Gets away") == 1


def test_one_that_a_shots_bonuses_alone_would_fell_is_said_to_be_spent(play):
    shot = charge("wounds = 1").replace("[5, 18]", "[5, 18], range = 20")
    player = charged(play(shot))
    assert player.asked == "AnswerAttack" and player.sees("Target will be spent")


def test_the_active_miniature_loses_no_activation_to_an_ambush(play):
    player = play(charge().replace("dice = [1]", "dice = [6, 6]"))
    player.click("raider")
    player.click((12.5, 19))
    player.choose("Ambush")
    assert player.asked == "AnswerAttack" and not player.sees("Raider will be spent")
