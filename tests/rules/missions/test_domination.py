"""The mission in which the sides push each other along a track."""

from itertools import product

import pytest

from game.rules.game import Game
from game.rules.missions import mission_of
from game.rules.missions.domination import SLOTS, advanced
from game.rules.modules import position_of
from game.rules.sides import Side, Tally
from game.rules.state import Ending, Outcome
from tests.rules.scripted import effect, play, situation


def table(held, owned, **keys):
    owners = ["red"] * owned[0] + ["blue"] * owned[1]
    return {
        "mission": "domination",
        "score": dict(zip(("red", "blue"), held, strict=True)),
        "control_points": [[4 + 6 * n, 9] for n in range(len(owners))],
        "owners": owners,
        **keys,
    }


def round_end(held, owned, **keys):
    return play(start="round-end", finish_round=True, **table(held, owned, **keys))


def test_mission_domination_advances_each_side_by_its_control_points():
    done = round_end((0, 0), (3, 2))
    assert done.state.score == Tally(3, 2)
    assert "Red advances 3 slots, and holds 3 of 7. [mission.domination]" in done.log


def test_mission_domination_is_won_at_once_by_filling_the_track():
    done = round_end((1, 6), (2, 3), round=2)
    assert (done.state.round, done.state.outcome) == (2, Outcome(Side.BLUE, Ending.SCORE))
    assert done.log[-1] == "Blue fills the track, and wins. [game.end]"


def test_mission_domination_goes_to_the_further_side_after_the_last_round():
    assert round_end((5, 2), (2, 3), round=4).state.outcome == Outcome(Side.RED, Ending.SCORE)


@pytest.mark.parametrize(
    ("held", "owned", "after"),
    [
        ((3, 2), (3, 2), (5, 2)),
        ((3, 2), (2, 3), (3, 4)),
        ((3, 3), (2, 2), (3, 3)),
        ((3, 3), (3, 2), (4, 3)),
        ((6, 1), (2, 2), (6, 1)),
        ((6, 1), (1, 4), (3, 4)),
    ],
)
def test_mission_domination_push_takes_slots_just_as_the_table_foretold(held, owned, after):
    state = situation(**table(held, owned)).state
    assert tuple(state.score[side] + mission_of(state).due(state, side) for side in Side) == after
    assert round_end(held, owned).state.score == Tally(*after)


def test_points_scored_during_a_round_push_too():
    game = Game(position_of(situation(**table((4, 2), (1, 1))).state))
    game.mission.score_for_skill(game, game.state.standing(Side.RED)[0].id, 2, "skill.cast")
    assert game.state.score == Tally(6, 1)


def test_the_track_favours_neither_side_and_no_slot_is_held_twice():
    for red, blue, for_red, for_blue in product(range(SLOTS + 1), repeat=4):
        if red + blue <= SLOTS:
            after = advanced(Tally(red, blue), Tally(for_red, for_blue))
            assert advanced(Tally(blue, red), Tally(for_blue, for_red)) == Tally(
                after.blue, after.red
            )
            assert min(after.red, after.blue) >= 0
            assert red + blue <= after.red + after.blue <= SLOTS


@pytest.mark.parametrize("rivals", [0, 1])
def test_mission_domination_is_won_by_a_skill_that_fills_the_track_as_the_round_ends(rivals):
    tithe = [{"name": "Tithe", "when": "round-end", "effects": [effect("score")]}]
    a = {"side": "red", "at": [10, 18], "skills": tithe}
    b = {"side": "blue", "at": [25, 18], "skills": tithe * rivals}
    done = round_end((6, 1), (0, 2), a=a, b=b)
    assert (done.state.score, done.state.outcome) == (Tally(7, 0), Outcome(Side.RED, Ending.SCORE))
