"""The mission in which the last side standing wins."""

import pytest

from game.analysis.bots.greedy import GreedyBot
from game.analysis.bots.winning import win_chance
from game.analysis.odds import forecast
from game.rules.answers import Attack
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.missions import mission_of
from game.rules.modules import position_of
from game.rules.sides import Side
from game.rules.state import Ending, Outcome
from tests.rules.scripted import MISS, blue, play, red, situation
from tests.rules.test_random_games import MODULES, WARBANDS, play_watched, start_of

MISSION = {"mission": "last-stand"}
FELLS = {"a": red(10), "b": blue(11, wounds=1), "dice": [6, 6, 6, 6, *MISS], **MISSION}


def test_mission_last_stand_is_won_by_the_last_side_standing_whatever_the_score():
    keys = {"reserves": False, "finish_round": True, "score": {"blue": 5}, **FELLS}
    done = play("a attack b; b dodge", **keys)
    assert done.state.outcome == Outcome(Side.RED, Ending.WIPE_OUT)
    assert done.log[-1] == "Red is the last side standing, and wins. [game.end]"


def test_mission_last_stand_scores_a_first_fall_only():
    done = play("a attack b; b dodge", **FELLS)
    assert "Red has felled 1. [mission.last-stand]" in done.log
    again = FELLS | {"b": blue(11, wounds=1, has_fallen=True)}
    assert play("a attack b; b dodge", **again).state.score.red == 0


def test_mission_last_stand_goes_to_the_side_that_felled_more_when_time_runs_out():
    done = play(start="round-end", finish_round=True, round=10, score={"blue": 1}, **MISSION)
    assert done.state.outcome == Outcome(Side.BLUE, Ending.SCORE)


def test_no_control_point_is_placed_or_drawn():
    state = start_of(0, WARBANDS[:2], **MISSION)
    assert not state.layout.control_points and not list(
        mission_of(state).markers(position_of(state))
    )


def test_an_attack_has_the_odds_that_it_has_in_any_mission():
    def falls(mission):
        game = Controller(
            situation(a=red(10), b=blue(11, wounds=2), mission=mission).state, Dice(1)
        )
        game.answer(next(offer for offer in game.decision.offers if offer.who == "a"))
        return forecast(game.decision, Attack("a", "b")).risks["b"].falls

    assert 0 < falls("last-stand") == falls("hold") < 1


def test_the_bots_close_from_the_far_edges_and_fight_to_the_finish():
    sides = {"a": red(2, 9), "c": red(2, 27), "b": blue(34, 9), "d": blue(34, 27, range=12)}
    game, bot = (
        Controller(situation(reserves=False, **sides, **MISSION).state, Dice(1)),
        GreedyBot(),
    )
    while game.decision is not None:
        game.answer(bot.choose(game))
    assert game.state.outcome.ending is Ending.WIPE_OUT
    assert win_chance(game.position, game.state.outcome.winner) == 1


@pytest.mark.parametrize("modules", [MODULES[0], MODULES[-1]])
def test_a_random_game_holds_the_invariants(modules):
    end = play_watched(start_of(1, WARBANDS[:2], modules=modules, rounds=4, **MISSION), 1)
    for side in Side:
        enemies = [m for m in end.miniatures.values() if m.side is not side]
        assert end.score[side] == sum(m.has_fallen for m in enemies)
