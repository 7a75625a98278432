"""The mission in which a Charge that lands on an Aggressive target scores."""

import pytest

from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.greedy import options
from game.analysis.bots.hints import hint
from game.rules.answers import Activate, Charge, Flee, Hold
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.events.movement import Caught, Redirected
from game.rules.missions import mission_of
from game.rules.modules import position_of
from game.rules.sides import Side, Tally
from tests.rules.scripted import MISS, blue, play, red, situation

MISSION = {"mission": "run-down"}
APART = {"a": red(10), "b": blue(20), **MISSION}
GROUND = {"control_points": [[9, 9], [18, 9], [27, 9]], "owners": ["red", "blue", "red"]}


@pytest.mark.parametrize(("round", "each"), [(1, 1), (2, 1), (3, 2), (4, 2)])
def test_mission_run_down_doubles_control_points_from_round_3(round, each):
    keys = {"round": round, **GROUND, **MISSION}
    state = situation(**keys).state
    assert [mission_of(state).due(state, side) for side in Side] == [2 * each, each]
    assert play(start="round-end", finish_round=True, **keys).state.score == Tally(2 * each, each)


@pytest.mark.parametrize(("round", "points"), [(2, 1), (3, 2)])
def test_mission_run_down_charge_scores_on_a_target_that_holds(round, points):
    done = play("a charge b; b hold; b dodge", dice=[4, *MISS, *MISS], round=round, **APART)
    assert done.state.score == Tally(points, 0)
    assert any(line.startswith(f"A scores {points} for Red") for line in done.log)


def test_a_fugitive_that_is_caught_gives_up_the_point():
    done = play("a charge b; b flee; b to 21.5,18", dice=[4, 1, 1, *MISS, *MISS], **APART)
    assert done.of(Caught) and done.state.score == Tally(1, 0)


def test_a_target_that_is_too_late_to_flee_gives_up_the_point():
    done = play("a charge b; b dodge", dice=[6, *MISS, *MISS], **APART | {"b": blue(13)})
    assert done.state.score == Tally(1, 0)


def test_a_defensive_target_scores_nothing():
    spent = APART | {"b": blue(19, mode="defensive")}
    assert play("a charge b", dice=[4, *MISS, *MISS], **spent).state.score == Tally()


def test_a_redirect_scores_nothing_even_on_an_aggressive_miniature():
    script = "a charge b; b flee; b to 30,18; a redirect c"
    done = play(script, c=blue(19, 20), dice=[4, 6, 6, *MISS, *MISS], **APART)
    assert done.of(Redirected) and done.state.score == Tally()


def test_a_charge_that_falls_short_scores_nothing():
    short = APART | {"b": blue(25)}
    assert play("a charge b; b hold", dice=[1], **short).state.score == Tally()


def _charged(**keys):
    game = Controller(situation(**APART | keys).state, Dice(1, (4,)))
    game.answer(Activate("a"))
    game.answer(Charge("a", "b"))
    return game


def _values(**keys):
    return {option.answers[0]: option.value for option in options(_charged(**keys).decision)}


def test_the_hint_flees_for_the_points_and_says_so():
    advice = hint(_charged(round=4), budget=0)
    assert advice.answer == Flee("b") and "denies them 2 points" in advice.why


def test_the_bot_counts_the_point_against_holding_and_less_against_fleeing():
    # In a game of one round the two missions weigh everything else alike.
    with_point, without = _values(rounds=1), _values(rounds=1, mission="hold")
    assert without[Hold("b")] - with_point[Hold("b")] == pytest.approx(1)
    assert 0 <= without[Flee("b")] - with_point[Flee("b")] < 0.5


def test_the_bot_weighs_a_control_point_by_what_each_round_scores():
    def worth(**keys):
        return Evaluator(position_of(situation(**GROUND, **keys).state)).worth

    for round, now in (2, 1), (3, 2):
        doubled, plain = worth(round=round, **MISSION), worth(round=round)
        assert (doubled.held, doubled.pull) == (now * plain.held, 2 * plain.pull)


def test_the_bot_counts_the_point_for_charging_an_aggressive_target_only():
    def best_charges(**keys):
        sides = {"a": red(18), "b": blue(21.5), "c": blue(14.5, mode="defensive")}
        game = Controller(situation(rounds=1, **sides, **keys).state, Dice(1))
        weighed = options(game.decision, breadth=50)
        charges = [option for option in weighed if isinstance(option.answers[-1], Charge)]
        return {option.answers[-1].target: option.value for option in charges}

    with_point, without = best_charges(**MISSION), best_charges()
    assert with_point["b"] - without["b"] == pytest.approx(1)
    assert with_point["c"] == pytest.approx(without["c"])
