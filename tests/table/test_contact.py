"""Gaps, contact, and where a base may stop."""

import pickle
import random
from math import cos, dist, inf, nan, sin

import pytest

from game.table import EMPTY_TABLE, TOUCH, Base, Blocked, Piece, Terrain, rounded
from tests.table.tables import fence, marsh, random_spot, random_table, table_of, wall

ELL = Piece(Terrain.IMPASSABLE, ((20, 20), (26, 20), (26, 21), (21, 21), (21, 26), (20, 26)))


def test_gap_is_between_edges_and_exact_on_paper():
    table = table_of(a=(5.1, 18), b=(8.1, 18))
    assert table.gap("a", "b") == table.gap("b", "a") == 2


@pytest.mark.parametrize(("x", "touching"), [(6, ("b",)), (6.02, ("b",)), (6.021, ())])
def test_bases_touch_at_a_gap_of_two_hundredths(x, touching):
    assert table_of(a=(5, 18), b=(x, 18)).touching("a") == touching


def test_rounded_tangency_is_contact_and_legal_at_every_angle():
    table = table_of(a=(2, 2), b=(18, 18))
    for turn in range(360):
        spot = rounded((18 + cos(turn), 18 + sin(turn)))
        assert table.touching("a", spot) == ("b",)
        assert table.blocked(Base("a", spot, 0.5, "red")) is None


def test_a_fallen_base_touches_nobody_and_holds_nothing():
    table = table_of(a=(5, 18), b=(6, 18), fallen={"b"}, control_points=((6, 18),))
    assert table.touching("a") == table.touching("b") == table.control_points_touched("b") == ()
    assert table.near((5, 18), 1) == ("a", "b")


@pytest.mark.parametrize(("x", "points"), [(18, (1,)), (16, (1,)), (15.98, (1,)), (15.979, ())])
def test_control_points_touched(x, points):
    table = table_of(a=(2, 2), control_points=((30, 30), (18, 18)))
    assert table.control_points_touched("a", (x, 18)) == points


@pytest.mark.parametrize(
    ("spot", "why"),
    [
        ((5, 18), None),
        ((0.5, 35.5), None),
        ((0.49, 18), Blocked.EDGE),
        ((nan, 18), Blocked.EDGE),
        ((5, inf), Blocked.EDGE),
        ((7.01, 18), Blocked.BASE),
        ((23, 20.5), Blocked.IMPASSABLE),
        ((21.5, 21.5), None),
        ((9.5, 5), None),
        ((9.51, 5), Blocked.OBSTACLE),
        ((31, 31), None),
    ],
)
def test_blocked(spot, why):
    terrain = ELL, fence(10, 2, 10.25, 8), marsh(30, 30, 33, 33)
    table = table_of(*terrain, a=(5, 18), b=(8, 18), fallen={"b"})
    assert table.blocked(Base("a", rounded(spot), 0.5, "red")) is why


def test_terrain_touched_and_its_gap():
    table = table_of(wall(6, 17, 7, 19), marsh(3, 16, 5, 20), ELL, a=(5.5, 18), b=(23, 23))
    assert table.terrain_touched("a") == (0, 1)
    assert table.terrain_touched("b") == ()
    assert table.gap_to_terrain("b", 2) == 1.5
    assert table.gap_to_terrain("a", 1) == 0


@pytest.mark.parametrize(("x", "inside"), [(0.5, True), (2.5, True), (2.51, False), (9, False)])
def test_inside_zone(x, inside):
    assert table_of().inside_zone(Base("a", (x, 9), 0.5, "red"), EMPTY_TABLE.zones[0]) is inside


def test_between_lists_standing_bases_on_the_centre_line():
    places = {"on": (8, 18.4), "off": (10, 18.6), "down": (12, 18), "past": (17, 18)}
    table = table_of(a=(5, 18), b=(15, 18), fallen={"down"}, **places)
    assert table.between("a", "b") == table.between("b", "a") == ("on",)


def test_changing_a_table_leaves_the_old_one_alone():
    table = table_of(a=(5, 18), b=(6, 18))
    assert table.touching("a") == ("b",)
    assert table.placed(Base("b", (9, 9), 0.5, "red")).touching("a") == ()
    assert list(table.without("b").bases) == ["a"]
    assert table.touching("a") == ("b",)


def test_the_index_follows_bases_as_they_come_and_go():
    rng, table = random.Random(0), random_table(0)
    for _ in range(300):
        name, spot = f"b{rng.randrange(20)}", random_spot(rng, 36)
        new = Base(name, random_spot(rng, 36), rng.choice([0.5, 2]), "red")
        table = table.placed(new) if rng.random() < 0.8 else table.without(name)
        near = [b.id for b in table.bases.values() if dist(b.at, spot) - b.radius <= 6 + TOUCH]
        assert table.near(spot, 6 + TOUCH) == tuple(sorted(near))


def test_a_table_in_use_can_be_sent_to_another_process():
    table = random_table(1)
    mover = table.mover("b0", 50)
    route = table.route_toward(mover, "b1")
    table, mover = pickle.loads(pickle.dumps((table, mover)))
    assert table.route_toward(mover, "b1") == route
