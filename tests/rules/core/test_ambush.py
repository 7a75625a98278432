"""The Ambush. Unless a test says otherwise, the Move comes within 2 of the lurker at x = 9.764."""

import pytest
from pytest import approx

from tests.rules.scripted import MISS, blue, effect, piece, play, red, refused, skill

TABLE = {"raider": red(5), "lurker": blue(12, 20)}
AMBUSH = "raider move 14,18; lurker ambush"
HARMLESS = [2, *MISS, *MISS]
ARCHER = {"lurker": blue(12, 20, range=6)}


def test_ambush_trigger_halts_the_move_where_it_comes_within_two():
    assert play(AMBUSH, **TABLE)["raider"].at == approx((9.764, 18), abs=0.002)


def test_ambush_trigger_halts_the_move_where_it_goes_beyond_two():
    scene = play("raider move 5,18; lurker ambush", raider=red(11), lurker=blue(12), dice=[1])
    assert scene["raider"].at == (9, 18)


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({"lurker": blue(12, 21)}, None),
        ({"lurker": blue(12, 21.01)}, "ambush.trigger"),
        ({"lurker": blue(12, 20, mode="defensive")}, "ambush.trigger"),
        ({"friend": red(12, 21)}, "ambush.trigger"),
        ({"raider": red(11)}, "ambush.trigger"),
        ({"terrain": [piece("impassable", 6, 19, 18, 19.2)]}, None),
    ],
)
def test_ambush_trigger(changes, rule):
    assert refused(AMBUSH, **TABLE | changes) == rule


def test_ambush_trigger_is_never_a_charge():
    script = "raider charge scout; scout hold; lurker ambush"
    assert refused(script, **TABLE, scout=blue(21), dice=[1]) == "ambush.trigger"


def test_ambush_trigger_asks_once_with_everything_on_offer():
    scene = play("raider move 14,18", **TABLE, archer=blue(9, 16, range=12))
    assert scene.options == {"lurker ambush", "archer ambush", "archer reaction-shot", "blue pass"}
    assert scene["raider"].at == (5, 18)


def test_ambush_trigger_halts_at_the_last_legal_spot():
    scene = play(AMBUSH, **TABLE, fallen=red(10, wounds_left=0))
    assert scene["raider"].at == approx((9, 18), abs=0.01)


def test_ambush_fight_has_no_charge_bonus_and_the_mover_answers_freely():
    assert play(AMBUSH, **TABLE, dice=[2]).options == {"raider dodge", "raider strike-back"}
    scene = play(f"{AMBUSH}; raider strike-back", **TABLE, dice=[2, 4, 1, 1, 1, 6, 1, 1, 1])
    assert (scene.wounds("raider", "lurker"), scene.bonuses("lurker")) == ([2, 1], [])


@pytest.mark.parametrize(
    ("spot", "rule"),
    [("9.764,23", None), ("9.764,22.9", "ambush.fight"), ("9.764,25.1", "ambush.fight")],
)
def test_ambush_fight_at_range_is_from_four_or_more_and_within_range(spot, rule):
    assert refused(f"{AMBUSH}; lurker to {spot}", **TABLE | ARCHER, dice=[6]) == rule


def test_ambush_fight_at_range_needs_sight_and_counts_as_moving():
    table = TABLE | ARCHER | {"terrain": [piece("impassable", 8, 21, 11, 21.2)], "dice": [6]}
    assert refused(f"{AMBUSH}; lurker to 9.764,23", **table) == "ambush.fight"
    scene = play(f"{AMBUSH}; lurker to 15,19; raider dodge", **table)
    assert scene.bonuses("lurker") == ["shoot.bonuses"]


@pytest.mark.parametrize("changes", [{}, ARCHER])
def test_ambush_failed_stays_and_is_spent_but_keeps_its_soul_die(changes):
    scene = play(f"{AMBUSH} ensoul", **TABLE | changes, souls={"blue": 1}, dice=[1])
    assert (scene["lurker"].at, scene.souls, scene.dice_rolled) == ((12, 20), (0, 1), 1)
    assert scene.modes("lurker", "raider") == ["defensive", "aggressive"]


@pytest.mark.parametrize(("y", "rule"), [(12.77, None), (12.75, "ambush.resume")])
def test_ambush_resume_with_the_rest_of_the_move_on_a_new_route(y, rule):
    script = f"{AMBUSH}; raider dodge; raider move 9.764,{y}"
    assert refused(script, **TABLE, dice=HARMLESS) == rule


def test_ambush_resume_or_stay_in_contact_and_attack_defensive():
    script = f"{AMBUSH}; raider dodge; raider attack lurker; lurker dodge"
    assert play(script, **TABLE, dice=HARMLESS).pools("raider") == ["4/4+", "4/5+"]


def test_ambush_resume_draws_no_second_reaction_and_is_no_charge():
    table = TABLE | {"second": blue(12, 13, range=12), "dice": [1]}
    assert "second activate" in play(f"{AMBUSH}; raider move 11,15", **table).options
    assert refused(f"{AMBUSH}; raider charge lurker", **table) == "turn.actions"


def test_ambush_resume_not_once_the_mover_has_fallen():
    scene = play(f"{AMBUSH}; raider dodge", **TABLE, dice=[2, 6, 6, 1, 1, *MISS])
    assert (scene["raider"].status, scene.result["pending"]["side"]) == ("wasted", "blue")


def archer_with(what, condition, **keys):
    knack = skill("Knack", what, use="passive") | {"if": [condition]}
    return TABLE | {"lurker": blue(12, 20, skills=[knack], **keys), "dice": [6, *MISS, *MISS]}


@pytest.mark.parametrize("what", [effect("forbid", what="attacking"), effect("boost", range=-3)])
def test_ambush_failed_if_moving_to_a_spot_would_itself_lose_the_shot(what):
    scene = play(AMBUSH, **archer_with(what, {"is": "moved"}, range=6))
    assert (scene["lurker"].at, scene.modes("lurker")) == ((12, 20), ["defensive"])


def test_ambush_fight_refuses_a_spot_from_which_the_mover_cannot_be_attacked():
    unseen = skill("Unseen", effect("forbid", what="being-attacked"), use="passive")
    raider = red(5, skills=[unseen | {"if": [{"is": "beyond", "inches": 5}]}])
    table = {"raider": raider, "lurker": blue(12, 20, range=12), "dice": [6]}
    assert refused(f"{AMBUSH}; lurker to 17,20", **table) == "skill.forbid"
    assert refused(f"{AMBUSH}; lurker to 15,20", **table) is None
