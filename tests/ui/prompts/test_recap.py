"""The recap that ends a round."""

import pytest

from game.analysis.bots import BOTS
from game.recording.lines import Seat
from game.rules.events.rounds import RoundEnded
from game.rules.sides import Side
from game.ui.prompts.match_view import MatchView
from tests.ui.prompts.match_driver import MatchDriver, scenario_match


def at_the_first_recap(driver, folder):
    """Two people's game, played for them to the end of round 1."""
    player = MatchDriver(driver, scenario_match(folder), read_recaps=True)
    bot = BOTS["random"](1)
    while not player.happened(RoundEnded):
        player.match_view.give(bot.choose(player.match.controller))
    player.wait()
    return player


@pytest.mark.parametrize("how", ["On to round 2", "enter", "space"])
def test_a_round_ends_with_a_recap_that_waits_to_be_dismissed(small_driver, tmp_path, how):
    player = at_the_first_recap(small_driver, tmp_path)
    view = player.match_view
    assert player.sees("ROUND 1 IS OVER") and player.sees("Red scores")
    assert view.prompt is None and view.view.animator.state.round == 1
    assert not small_driver.overflowing()
    player.choose(how) if " " in how else player.press(how)
    assert view.recap is None and view.prompt is not None
    assert view.view.animator.state == player.match.state


def test_a_bot_does_not_play_on_behind_the_recap(small_driver, tmp_path, monkeypatch):
    player, asked = at_the_first_recap(small_driver, tmp_path), []
    monkeypatch.setattr(player.match_view.players, "needs_prompt", lambda decision: False)
    monkeypatch.setattr(player.match_view.players, "ask", asked.append)
    player.match_view.update(60)
    assert not asked
    player.match_view.dismiss_recap()
    player.match_view.update(60)
    player.match_view.update(60)
    assert asked


def test_conceding_at_the_recap_ends_the_game(small_driver, tmp_path):
    player = at_the_first_recap(small_driver, tmp_path)
    player.match_view.animate(player.match.concede(Side.RED))
    player.wait()
    assert player.match_view.over and player.match_view.recap is None
    assert player.match_view.view.animator.state == player.match.state


def test_a_game_between_bots_has_no_recap(small_driver, tmp_path):
    seats = Seat(bot="random"), Seat(bot="random")
    match = scenario_match(tmp_path, seats=seats)
    view, bot = MatchView(small_driver.app, match), BOTS["random"](1)
    while match.state.round == 1:
        view.animate(match.answer(match.decision.side, bot.choose(match.controller)))
    view.view.skip()
    assert view.recap is None and view.view.animator.state.round == 2
    view.close()
