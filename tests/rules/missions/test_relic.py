"""The mission in which one token is carried, seized and scored."""

from math import dist

import pytest

from game.analysis.bots.evaluator import evaluator_of
from game.analysis.bots.greedy import options
from game.analysis.miniature_stats import miniature_stats
from game.rules.answers import Charge, Move
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.missions import mission_of
from game.rules.missions.relic import RELIC, shrine
from game.rules.modules import position_of
from game.rules.sides import Side
from game.rules.state import Module, Token
from tests.rules.scripted import FF, MISS, blue, effect, piece, play, red, refused, situation, skill
from tests.rules.test_random_games import MAPS, MODULES, WARBANDS, play_watched, start_of

MISSION = {"mission": "relic"}
B_BEARS = {"tokens": [{"id": RELIC, "bearer": "b"}], **MISSION}
ROUND_END = {"start": "round-end", "finish_round": True}
ONE_HIT = [5, 1, 1, 1]


def bearer(done):
    return done.state.token(RELIC).bearer


@pytest.mark.parametrize("round", [1, 3])
def test_mission_relic_scores_the_rounds_number_for_a_bearer_that_touches_the_ring(round):
    keys = {"b": blue(25.52), "round": round, **B_BEARS}
    state = situation(**keys).state
    assert [mission_of(state).due(state, side) for side in Side] == [0, round]
    done = play(**ROUND_END, **keys)
    assert (done.state.score.red, done.state.score.blue, bearer(done)) == (0, round, "b")


@pytest.mark.parametrize("where", [{"bearer": "b"}, {"at": [20, 20]}])
def test_mission_relic_goes_back_to_the_shrine_when_it_does_not_score(where):
    done = play(b=blue(25.53), tokens=[{"id": RELIC, **where}], **ROUND_END, **MISSION)
    assert (done.state.score.blue, done.state.tokens) == (0, (Token(RELIC, (18, 18)),))


@pytest.mark.parametrize(
    ("start", "script", "taker"),
    [(12, "a move 16,18", "a"), (12, "a move 15.9,18", None), (17, "a done", "a")],
)
def test_mission_relic_take_is_by_moving_or_activating_within_an_inch(start, script, taker):
    assert bearer(play(script, a=red(start), **MISSION)) == taker


@pytest.mark.parametrize("modules", [[], FF])
@pytest.mark.parametrize(("attack", "holder"), [(ONE_HIT, "a"), (MISS, "b")])
def test_mission_relic_take_is_by_a_wound_in_melee(modules, attack, holder):
    keys = {"dice": [*attack, *MISS], "modules": modules, **B_BEARS}
    assert bearer(play("a attack b; b dodge", a=red(10), b=blue(11), **keys)) == holder


def test_mission_relic_take_is_not_undone_by_striking_back():
    keys = {"dice": ONE_HIT * 2, **B_BEARS}
    done = play("a attack b; b strike-back", a=red(10), b=blue(11), **keys)
    assert done["a"].wounds < done["a"].profile.wounds and bearer(done) == "a"


def test_a_shot_seizes_nothing_but_a_bearer_that_it_fells_drops_the_relic():
    keys = {"a": red(5, range=12), "dice": [1, 1, *MISS], **B_BEARS}
    assert bearer(play("a shoot b; b dodge", b=blue(11, wounds=9), **keys)) == "b"
    felled = play("a shoot b; b dodge", b=blue(11, wounds=1), **keys)
    assert felled.state.tokens == (Token(RELIC, (11, 18)),)


def test_mission_relic_flee_is_open_to_a_spent_bearer_again_and_again():
    keys = {"a": red(8), "c": red(14, 26), "b": blue(18, mode="defensive"), "dice": [4, 6, 6] * 2}
    script = "a charge b; b flee; b to 24,21; c charge b; b flee; b to 30,16"
    done = play(script, reserves=False, **keys, **B_BEARS)
    assert done["b"].at == (30, 16) and not done["b"].aggressive
    assert refused("a charge b; b flee", tokens=[], **keys, **MISSION) == "flee.who"


def test_the_shrine_is_on_the_mark():
    state = situation(landmarks=[{"name": "Relic", "at": [9, 5]}], **MISSION).state
    assert state.tokens == (Token(RELIC, (9, 5)),)
    assert not list(mission_of(state).lacks(state.layout))


@pytest.mark.parametrize("marks", [[], [{"name": "relic", "at": [18, 18]}]])
def test_the_shrine_is_not_put_in_a_walled_yard(marks):
    walls = [(14, 14, 22, 15), (14, 21, 22, 22), (14, 14, 15, 22), (21, 14, 22, 22)]
    terrain = [piece("impassable", *wall) for wall in walls]
    state = situation(terrain=terrain, landmarks=marks, **MISSION).state
    assert dist(shrine(state.layout), (18, 18)) == pytest.approx(5.5, abs=0.01)
    assert len(list(mission_of(state).lacks(state.layout))) == len(marks)


def best(**keys):
    game = Controller(situation(**keys).state, Dice(1))
    return options(game.decision)[0].answers[-1]


def test_the_bot_picks_the_relic_up():
    answer = best(a=red(11), round=4, **MISSION)
    assert isinstance(answer, Move) and dist(answer.to, (18, 18)) <= 2


def test_the_bot_charges_the_bearer_before_a_weaker_enemy():
    enemies = {"b": blue(18, mode="defensive"), "c": blue(14, 22, wounds=1, mode="defensive")}
    answer = best(a=red(14), round=4, **enemies, **B_BEARS)
    assert isinstance(answer, Charge) and answer.target == "b"


def test_the_bot_can_judge_a_table_on_which_everybody_has_fallen():
    keys = {"a": red(10, wounds=1), "b": blue(11, wounds=1), "dice": [6] * 8, **B_BEARS}
    state = play("a attack b; b strike-back", reserves=False, **keys).state
    assert evaluator_of(position_of(state)).value(Side.RED) == pytest.approx(0)


@pytest.mark.parametrize("seed", range(len(MAPS) + 1))
def test_a_random_game_holds_the_invariants(seed):
    modules = MODULES[seed % len(MODULES)]
    keys = {"modules": modules, "avoidable": seed > 1 and Module.WITHDRAWAL in modules}
    end = play_watched(start_of(seed, WARBANDS[:2], **keys, **MISSION), seed)
    assert len(end.tokens) == 1


@pytest.mark.parametrize("modules", [[], FF])
def test_mission_relic_take_needs_the_wound_to_be_the_active_miniatures_own(modules):
    thorns = skill("Thorns", effect("wound", wounds=1), use="triggered", when="attacked", cost=0)
    keys = {"a": red(10), "b": blue(11, wounds=9, vitality=5, skills=[thorns]), "dice": [1] * 12}
    assert bearer(play("a attack b; b dodge", modules=modules, **keys, **B_BEARS)) == "b"


def test_the_bearer_is_credited_with_the_rounds_points():
    keys = {"b": blue(25.5), "round": 3, **B_BEARS, **ROUND_END}
    recording = play(**keys).run.recording
    assert miniature_stats(recording.header.start, recording.events())["b"].points == 3


def test_mission_relic_take_is_not_by_the_run_of_an_avoid():
    keys = {"tokens": [{"id": RELIC, "at": [4, 19]}], "avoidable": True, "start": "gather"}
    keys |= {"a": red(14), "b": blue(22), "reserves": False, "dice": [6, 1, 1, 6]}
    overtaken = play("red avoid; blue pass; blue pursue", **keys, **MISSION)
    assert (overtaken["a"].at, overtaken.state.tokens) == ((14, 18), (Token(RELIC, (4, 19)),))


def test_mission_relic_take_may_come_between_the_legs_of_a_charge():
    keys = {"a": red(5), "b": blue(19), "tokens": [{"id": RELIC, "at": [12, 19]}], "dice": [4]}
    assert bearer(play("a charge b", **keys, **MISSION)) == "a"
