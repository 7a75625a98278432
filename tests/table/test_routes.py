"""Routes whose right answer can be worked out on paper."""

from math import asin, hypot, inf, nan, pi, sqrt

import pytest
from msgspec.structs import replace
from pytest import approx

from game.table import Piece, Route, Terrain
from tests.table.tables import fence, marsh, table_of, wall


def route(table, to, allowance=30, via=(), **how):
    return table.route(table.mover("a", allowance, **how), to, via)


def test_a_clear_route_is_straight_and_may_spend_the_whole_allowance():
    table = table_of(a=(5, 18))
    assert route(table, (15.0002, 18), 10) == Route(((5, 18), (15, 18)), 10, 10)
    assert route(table, (15.01, 18), 10) is None
    assert route(table, (5, 18), 0) == Route(((5, 18),), 0, 0)


@pytest.mark.parametrize("spot", [(0.2, 18), (nan, 18), (inf, 18), (10.5, 18)])
def test_there_is_no_route_to_a_blocked_spot(spot):
    assert route(table_of(a=(5, 18), b=(10, 18)), spot) is None


def test_a_route_bends_round_a_base():
    table = table_of(a=(5, 18), b=(10, 18))
    assert route(table, (15, 18)).length == approx(2 * sqrt(24) + 2 * asin(0.2), abs=0.003)
    assert route(table, (15, 18), 10) is None
    assert table.straight(table.mover("a", 30), (15, 18)) is None


def test_a_route_crosses_a_fallen_base():
    assert route(table_of(a=(5, 18), b=(10, 18), fallen={"b"}), (15, 18)).length == 10


def test_a_route_may_start_and_end_in_contact():
    assert route(table_of(a=(9, 18), b=(10, 18)), (11, 18)).length == approx(pi, abs=0.01)


def test_a_route_leaves_a_bay_by_its_mouth():
    outline = ((8, 14), (14, 14), (14, 22), (8, 22), (8, 21), (13, 21), (13, 15), (8, 15))
    table = table_of(Piece(Terrain.IMPASSABLE, outline), a=(12, 18))
    assert route(table, (9, 18)).length == 3
    assert min(x for x, _ in route(table, (16, 18)).points) == approx(7.5, abs=0.003)


@pytest.mark.parametrize(("width", "fits"), [(1, True), (0.99, False)])
def test_a_base_fits_a_door_of_exactly_its_width(width, fits):
    table = table_of(wall(10, 0, 12, 18), wall(10, 18 + width, 12, 36), a=(8, 12))
    assert (route(table, (14, 25)) is not None) is fits


@pytest.mark.parametrize(("gap", "fits"), [(1, True), (0.99, False)])
def test_a_base_fits_between_a_wall_and_the_edge(gap, fits):
    assert (route(table_of(wall(10, gap, 11, 36), a=(8, 5)), (13, 5)) is not None) is fits


def test_a_route_goes_round_a_wall_made_of_tiles():
    tiles = [wall(10, y, 11, y + 1) for y in range(12, 24)]
    whole = route(table_of(wall(10, 12, 11, 24), a=(9.5, 17)), (11.5, 17))
    assert route(table_of(*tiles, a=(9.5, 17)), (11.5, 17)).length == approx(whole.length, abs=0.01)


def test_waypoints_are_visited_in_order():
    table = table_of(wall(20, 20, 22, 22), a=(5, 18))
    found = route(table, (11, 18), via=[(8, 22)])
    assert found == Route(((5, 18), (8, 22), (11, 18)), 10, 10)
    assert route(table, (11, 18), 9.9, via=[(8, 22)]) is None
    assert route(table, (11, 18), 90, via=[(21, 21)]) is None
    assert route(table, (11, 18), 90, via=[(-1, 18)]) is None


class TestObstacles:
    def test_crossing_costs_two(self):
        table = table_of(fence(8, 4, 8.5, 32), a=(5, 18))
        assert route(table, (13.5, 18)) == Route(((5, 18), (13.5, 18)), 8.5, 10.5)
        assert route(table, (13.5, 18), 10) is None

    def test_a_short_one_is_cheaper_to_go_round(self):
        found = route(table_of(fence(8, 17, 8.5, 19), a=(5, 18)), (13, 18))
        assert 8 < found.length == found.cost < 10

    def test_touching_pieces_count_once_and_separate_ones_each(self):
        joined = fence(8, 0, 8.5, 18), fence(8, 18, 8.5, 36)
        assert route(table_of(*joined, a=(5, 18)), (13, 18)).cost == 10
        assert route(table_of(*joined, fence(11, 0, 11.5, 36), a=(5, 18)), (13, 18)).cost == 12

    def test_a_waypoint_on_one_or_on_its_very_rim_pays_once(self):
        table = table_of(fence(8, 0, 8.5, 36), a=(5, 18))
        for x in [8.2, *(edge + step / 1000 for edge in (7.5, 8.99) for step in range(11))]:
            assert route(table, (13, 18), via=[(x, 18)]).cost == approx(10)

    def test_going_along_or_away_from_one_is_free(self):
        table = table_of(fence(8, 0, 8.5, 36), a=(7.5, 18))
        assert route(table, (7.5, 25)).cost == 7
        assert route(table, (2.5, 18)).cost == 5

    def test_a_route_stays_on_a_bent_wall_rather_than_pay_twice(self):
        bent = fence(0, 10, 20, 10.25), fence(20, 10, 20.25, 36), wall(20.25, 0, 22, 10.25)
        found = route(table_of(*bent, a=(17.5, 9)), (21, 12.5))
        assert found.cost == approx(found.length + 2)
        assert found.cost < hypot(3.5, 3.5) + 3


class TestDifficultGround:
    def test_a_move_goes_two_past_where_it_enters(self):
        table = table_of(marsh(10, 0, 20, 36), a=(5, 18))
        mover = table.mover("a", 10)
        assert table.route(mover, (11.5, 18)).cost == 6.5
        assert table.route(mover, (11.51, 18)) is None
        assert table.hindrance(mover, (11.51, 18)) is Terrain.DIFFICULT
        assert table.hindrance(mover, (11.5, 18)) is None
        assert table.hindrance(mover, (16, 18)) is None

    def test_the_limit_holds_after_leaving_it(self):
        table = table_of(marsh(10, 0, 10.2, 36), a=(5, 18))
        assert route(table, (11.5, 18)) is not None
        assert route(table, (11.6, 18)) is None

    def test_a_route_goes_round_if_it_must(self):
        table = table_of(marsh(10, 16, 14, 20), a=(5, 18))
        solid = table_of(wall(10, 16, 14, 20), a=(5, 18))
        assert route(table, (18, 18)).cost == approx(route(solid, (18, 18)).cost)

    def test_a_route_enters_later_if_it_must(self):
        found = route(table_of(marsh(10, 0, 20, 36), a=(8.5, 10)), (11.1, 18))
        assert found.points[1] == approx((9.5, 16.8))
        assert found.cost == approx(hypot(1, 6.8) + 2, abs=0.002)

    def test_a_route_enters_later_to_leave_room_for_its_waypoints(self):
        table = table_of(marsh(10, 0, 20, 36), a=(9, 10))
        assert route(table, (11, 18), via=[(10.3, 18)]) is not None

    def test_a_piece_overlapped_at_the_start_never_slows_that_move(self):
        table = table_of(marsh(4, 0, 8, 36), marsh(14, 0, 20, 36), a=(5, 18))
        mover = table.mover("a", 30)
        out = table.route(mover, (10, 18))
        moved = table_of(*table.layout.terrain, a=out.end)
        assert moved.route(mover.after(out), (1, 18)).cost == 9
        assert moved.route(moved.mover("a", 30), (1, 18)) is None
        assert moved.route(mover.after(out), (16, 18)) is None

    def test_a_move_that_is_continued_remembers_entering(self):
        table = table_of(marsh(10, 0, 20, 36), a=(5, 18))
        mover = table.mover("a", 10)
        first = table.route(mover, (11, 18))
        moved, rest = table_of(*table.layout.terrain, a=first.end), mover.after(first)
        assert rest.allowance == 4
        assert moved.route(rest.allowing(9), (11, 18.5)) is not None
        assert moved.route(rest.allowing(9), (11, 18.6)) is None


def test_ignored_terrain_neither_slows_nor_costs():
    table = table_of(fence(7, 0, 7.5, 36), marsh(10, 0, 20, 36), a=(5, 18))
    assert route(table, (15, 18), ignores=frozenset({Terrain.DIFFICULT})).cost == 12
    assert route(table, (11, 18), ignores=frozenset({Terrain.OBSTACLE})).cost == 6


def test_flying_passes_over_everything_but_must_land_legally():
    table = table_of(wall(7, 0, 8, 36), marsh(10, 0, 20, 36), a=(5, 18), foe=(12, 18))
    assert route(table, (15, 18), flying=True).cost == 10
    assert route(table, (7.5, 18), flying=True) is None


def test_a_remembered_route_belongs_to_one_position():
    table = table_of(a=(5, 18), b=(10, 18))
    mover = table.mover("a", 12)
    round_b = table.route(mover, (15, 18))
    moved = table.placed(replace(table.bases["b"], at=(10, 18.5)))
    assert moved != table
    assert moved.route(mover, (15, 18)).cost < round_b.cost - 0.1
    back = moved.without("a").placed(table.bases["b"]).placed(table.bases["a"])
    assert {table: "same"}[back] == "same"
    assert back.route(mover, (15, 18)) == round_b
