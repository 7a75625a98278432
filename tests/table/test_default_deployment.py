"""The default deployment."""

import pytest
from msgspec.structs import replace

from game.table import EMPTY_TABLE, Base, Table, rectangle
from game.table.default_deployment import line_up
from game.table.regions import disc
from tests.table.tables import random_table

WEST, EAST = EMPTY_TABLE.zones
ZONES = [
    WEST,
    EAST,
    ((0, 0), (14, 0), (0, 14)),
    ((0, 0), (16, 0), (16, 3), (3, 3), (3, 16), (0, 16)),
    tuple(disc((18, 18), 6).exterior.coords)[:-1],
]


def warband(*radii):
    return [Base(f"new{index}", (0, 0), radius, "red") for index, radius in enumerate(radii)]


def assert_deploys(table, bases, zone):
    for base, spot in zip(bases, line_up(table, bases, zone), strict=True):
        base = replace(base, at=spot)
        assert table.blocked(base) is None
        assert table.inside_zone(base, zone)
        table = table.placed(base)
        assert table.touching(base.id) == ()


@pytest.mark.parametrize(("zone", "x"), [(WEST, 2.5), (EAST, 33.5)])
def test_a_warband_spreads_along_the_front_from_its_middle(zone, x):
    spots = line_up(Table(EMPTY_TABLE), warband(*[0.5] * 5), zone)
    assert {spot[0] for spot in spots} == {x}
    assert sorted(y for _, y in spots) == pytest.approx([13, 15.5, 18, 20.5, 23], abs=0.02)


def test_opposite_zones_get_the_same_line_turned_half_round():
    bases = warband(0.6, 0.8, 0.5, 0.5, 0.5, 0.5)
    west, east = (line_up(Table(EMPTY_TABLE), bases, zone) for zone in (WEST, EAST))
    for (x, y), opposite in zip(west, east, strict=True):
        assert opposite == pytest.approx((36 - x, 36 - y), abs=0.01)


@pytest.mark.parametrize("zone", ZONES)
@pytest.mark.parametrize("seed", range(3))
def test_any_zone_with_terrain_and_bases_in_it(zone, seed):
    assert_deploys(random_table(seed), warband(0.5, 0.8, 0.5, 0.63, 0.5, 1, 0.5), zone)


def test_a_hundred_bases():
    assert_deploys(Table(EMPTY_TABLE), warband(*[0.5] * 100), WEST)


def test_too_many_or_too_wide_do_not_fit():
    table = Table(EMPTY_TABLE)
    assert line_up(table, warband(*[0.5] * 10), rectangle(0, 0, 3, 3)) is None
    assert line_up(table, warband(2), WEST) is None
    assert line_up(table, [], WEST) == ()
