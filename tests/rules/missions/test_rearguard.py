"""The mission in which Red must get out by the far edge."""

import pytest
import shapely

from game.analysis.bots.greedy import options
from game.rules.answers import FallBack, Move
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.missions import mission_of
from game.rules.missions.rearguard import exit_of
from game.rules.modules import position_of
from game.rules.sides import Side
from game.rules.state import Ending, Module, OffTable, Outcome
from tests.rules.scripted import WITHDRAWAL, blue, piece, play, red, situation
from tests.rules.test_random_games import MAPS, MODULES, WARBANDS, play_watched, start_of

MISSION = {"mission": "rearguard"}


@pytest.mark.parametrize(("x", "leaves"), [(32.48, True), (32.47, False)])
def test_mission_rearguard_exit_takes_a_runner_that_touches_it(x, leaves):
    done = play(f"a move {x},18", a=red(28), **MISSION)
    assert (done["a"].off_table is OffTable.GONE) is leaves
    assert done.state.score.red == 2 * leaves


def test_mission_rearguard_exit_takes_neither_an_engaged_runner_nor_a_guard():
    done = play("a done", a=red(34), b=blue(35), **MISSION)
    assert done["a"].standing and done["b"].standing and done.state.score.red == 0


def test_mission_rearguard_exit_may_be_reached_by_a_flight():
    keys = {"a": red(27), "b": blue(17), "turn": "blue", "dice": [3, 4, 4], **MISSION}
    assert play("b charge a; a flee; a to 34,18", **keys).state.score.red == 2


def test_mission_rearguard_scores_blue_for_a_runner_that_falls_and_red_nothing_for_a_guard():
    keys = {"a": red(10, wounds=1), "b": blue(11, wounds=1), "dice": [6] * 8, **MISSION}
    done = play("a attack b; b strike-back", **keys)
    assert done["a"].fallen and done["b"].fallen
    assert (done.state.score.red, done.state.score.blue) == (0, 1)


@pytest.mark.parametrize(("round", "due"), [(4, 0), (5, 2)])
def test_mission_rearguard_scores_blue_for_those_left_after_the_last_round(round, due):
    state = situation(round=round, **MISSION).state
    assert mission_of(state).due(state, Side.BLUE) == due
    done = play(start="round-end", finish_round=True, round=round, **MISSION)
    assert done.state.score.blue == due


@pytest.mark.parametrize(("stopped", "outcome"), [(1, Outcome(Side.RED, Ending.SCORE)), (2, None)])
def test_mission_rearguard_ends_once_red_cannot_be_overtaken(stopped, outcome):
    keys = {"score": {"red": 2, "blue": stopped}, "finish_round": True, **MISSION}
    assert play("a move 34,18", a=red(28), **keys).state.outcome == outcome


@pytest.mark.parametrize("seed", range(4))
def test_mission_rearguard_gives_each_side_its_own_zone_whoever_deploys_first(seed):
    game = Controller(start_of(0, WARBANDS[:2], **MISSION), Dice(seed))
    while len(game.state.zones_taken) < 2:
        game.answer(game.decision.offers[-1])
    assert all(m.at[0] < 3 for m in game.state.standing(Side.RED))
    assert all(m.at[0] > 21 for m in game.state.standing(Side.BLUE))


def test_the_marker_says_how_many_must_get_out():
    state = start_of(0, WARBANDS[:2], **MISSION)
    assert len(state.standing(Side.RED)) == 7
    assert [m.label for m in mission_of(state).markers(position_of(state))] == [
        "Exit: Red needs 3 more out"
    ]


def test_a_mark_places_the_exit_unless_nobody_can_reach_it():
    mark = {"landmarks": [{"name": "Exit", "at": [30, 1]}], **MISSION}
    assert exit_of(situation(**MISSION).state.layout).area.bounds == (33, 8, 36, 28)
    assert exit_of(situation(**mark).state.layout).area.bounds == (16, 0, 36, 3)
    walled = situation(reserves=False, a=red(9), terrain=[piece("impassable", 0, 3, 36, 4)], **mark)
    assert exit_of(walled.state.layout).area.bounds == (33, 0, 36, 20)
    assert len(list(mission_of(walled.state).lacks(walled.state.layout))) == 1


@pytest.mark.parametrize("avoidable", [False, True])
@pytest.mark.parametrize("seed", range(len(MAPS)))
def test_the_exit_is_behind_blue_on_every_map(seed, avoidable):
    layout = start_of(seed, WARBANDS[:2], avoidable=avoidable, **MISSION).layout
    reds, blues = (exit_of(layout).area.distance(shapely.Polygon(z).centroid) for z in layout.zones)
    assert reds > blues + 6


def best(**keys):
    game = Controller(situation(**keys, **MISSION).state, Dice(1))
    return options(game.decision)[0].answers[-1]


def test_the_bot_leaves_rather_than_fight():
    answer = best(a=red(28), b=blue(24, wounds=1), round=5)
    assert isinstance(answer, Move) and answer.to[0] >= 32.5


def test_the_bot_falls_back_into_the_exit_along_a_slanting_line():
    keys = {"a": red(30.8, 18.6, wounds=2), "b": blue(30), "modules": WITHDRAWAL}
    assert best(start="round", round=5, **keys) == FallBack("a", "b")


@pytest.mark.parametrize("seed", range(len(MAPS) + 1))
def test_a_random_game_holds_the_invariants(seed):
    modules = MODULES[seed % len(MODULES)]
    keys = {"modules": modules, "avoidable": seed > 1 and Module.WITHDRAWAL in modules}
    end = play_watched(start_of(seed, WARBANDS[:2], **keys, **MISSION), seed)
    assert end.score.red == 2 * sum(m.off_table is OffTable.GONE for m in end.miniatures.values())
