"""The Charge, when nobody flees."""

import pytest
from pytest import approx

from tests.rules.scripted import MISS, blue, effect, piece, play, red, refused

CHARGE = "raider charge scout"
DODGED = f"{CHARGE}; scout hold; scout dodge"


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({"scout": blue(22)}, None),
        ({"scout": blue(22.1)}, "charge.declare"),
        ({"scout": blue(21), "terrain": [piece("obstacle", 9, 0, 10, 36)]}, "charge.declare"),
        ({"terrain": [piece("difficult", 8, 0, 20, 36)]}, "charge.declare"),
        ({"terrain": [piece("impassable", 9, 17, 10, 19)]}, "charge.declare"),
        ({"raider": red(5, range=12)}, "charge.declare"),
        ({"guard": blue(4)}, "charge.declare"),
        ({"scout": red(15)}, "charge.declare"),
    ],
)
def test_charge_declare(changes, rule):
    assert refused(CHARGE, **{"raider": red(5), "scout": blue(15)} | changes) == rule


def test_charge_declare_needs_room_beside_the_target():
    corner = {"scout": blue(0.5, 0.5), "a": red(1.5, 0.5), "b": red(0.5, 1.5)}
    assert refused(CHARGE, raider=red(5, 5), **corner) == "charge.declare"


@pytest.mark.parametrize(("die", "attacks"), [(3, False), (4, True)])
def test_charge_distance_is_move_and_a_die(die, attacks):
    scene = play(f"{CHARGE}; scout hold", raider=red(5, move=8), scout=blue(18), dice=[die])
    assert ("scout dodge" in scene.options) == attacks


@pytest.mark.parametrize(("die", "x"), [(1, 11), (2, 11), (3, 12), (6, 13)])
def test_charge_first_leg_is_half_rounded_up(die, x):
    scene = play(CHARGE, raider=red(5), scout=blue(20), dice=[die])
    assert scene["raider"].at == (x, 18)
    assert scene.options == {"scout flee", "scout hold"}


def test_charge_first_leg_stops_on_contact():
    assert play(CHARGE, raider=red(5), scout=blue(9), dice=[6])["raider"].at == (8, 18)


def test_charge_first_leg_pays_for_an_obstacle():
    fence = piece("obstacle", 6, 0, 6.25, 36)
    scene = play(CHARGE, raider=red(5), scout=blue(18), terrain=[fence], dice=[2])
    assert scene["raider"].at == approx((9, 18), abs=0.01)


def test_charge_contact_must_attack_from_the_nearest_spot():
    scene = play(f"{CHARGE}; scout hold", raider=red(5), scout=blue(17), dice=[1])
    assert scene["raider"].at == (16, 18)
    assert scene.options == {"scout dodge", "scout strike-back"}


@pytest.mark.parametrize(("die", "spot"), [(1, (15, 18)), (6, (17, 18))])
def test_charge_contact_is_on_the_named_side_if_the_distance_allows(die, spot):
    scene = play(f"{CHARGE} at 19,18; scout hold", raider=red(5), scout=blue(16), dice=[die])
    assert scene["raider"].at == approx(spot, abs=0.02)


def test_charge_contact_goes_round_to_the_named_side_after_an_early_contact():
    scene = play(f"{CHARGE} at 9,20", raider=red(5), scout=blue(9), dice=[1])
    assert scene["raider"].at == approx((9, 19), abs=0.02)


def test_charge_failed_runs_the_whole_distance_and_ends_the_activation():
    scene = play(f"{CHARGE}; scout hold", raider=red(5), scout=blue(20), dice=[2])
    assert (scene["raider"].at, scene.dice_rolled) == ((17, 18), 1)
    assert scene.modes("raider", "scout") == ["defensive", "aggressive"]


def test_charge_failed_is_still_aggressive_against_a_reaction_shot():
    script = f"{CHARGE}; scout hold; scout reaction-shot"
    scene = play(script, raider=red(5), scout=blue(20, range=12), dice=[2, 1, 1, *MISS])
    assert scene.pools("raider") == ["4/4+"]


def test_charge_halt_backs_off_an_obstacle_and_keeps_what_is_unspent():
    table = {"raider": red(5), "scout": blue(16), "terrain": [piece("obstacle", 9, 0, 10, 36)]}
    assert play(CHARGE, **table, dice=[2])["raider"].at == approx((8.5, 18), abs=0.01)
    assert play(f"{CHARGE}; scout hold", **table, dice=[2])["raider"].at == (15, 18)


def test_charge_halt_backs_off_the_fallen():
    table = {"raider": red(5), "scout": blue(20), "fallen": blue(11, wounds_left=0)}
    assert play(CHARGE, **table, dice=[2])["raider"].at == approx((10, 18), abs=0.01)


def test_charge_halt_ends_a_tenth_clear_of_another_enemy():
    scene = play(CHARGE, raider=red(5), scout=blue(20), guard=blue(11, 19.01), dice=[2])
    assert scene["raider"].at == approx((11 - (1.1**2 - 1.01**2) ** 0.5, 18), abs=0.01)


def test_charge_halt_brushing_past_is_not_contact():
    scene = play(CHARGE, raider=red(5), scout=blue(20), guard=blue(8, 19.01), dice=[2])
    assert scene["raider"].at == (11, 18)


@pytest.mark.parametrize(("x", "bonuses"), [(8, []), (8.01, ["charge.bonus"])])
def test_charge_bonus_needs_more_than_two(x, bonuses):
    assert play(DODGED, raider=red(5), scout=blue(x)).bonuses("raider") == bonuses


def test_charge_bonus_is_measured_to_the_miniature_that_is_attacked():
    script = f"{CHARGE}; scout flee; scout to 22,18; raider redirect guard; guard dodge"
    scene = play(script, raider=red(5), scout=blue(15), guard=blue(6, 20), dice=[2, 3, 4])
    assert scene.bonuses("raider") == []


def test_charge_bonus_is_measured_before_a_skill_moves_anybody():
    leap = {"name": "Leap", "when": "charging", "effects": [effect("move", inches=3)]}
    script = f"{CHARGE}; raider to 12.5,18; scout dodge"
    scene = play(script, raider=red(10, skills=[leap]), scout=blue(15))
    assert scene.bonuses("raider") == ["charge.bonus"]
    roar = leap | {"aim": "other", "effects": [effect("push", inches=2)]}
    scene = play(f"{CHARGE}; scout dodge", raider=red(10, skills=[roar]), scout=blue(12))
    assert scene.bonuses("raider") == []


def test_charge_bonus_brings_one_that_a_skill_gives_on_charging():
    fury = {"name": "Fury", "when": "charging", "effects": [effect("bonus", on="charge")]}
    scene = play(f"{CHARGE}; scout dodge", raider=red(10, skills=[fury]), scout=blue(15))
    assert scene.bonuses("raider") == ["charge.bonus", "skill.lasting"]
