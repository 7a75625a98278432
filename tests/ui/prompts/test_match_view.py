"""The match screen as a whole: entire games, skipping, bots, saving and its hooks."""

import pygame
import pytest

from game.play.match import Match
from game.recording.lines import Seat
from game.rules.answers import Activate, Attack, Charge, Move, Shoot
from game.rules.decision import Decision, MiniatureDecision
from game.rules.events.combat import Attacked
from game.ui.prompts.kinds import PROMPTS
from game.ui.screens.match_menus import HelpScreen, PauseMenu
from tests.ui.prompts.match_driver import MatchDriver, scenario_match, situation_match
from tests.ui.prompts.test_activation import OPEN
from tests.ui.prompts.test_charge import charge

CARDS = "Deploy", "Go first", "Strike back", "Dodge", "Hold", "No reaction", "Stay", "Pass"


def subclasses(kind):
    return {kind}.union(*map(subclasses, kind.__subclasses__()))


def test_every_decision_of_a_battle_has_its_prompt():
    kinds = {kind for kind in subclasses(Decision) if kind.__module__.startswith("game.rules")}
    assert {kind for kind in kinds if ".campaign." not in kind.__module__} == {
        Decision,
        MiniatureDecision,
        *PROMPTS,
    }


def act_by_mouse(player, action):
    targets = [o.target for o in action.offers if isinstance(o, Attack | Charge | Shoot)]
    if targets:
        player.click(targets[0])
    elif action.destinations is not None and not action.position.engaged(action.who):
        player.click(action.destinations.nearest((12, 10)))
        if player.match.position is action.position:
            player.choose("End activation")
    else:
        player.choose("End activation")


def test_a_whole_match_by_mouse_alone(small_driver, tmp_path):
    ended, path = [], tmp_path / "game.jsonl"
    player = MatchDriver(small_driver, scenario_match(tmp_path, path=path), finished=ended.append)
    for _ in range(200):
        if ended:
            break
        decision, labels = player.match.decision, small_driver.labels()
        assert player.sees(f"{decision.side.upper()} DECIDES") and not small_driver.overflowing()
        if card := next((card for card in CARDS if card in labels), None):
            player.choose(card)
        elif player.asked == "ChooseMiniature":
            player.click(decision.offers[0].who)
            act_by_mouse(player, player.match.peek(decision.offers[0]))
        else:
            act_by_mouse(player, decision)
    assert ended == [player.match] and player.happened(Attacked)
    small_driver.app.pop()
    resumed = Match.resume(path)
    assert resumed.state.outcome == player.match.state.outcome and resumed.path == path
    resumed.close()


KEYS = {
    "ChooseOrder": ["s"],
    "Deployment": ["d"],
    "ChooseMiniature": ["tab", "enter", "tab", "enter", "a", "e"],
    "ChooseAction": ["tab", "enter", "e"],
    "Pursuit": ["tab", "enter"],
}


def test_a_whole_match_by_keyboard_alone(small_driver, tmp_path):
    ended = []
    player = MatchDriver(small_driver, scenario_match(tmp_path, seed=2), finished=ended.append)
    while not ended:
        decision = player.match.decision
        for key in KEYS.get(player.asked, ["tab", "enter"]):
            if player.match.decision is decision:
                player.press(key)
        assert player.match.decision is not decision
    assert player.match.state.outcome is not None and player.happened(Attacked)


@pytest.mark.parametrize("skip", ["key", "click"])
def test_skipping_twice_over_does_not_answer_the_next_decision(play, skip):
    player = play(charge([4, 3, 4]))
    player.click("raider")
    player.click("scout")
    driver = player.driver
    driver.press("f")
    assert player.match_view.view.animator.busy
    for _ in range(2):
        if skip == "key":
            driver.press("tab", "tab", "enter")
        else:
            driver.click(player.spot((18, 18)))
    assert not player.match_view.view.animator.busy and player.asked == "ChooseSpot"


def test_a_press_during_an_animation_answers_nothing_when_it_is_released(play):
    player = play(charge([4, 3, 4]))
    player.click("raider")
    player.click("scout")
    driver = player.driver
    driver.press("f")
    spot = tuple(axis * driver.ui.scale for axis in player.spot((19, 18)))
    driver.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=spot, button=1))
    player.wait()
    driver.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=spot, button=1))
    assert player.asked == "ChooseSpot" and player.match_view.refusal is None


def test_a_double_click_only_selects(play):
    player = play(OPEN)
    player.driver.double_click(player.spot("raider"))
    assert player.sees("What does Raider do?")


MELEE = """
start = "round"
modules = ["withdrawal"]
[miniatures]
raider = { side = "red", at = [14, 18] }
scout = { side = "blue", at = [15, 18] }
"""


def test_a_double_click_does_not_answer_for_the_other_side_too(play):
    player = play(MELEE)
    player.driver.double_click("Fight on")
    assert (player.asked, player.match.decision.side) == ("DeclareWithdrawal", "blue")


def test_a_vet_sees_the_answers_and_can_hold_them_back(play):
    player, seen = play(OPEN), []
    player.match_view.vet = lambda answers: seen.append([type(a) for a in answers])
    player.click("raider")
    player.click((8, 14))
    assert seen == [[Activate, Move]] and player.match.last_choice is None


def test_a_bot_answers_for_its_seat_and_lets_a_choice_be_taken_back(small_driver, tmp_path):
    match = scenario_match(tmp_path, seats=(Seat(bot="random"), Seat()))
    player = MatchDriver(small_driver, match)
    player.choose("Go first")
    assert match.decision.side == "blue" and all(
        m.at for m in match.state.standing(match.decision.side.other)
    )
    player.choose("Undo")
    assert player.sees("Go first") and not small_driver.find("Undo").enabled


def test_a_game_that_cannot_be_saved_says_so_and_is_saved_elsewhere(
    small_driver, tmp_path, monkeypatch
):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    (tmp_path / "file").touch()
    match = situation_match(tmp_path, OPEN, tmp_path / "file" / "game.jsonl")
    player = MatchDriver(small_driver, match)
    small_driver.post()
    assert player.sees("The game cannot be saved")
    player.choose("OK")
    assert player.sees("This game is not saved")
    player.choose("Save elsewhere")
    player.choose("Save")
    assert match.path.parent == tmp_path and not player.sees("This game is not saved")


def test_escape_steps_back_before_it_pauses_and_leaving_closes_the_match(small_driver, tmp_path):
    player = MatchDriver(small_driver, situation_match(tmp_path, OPEN, tmp_path / "game.jsonl"))
    player.click("raider")
    player.press("escape")
    assert player.sees("Select a miniature")
    player.press("?")
    assert isinstance(small_driver.screen, HelpScreen) and not small_driver.overflowing()
    player.press("escape", "escape")
    assert isinstance(small_driver.screen, PauseMenu)
    small_driver.click("Leave the game")
    assert small_driver.app.screens == [] and player.match.path is None
