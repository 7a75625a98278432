"""Routes into contact, and going part of the way."""

from math import dist, sqrt

import pytest
from pytest import approx

from game.table import Route
from tests.table.tables import fence, marsh, table_of, wall


def contact(table, allowance=30, side=None, **how):
    return table.route_to_contact(table.mover("a", allowance, **how), "foe", side)


def leg(table, cost, to=(25, 18), **how):
    mover = table.mover("a", 30, **how)
    return table.advance(mover, table.route(mover.ignoring_difficult(), to), cost)


def test_contact_is_made_head_on():
    assert contact(table_of(a=(11, 18), foe=(17, 18)), 5) == Route(((11, 18), (16, 18)), 5, 5)


@pytest.mark.parametrize(("x", "end"), [(17.015, (16, 18)), (17.03, None)])
def test_a_route_that_gives_out_within_touching_distance_has_arrived(x, end):
    found = contact(table_of(a=(11, 18), foe=(x, 18)), 5)
    assert (found and found.end) == end


def test_a_base_in_contact_stays_put():
    assert contact(table_of(a=(15.99, 18), foe=(17, 18)), 0).points == ((15.99, 18),)


def test_contact_avoids_other_enemies_but_not_allies():
    table = table_of(a=(5, 18), foe=(15, 18), foe2=(14, 19))
    assert table.touching("a", contact(table).end) == ("foe",)
    assert contact(table_of(a=(5, 18), foe=(15, 18), ally=(14, 19))).end == (14, 18)


def test_contact_avoids_the_fallen_and_cannot_be_made_with_them():
    table = table_of(a=(5, 18), foe=(15, 18), down=(14, 18), fallen={"down"})
    assert dist(contact(table).end, (14, 18)) == approx(1, abs=0.002)
    assert table.route_to_contact(table.mover("a", 30), "down") is None


def test_a_named_side_is_reached_or_refused():
    table = table_of(wall(14, 19, 16, 20), a=(5, 18), foe=(15, 18))
    assert contact(table, side=(30, 18)).end == (16, 18)
    assert contact(table, 10, side=(30, 18)) is None
    assert contact(table, side=(15, 30)) is None


def test_a_flier_lands_on_the_nearest_legal_side():
    table = table_of(wall(13, 0, 14.5, 36), a=(5, 18), foe=(15, 18))
    found = contact(table, flying=True)
    assert len(found.points) == 2
    assert found.end[0] == 15


def test_toward_ignores_allowance_and_difficult_ground():
    table = table_of(marsh(8, 0, 20, 36), a=(5, 18), foe=(15, 18))
    assert contact(table) is None
    assert table.route_toward(table.mover("a", 1), "foe").end == (14, 18)


def test_toward_a_target_that_is_shut_in_stops_at_what_shuts_it_in():
    walled = table_of(wall(10, 0, 11, 36), a=(5, 18), foe=(15, 18))
    assert walled.route_toward(walled.mover("a", 1), "foe").end == (9.5, 18)
    guarded = table_of(a=(8, 0.5), foe=(0.5, 0.5), b=(1.5, 0.5), c=(0.5, 1.5))
    assert contact(guarded) is None
    assert guarded.route_toward(guarded.mover("a", 1), "foe").end == (2.5, 0.5)


def test_advance_spends_the_cost_or_the_allowance():
    table = table_of(a=(5, 18))
    whole = table.route(table.mover("a", 30), (25, 18))
    assert table.advance(table.mover("a", 30), whole, 6) == Route(((5, 18), (11, 18)), 6, 6)
    assert table.advance(table.mover("a", 4), whole, 6).end == (9, 18)
    assert table.advance(table.mover("a", 30), whole, 99) == whole
    assert table.advance(table.mover("a", 30), whole, 0).points == ((5, 18),)


@pytest.mark.parametrize(("cost", "x", "spent"), [(3, 7.5, 2.5), (5.9, 7.5, 2.5), (6, 9, 6)])
def test_advance_does_not_stop_on_an_obstacle(cost, x, spent):
    found = leg(table_of(fence(8, 0, 8.5, 36), a=(5, 18)), cost)
    assert (found.end, found.cost) == ((x, 18), spent)


def test_advance_obeys_difficult_ground():
    assert leg(table_of(marsh(8, 0, 20, 36), a=(5, 18)), 9).end == approx((9.5, 18), abs=0.004)


def test_advance_backs_up_past_each_thing_in_turn():
    table = table_of(fence(8, 0, 8.5, 36), a=(5, 18), down=(9.6, 18), fallen={"down"})
    assert leg(table, 7).end == (7.5, 18)
    assert leg(table_of(wall(8, 0, 12, 36), a=(5, 18)), 6, flying=True).end == (7.5, 18)


def test_advance_halts_clear_of_an_enemy_it_would_touch_but_may_brush_past():
    table = table_of(a=(5, 18), foe=(10, 19))
    assert leg(table, 5).end == approx((10 - sqrt(1.1**2 - 1), 18), abs=0.001)
    assert leg(table, 8).end == (13, 18)


def test_range_crossing_inward_outward_and_never():
    table = table_of(a=(5, 18), foe=(12, 20), behind=(4, 18), far=(12, 22))
    mover = table.mover("a", 10)
    route = table.route(mover, (14, 18))
    inward = table.range_crossing(mover, route, "foe", 2)
    assert table.advance(mover, route, inward).end == (9.764, 18)
    assert table.range_crossing(mover, route, "behind", 2) == approx(2)
    assert table.range_crossing(mover, route, "behind", 20) is None
    assert table.range_crossing(mover, route, "far", 2) is None
    assert table.closest_approach(mover, route, "far") == 3


def test_range_crossing_counts_obstacles_and_a_route_that_ends_just_in_range():
    table = table_of(fence(7, 0, 7.5, 36), a=(5, 18), foe=(15, 18))
    mover = table.mover("a", 10)
    assert table.range_crossing(mover, table.route(mover, (12, 18)), "foe", 2) == approx(9)
