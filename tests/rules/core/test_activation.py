"""Actions, reactions and the Move."""

import pytest

from tests.rules.scripted import MISS, blue, play, red, refused

ARCHER = red(5, range=12)


def test_turn_actions_on_offer():
    scene = play("raider activate", raider=red(5), scout=blue(15))
    assert scene.options == {"raider move", "raider charge scout", "raider done"}


@pytest.mark.parametrize("second", ["move 7,18", "charge scout"])
def test_turn_actions_allow_one_movement(second):
    script = f"raider move 6,18; raider {second}"
    assert refused(script, raider=red(5), scout=blue(15)) == "turn.actions"


def test_turn_actions_may_move_and_then_attack_which_ends_the_activation():
    scene = play("archer move 6,18; archer shoot scout; scout dodge", archer=ARCHER, scout=blue(15))
    assert (scene.state.active, scene.result["pending"]["side"]) == (None, "blue")


def test_turn_actions_leave_it_defensive_even_if_it_did_nothing():
    assert play("raider done", raider=red(5)).modes("raider") == ["defensive"]


def test_turn_actions_offer_no_move_to_a_miniature_with_nowhere_to_go():
    scene = play("raider activate", raider=red(0.5, 0.5), a=blue(1.5, 0.5), b=blue(0.5, 1.5))
    assert scene.options == {"raider attack a", "raider attack b", "raider done"}


def test_turn_reactions_one_for_a_move():
    table = {"raider": red(5), "one": blue(18, 24, range=12), "two": blue(18, 12, range=12)}
    offered = {"one reaction-shot", "two reaction-shot", "blue pass"}
    assert play("raider move 14,18", **table).options == offered
    scene = play("raider move 14,18; one reaction-shot", **table, dice=[1, 1, 6, 6, 1, 1])
    assert scene.modes("one", "two") == ["defensive", "aggressive"]
    assert scene.state.active is None


def test_turn_reactions_only_the_target_answers():
    table = {"raider": red(14), "scout": blue(15), "guard": blue(13)}
    assert refused("raider attack scout; guard strike-back", **table) == "turn.reactions"


def test_turn_reactions_none_to_a_flight():
    scene = play(
        "raider charge scout; scout flee; scout to 22,18",
        raider=red(5),
        scout=blue(15),
        lurker=red(20, 20, range=12),
        dice=[2, 3, 4, *MISS],
    )
    assert (scene["scout"].at, scene.dice_rolled) == ((22, 18), 3)
    assert scene.options == {"blue-reserve activate", "blue-spare activate"}


@pytest.mark.parametrize(
    ("route", "rule"),
    [
        ("15,18", None),
        ("15.01,18", "move.route"),
        ("11,18 via 8,22", None),
        ("11.1,18 via 8,22", "move.route"),
    ],
)
def test_move_route_costs_no_more_than_move(route, rule):
    assert refused(f"raider move {route}", raider=red(5)) == rule


def test_move_route_of_no_distance_is_not_moving():
    scene = play("archer move 5,18; archer shoot scout; scout dodge", archer=ARCHER, scout=blue(15))
    assert scene.bonuses("archer") == ["shoot.bonuses"] * 2


@pytest.mark.parametrize(("x", "rule"), [(13.97, None), (13.98, "move.no-contact")])
def test_move_no_contact(x, rule):
    assert refused(f"raider move {x},18", raider=red(5), scout=blue(15)) == rule


def test_move_no_contact_is_cited_for_a_spot_that_is_also_out_of_reach():
    assert refused("raider move 24,18", raider=red(5), scout=blue(25)) == "move.no-contact"


def test_move_no_contact_lets_an_engaged_miniature_walk_away_freely():
    scene = play("raider move 8,18; blue pass", raider=red(14), scout=blue(15))
    assert (scene["raider"].at, scene.dice_rolled) == ((8, 18), 0)
