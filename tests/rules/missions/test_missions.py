"""What any mission can count on: tokens, reserves, leaving, actions, questions and goals."""

import pytest
from msgspec.structs import replace

from game.analysis.bots.greedy import GreedyBot, options
from game.content.finder import ContentFinder
from game.content.problems import BadFile
from game.content.saving import situation_text
from game.content.situation import read_situation
from game.rules.answers import Charge, Perform
from game.rules.campaign.carry import next_encounter
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.events.rounds import Scored
from game.rules.memories import Hardship
from game.rules.missions import mission_of, missions
from game.rules.sides import Side
from game.rules.state import Ending, Module, OffTable, Outcome, Token
from tests.rules.missions.heist import GEM, Heist, installed
from tests.rules.scripted import blue, play, red, refused, situation
from tests.rules.test_random_games import MODULES, WARBANDS, play_watched, start_of

HEIST = {"mission": "heist"}
RESERVE, GONE = {"off_table": "reserve"}, {"off_table": "gone"}


@pytest.fixture(autouse=True)
def heist():
    with installed():
        yield


def test_a_game_that_names_no_mission_is_hold():
    assert mission_of(situation().state).id == next(iter(missions())) == "hold"


def test_hold_says_what_each_side_would_score_now_and_then_scores_just_that():
    keys = {"control_points": [[9, 9], [18, 9], [27, 9]], "owners": ["red", "none", "red"]}
    state = situation(**keys).state
    assert [mission_of(state).due(state, side) for side in Side] == [2, 0]
    done = play(start="round-end", finish_round=True, **keys)
    assert [each.points for each in done.of(Scored)] == [2, 0]


def test_a_mission_without_control_points_has_none_on_any_map():
    assert start_of(0, WARBANDS[:2]).layout.control_points
    state = start_of(0, WARBANDS[:2], **HEIST)
    assert (state.layout.control_points, state.owners) == ((), ())


def test_a_token_starts_on_the_landmark_or_else_where_the_mission_says():
    marked = situation(landmarks=[{"name": "Gem", "at": [4, 5]}], **HEIST)
    assert marked.state.tokens == (Token(GEM, (4, 5)),)
    assert situation(**HEIST).state.tokens == (Token(GEM, (18, 18)),)


def test_a_token_is_picked_up_and_carried():
    done = play("a perform pick-up; a move 20,18", a=red(17), **HEIST)
    assert done.state.tokens == (Token(GEM, bearer="a"),)
    assert "A takes the green gem. [game.end]" in done.log


def test_an_action_that_is_not_on_offer_is_refused():
    assert refused("a perform pick-up", a=red(10), **HEIST) == "game.end"
    assert refused("a perform pick-up", a=red(17)) == "control.score"


def test_mission_tokens_are_dropped_by_a_bearer_that_falls():
    keys = {"tokens": [{"id": GEM, "bearer": "b"}], "dice": [6, 6, 6, 6, 1, 1, 1, 1], **HEIST}
    done = play("a attack b; b dodge", a=red(10), b=blue(11, wounds=1), **keys)
    assert done.state.tokens == (Token(GEM, (11, 18)),)
    assert "B drops the green gem. [mission.tokens]" in done.log


def test_a_mission_may_ask_when_a_charge_lands():
    keys = {"a": red(10), "b": blue(14), "dice": [6], **HEIST}
    assert play("a charge b", **keys).options == {"a perform gloat", "red pass"}
    assert play("a charge b; a perform gloat", **keys).state.score.red == 1


def test_a_side_that_has_all_left_ends_the_game_and_is_not_wiped_out():
    keys = {"reserves": False, "finish_round": True, **HEIST}
    done = play("a perform leave", a=red(34), b=blue(5), **keys)
    assert (done["a"].at, done["a"].off_table, done["a"].fallen) == (None, OffTable.GONE, False)
    assert done.state.outcome == Outcome(Side.RED, Ending.SCORE)


def test_a_side_with_only_reserves_plays_on_and_they_arrive():
    keys = {"reserves": False, "finish_round": True, "turn": "blue", **HEIST}
    done = play("b done", a={"side": "red", **RESERVE}, b=blue(20), **keys)
    assert done.state.outcome is None and done.state.round == 2
    assert done["a"].aggressive and done["a"].at[0] < 3


@pytest.mark.parametrize("where", [RESERVE, GONE])
@pytest.mark.parametrize("line", ["away activate", "a charge foe", "a attack foe", "c shoot foe"])
def test_mission_off_table_a_miniature_neither_acts_nor_is_attacked(where, line):
    off = {"away": {"side": "red", **where}, "foe": {"side": "blue", **where}}
    assert refused(line, a=red(10), c=red(10, 10, range=30), **off) is not None


@pytest.mark.parametrize("seed", range(8))
def test_a_random_game_holds_the_invariants(seed):
    modules = MODULES[seed % len(MODULES)]
    keys = {"modules": modules, "avoidable": seed > 3 and Module.WITHDRAWAL in modules}
    hardship = Hardship(2) if Module.FIGHT_OR_FLIGHT in modules else None
    start = start_of(seed, WARBANDS[:2], hardship=hardship, **keys, **HEIST)
    following = next_encounter(play_watched(start, seed), replace(start, miniatures={}))
    assert [len(following.reserves(side)) for side in Side] == [1, 1]


def test_the_bot_takes_an_action_that_scores():
    start = situation(a=red(34), **HEIST).state
    weighed = options(Controller(start, Dice(1)).decision)
    assert weighed[0].answers[-1] == Perform("a", "leave")


def test_the_bot_plays_on_while_one_side_has_nobody_on_the_table():
    sides = {"a": {"side": "red", **RESERVE}, "b": blue(20, range=12), "c": blue(22)}
    start = situation(reserves=False, modules=list(Module), rounds=2, **sides, **HEIST).state
    game, bot = Controller(start, Dice(1)), GreedyBot()
    while game.decision is not None:
        game.answer(bot.choose(game))
    assert game.state["a"].took_part


def test_the_bot_counts_the_points_for_a_charge(monkeypatch):
    def edge():
        state = situation(a=red(10, 30), b=blue(14, 30), tokens=[], **HEIST).state
        weighed = options(Controller(state, Dice(1)).decision, breadth=50)
        charge = next(o.value for o in weighed if isinstance(o.answers[-1], Charge))
        return charge - next(o.value for o in weighed if o.answers[-1].verb == "done")

    with_a_point_to_gain = edge()
    monkeypatch.delattr(Heist, "on_charge_landed")
    assert with_a_point_to_gain == pytest.approx(edge() + 1)


def test_a_saved_situation_keeps_its_mission_tokens_and_reserves(tmp_path):
    tokens = [{"id": GEM, "bearer": "a"}, {"id": "Spare Gem", "at": [3, 4]}]
    keys = {"tokens": tokens, "landmarks": [{"name": "gem", "at": [4, 5]}], "mission": " Heist"}
    staged = situation(a=red(9), b={"side": "blue", **RESERVE}, **keys)
    path = tmp_path / "saved.toml"
    path.write_text(situation_text(staged, ContentFinder()), encoding="utf-8")
    assert read_situation(path, ContentFinder()).state == staged.state


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"mission": "hodl"}, 'no mission "hodl".*hold'),
        ({"control_points": [[9, 9]], **HEIST}, "which has none"),
        ({"tokens": [{"id": "gem"}]}, "needs either"),
        ({"tokens": [{"id": "gem", "bearer": "nobody"}]}, "not a standing miniature"),
        ({"a": red(9, **RESERVE)}, "cannot go with"),
    ],
)
def test_a_bad_key_is_named(keys, message):
    with pytest.raises(BadFile, match=message):
        situation(**keys)
