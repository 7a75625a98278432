"""The table and its terrain, as the rules meet them."""

import pytest

from tests.rules.scripted import blue, piece, play, red, refused

WALL = piece("impassable", 8, 10, 9, 26)
FENCE = piece("obstacle", 8, 0, 8.25, 36)
BOG = piece("difficult", 8, 0, 14, 36)


def test_table_measure_is_from_edge_to_edge():
    archer = red(5, range=12, base=2)
    assert refused("archer shoot scout", archer=archer, scout=blue(18.5)) is None
    assert refused("archer shoot scout", archer=archer, scout=blue(18.51)) == "shoot.who"


@pytest.mark.parametrize(
    ("spot", "rule"),
    [("0.5,18", None), ("0.49,18", "table.bases"), ("9,18", None), ("9.01,18", "table.bases")],
)
def test_table_bases_stay_on_the_table_and_off_each_other(spot, rule):
    assert refused(f"raider move {spot}", raider=red(5), friend=red(10)) == rule


def test_table_bases_are_solid_on_the_way():
    assert refused("raider move 15,18", raider=red(5), friend=red(10)) == "move.route"
    assert refused("raider move 14.7,18", raider=red(5), friend=red(10)) is None


@pytest.mark.parametrize(("x", "rule"), [(15.02, None), (15.021, "combat.melee")])
def test_table_contact_is_a_gap_of_two_hundredths(x, rule):
    assert refused("raider attack scout", raider=red(14), scout=blue(x)) == rule


def test_table_contact_with_the_fallen_or_an_ally_is_not_engagement():
    near = {"fallen": blue(4, wounds_left=0), "friend": red(5, 19)}
    assert refused("archer shoot scout", archer=red(5, range=12), scout=blue(15), **near) is None


@pytest.mark.parametrize(("kind", "rule"), [("impassable", "shoot.who"), ("obstacle", None)])
def test_table_sight_is_blocked_only_by_impassable_terrain(kind, rule):
    table = {"archer": red(5, range=12), "scout": blue(15), "ogre": blue(12, base=3)}
    assert refused("archer shoot scout", terrain=[piece(kind, 8, 10, 9, 26)], **table) == rule


def test_table_sight_needs_one_line_and_a_full_view_needs_them_all():
    corner = piece("impassable", 9, 10, 11, 18.3)
    table = {"archer": red(5, range=12), "scout": blue(15), "terrain": [corner]}
    scene = play("archer shoot scout; scout dodge", **table)
    assert scene.bonuses("archer") == ["shoot.bonuses"]


def test_terrain_impassable_cannot_be_stopped_on_or_crossed():
    assert refused("raider move 7.5,18", raider=red(5), terrain=[WALL]) is None
    assert refused("raider move 7.51,18", raider=red(5), terrain=[WALL]) == "terrain.impassable"
    assert refused("raider move 10,18", raider=red(5), terrain=[WALL]) == "move.route"


@pytest.mark.parametrize(
    ("route", "rule"),
    [
        ("13,18", None),
        ("13.01,18", "move.route"),
        ("8,18", "terrain.obstacle"),
        ("7,18 via 9,18", None),
        ("6.9,18 via 9,18", "move.route"),
    ],
)
def test_terrain_obstacle_costs_two_each_crossing(route, rule):
    assert refused(f"raider move {route}", raider=red(5), terrain=[FENCE]) == rule


def test_terrain_obstacle_costs_once_for_an_unbroken_stretch():
    double = [FENCE, piece("obstacle", 8.75, 0, 9, 36)]
    assert refused("raider move 13,18", raider=red(5), terrain=double) is None


def test_terrain_difficult_allows_two_from_the_first_overlap():
    assert refused("raider move 9.5,18", raider=red(5), terrain=[BOG]) is None
    assert refused("raider move 9.55,18", raider=red(5), terrain=[BOG]) == "terrain.difficult"


def test_terrain_difficult_does_not_slow_a_move_that_starts_in_it():
    assert refused("raider move 17.6,18", raider=red(7.6), terrain=[BOG]) is None


def test_terrain_difficult_still_holds_on_the_far_side():
    ditch = piece("difficult", 8, 0, 8.1, 36)
    assert refused("raider move 10,18", raider=red(5), terrain=[ditch]) == "terrain.difficult"


def test_terrain_difficult_spans_both_legs_of_a_charge():
    scene = play(
        "raider charge scout; scout flee; scout to 13,18",
        raider=red(1),
        scout=blue(10.4),
        terrain=[BOG],
        dice=[6, 2, 2],
    )
    assert scene["raider"].at == pytest.approx((9.5, 18), abs=0.01)
