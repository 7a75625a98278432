"""The round, Control Points and the end of the game."""

import pytest
from msgspec.structs import replace

from game.rules.answers import Deploy, First
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.state import Phase
from tests.rules.scripted import MISS, blue, play, red, refused, situation

SPENT = {"mode": "defensive"}
LAST_TURN = {"reserves": False, "finish_round": True}


def test_round_gather_readies_everyone_and_gives_the_rounds_number_of_soul_dice():
    raider = red(5, moved=True, shot_at=True, **SPENT)
    scene = play(raider=raider, start="round", round=3, souls={"red": 1}, dice=[1, 6])
    assert scene["raider"].aggressive
    assert not (scene["raider"].moved or scene["raider"].shot_at)
    assert scene.souls == (1 + 3 + 1, 3)


def test_round_initiative_rolls_ties_again_and_pays_the_loser():
    scene = play(start="round", dice=[3, 3, 5, 2])
    assert (scene.options, scene.souls) == ({"red first", "red second"}, (1, 2))
    assert scene.dice_rolled == 4


@pytest.mark.parametrize(("line", "side"), [("blue first", "blue"), ("blue second", "red")])
def test_round_initiative_winner_chooses(line, side):
    assert play(line, start="round", dice=[1, 2]).result["pending"]["side"] == side


def test_round_initiative_loser_does_not_choose():
    assert refused("red first", start="round", dice=[1, 2]) == "round.initiative"


@pytest.fixture
def deploying():
    """Red has won the initiative and goes first."""
    state = situation(raider=red(5), scout=blue(15), guard=blue(20), reserves=False).state
    state = state.having(*(replace(m, at=None) for m in state.miniatures.values()))
    game = Controller(replace(state, phase=Phase.OPENING), Dice(0, (6, 1)))
    game.answer(First("red"))
    return game


def test_round_deploy_second_side_picks_a_zone_and_the_first_takes_the_other(deploying):
    assert deploying.decision.offers == (Deploy("blue", 0), Deploy("blue", 1))
    deploying.answer(Deploy("blue", 0))
    assert deploying.decision.offers == (Deploy("red", 1),)
    assert deploying.decision.check(Deploy("red", 0)).rule == "round.deploy"
    deploying.answer(Deploy("red", 1))
    assert (deploying.state.phase, deploying.decision.side) == (Phase.TURN, "red")


def test_round_deploy_is_wholly_inside_the_zone(deploying):
    def verdict(**spots):
        return deploying.decision.check(Deploy("blue", 0, tuple(spots.items())))

    assert verdict(scout=(2.5, 2.5), guard=(1, 1)).spots["scout"] == (2.5, 2.5)
    assert verdict(scout=(2.51, 2.51), guard=(1, 1)).reason.endswith("wholly inside its zone.")
    assert verdict(scout=(1.5, 1), guard=(1, 1)).rule == "table.bases"
    assert verdict(scout=(2, 2)).reason == "The whole warband deploys together."


def test_round_turns_alternate():
    scene = play("raider done", raider=red(5))
    assert scene.options == {"blue-reserve activate", "blue-spare activate"}


@pytest.mark.parametrize("line", ["tired activate", "tired move 9,9", "scout done", "red pass"])
def test_round_turns_a_side_must_activate_an_aggressive_miniature_of_its_own(line):
    assert refused(line, tired=red(5, **SPENT), scout=blue(15)) == "round.turns"


def test_round_turns_pass_by_a_side_with_nobody_aggressive():
    scene = play(tired=red(5, **SPENT), scout=blue(15), reserves=False)
    assert scene.state.active == "scout"


def test_round_turns_end_when_nobody_is_aggressive():
    scene = play("raider attack scout; scout dodge", raider=red(14), scout=blue(15), **LAST_TURN)
    assert scene.state.round == 2


def test_round_outnumbered_side_may_spend_its_turn_readying():
    table = {"tired": red(5, **SPENT), "scout": blue(15), "guard": blue(20), "reserves": False}
    assert play(**table).options == {"tired ready", "red pass"}
    scene = play("tired ready", **table)
    assert scene["tired"].aggressive
    assert scene.result["pending"]["side"] == "blue"


def test_round_outnumbered_needs_none_against_two():
    table = {"tired": red(5, **SPENT), "scout": blue(15)}
    assert refused("tired ready", **table) == "round.outnumbered"
    assert refused("tired ready", **table, reserves=False) == "round.outnumbered"


@pytest.mark.parametrize(
    ("there", "owner"),
    [
        ({"a": red(15.98)}, "red"),
        ({"a": red(15.97)}, "blue"),
        ({"a": red(17), "b": blue(19)}, "blue"),
        ({"a": red(17), "b": blue(19, wounds_left=2)}, "red"),
        ({"a": red(17, wounds=2), "c": red(18, 20, wounds=2), "b": blue(19)}, "red"),
        ({"a": red(17, wounds_left=0)}, "blue"),
    ],
)
def test_control_claim_goes_to_more_wounds_and_else_keeps_its_owner(there, owner):
    scene = play("red-reserve done", control_points=[[18, 18]], owners=["blue"], **there)
    assert scene.state.owners == (owner,)


def test_control_claim_waits_for_the_end_of_the_turn():
    table = {"raider": red(10), "control_points": [[18, 18]]}
    assert play("raider move 18,18", **table, scout=blue(18, 25)).state.owners == ("red",)
    table["raider"] = red(10, range=12)
    assert play("raider move 18,18", **table, scout=blue(18, 25)).state.owners == (None,)


def test_control_score_is_one_for_each_point_owned():
    points = {"control_points": [[9, 9], [18, 9], [27, 9], [9, 27]]}
    points["owners"] = ["red", "blue", "red", "none"]
    table = {"a": red(5), "b": blue(30, **SPENT), "score": {"blue": 4}}
    assert play("a done", **table, **points, **LAST_TURN).result["score"] == {"red": 2, "blue": 5}


@pytest.mark.parametrize(
    ("score", "wounds", "winner"), [(1, 9, "red"), (0, 9, "blue"), (0, 2, "red"), (0, 3, None)]
)
def test_game_end_by_score_then_wounds_else_a_draw(score, wounds, winner):
    table = {"a": red(5), "b": blue(30, wounds=wounds, **SPENT), "score": {"red": score}}
    assert play("a done", **table, round=4, **LAST_TURN).state.outcome.winner == winner


def test_game_end_comes_after_the_scenarios_last_round():
    table = {"a": red(5), "b": blue(30, **SPENT), **LAST_TURN}
    assert play("a done", **table, round=3).state.outcome is None
    assert play("a done", **table, round=3, rounds=3).state.outcome is not None
    assert refused("a done; red first", **table, round=4) == "game.end"


@pytest.mark.parametrize(("back", "winner"), [(MISS, "red"), ([6, 6, 1, 1], None)])
def test_game_end_at_once_with_nobody_standing(back, winner):
    table = {"a": red(14), "b": blue(15), "score": {"blue": 9}, **LAST_TURN}
    outcome = play("a attack b; b strike-back", **table, dice=[6, 6, 1, 1, *back]).state.outcome
    assert (outcome.winner, outcome.ending) == (winner, "wipe-out")
