"""The drawn regions say what the Table says."""

import random
from functools import partial
from itertools import cycle
from math import dist, inf, pi

import pytest
import shapely
from msgspec.structs import replace

from game.table import EMPTY_TABLE, Base, Piece, Table, Terrain, rounded
from game.table.regions import catchable, deployable, disc, reach, visible_from
from tests.table.tables import fence, marsh, random_table, spot_near, table_of, wall


def disagreements(region, holds, centre, radius, seed, count=200, tolerance=0.05):
    """Spots, half of them near the region's edge, where it is wrong by more than the tolerance."""
    rng, edge = random.Random(seed), region.boundary
    spots = [spot_near(rng, centre, radius) for _ in range(count // 2)]
    for _ in range(count // 2 if edge.length else 0):
        spots.append(
            spot_near(rng, edge.interpolate(rng.random(), normalized=True).coords[0], 0.25)
        )
    return [
        spot
        for spot in spots
        if shapely.contains_xy(region, *spot) != bool(holds(spot))
        and not edge.dwithin(shapely.Point(spot), tolerance)
    ]


def assert_reach_agrees(table, mover, seed):
    region, start = reach(table, mover), table.bases[mover.id].at
    assert region.is_valid
    assert not disagreements(region, lambda spot: table.route(mover, spot), start, 12, seed)


def slivers(region, holds):
    """Cracks in a region and spikes out of it that are false. Random spots seldom land in one."""
    cracks = region.buffer(0.1).buffer(-0.11).difference(region)
    spikes = region.difference(region.buffer(-0.1).buffer(0.11))
    return [
        (x, y)
        for thin, drawn in ((cracks, False), (spikes, True))
        for part in shapely.get_parts(thin)
        if part.length > 1  # Half an inch long: more than the blunting of a corner.
        for x, y in part.representative_point().coords
        if all(
            bool(holds(rounded((x + dx, y + dy)))) != drawn
            for dx, dy in ((0, 0), (0.05, 0), (-0.05, 0), (0, 0.05), (0, -0.05))
        )
    ]


def beside_something(seed):
    """A random table on which b0 touches, or all but touches, a piece or a base."""
    rng, table = random.Random(seed), random_table(seed, size=24, pieces=10, bases=10)
    base, *others = table.bases.values()
    things = [shapely.Polygon(piece.polygon) for piece in table.layout.terrain]
    things += [disc(other.at, other.radius) for other in others]
    while True:
        rim = rng.choice(things).buffer(base.radius + rng.choice([0, 0.002, 0.01, 0.05])).exterior
        there = replace(base, at=rounded(rim.interpolate(rng.random(), normalized=True).coords[0]))
        if table.blocked(there) is None:
            return table.placed(there)


def test_reach_on_an_open_table_is_a_disc():
    table = table_of(a=(18, 18))
    assert reach(table, table.mover("a", 10)).hausdorff_distance(disc((18, 18), 10)) < 0.02
    assert reach(table, table.mover("a", inf)).area == pytest.approx(35 * 35, abs=0.1)
    assert reach(table, table.mover("a", 0)).area < 0.001
    assert disc((0, 0), 2).area == pytest.approx(4 * pi, rel=0.001)


@pytest.mark.parametrize("seed", range(15, 30))
def test_reach_agrees_with_routes(seed):
    table = random_table(seed)
    assert_reach_agrees(table, table.mover("b0", 6 + seed % 7), seed)


@pytest.mark.parametrize("seed", [*range(200, 230), 1034])
def test_reach_from_beside_something_has_no_false_wedge(seed):
    table = beside_something(seed)
    mover = table.mover("b0", 6 + seed % 5)
    region, holds = reach(table, mover), partial(table.route, mover)
    assert not slivers(region, holds)
    # Where a route grazes difficult ground, docs/geometry.md allows the edge this much.
    assert not disagreements(region, holds, table.bases["b0"].at, 12, seed, 60, tolerance=0.25)


@pytest.mark.parametrize(
    "how", [{}, {"flying": True}, *({"ignores": frozenset({kind})} for kind in Terrain)]
)
def test_reach_agrees_with_routes_from_a_corner_and_in_contact(how):
    terrain = wall(10, 10, 11, 20), fence(11, 10, 20, 10.25), marsh(13, 6, 18, 15)
    table = table_of(*terrain, a=(11.5, 10.75), foe=(11.5, 11.75))
    assert_reach_agrees(table, table.mover("a", 8, **how), 0)


@pytest.mark.parametrize("piece", [wall, fence, marsh])
def test_reach_passes_a_door_of_exactly_the_width_of_the_base(piece):
    table = table_of(piece(10, 0, 12, 18), piece(10, 19, 12, 36), a=(8, 15))
    assert reach(table, table.mover("a", 10)).contains(shapely.Point(14, 18.5))


def test_reach_of_a_move_already_in_difficult_ground():
    table = table_of(marsh(10, 0, 20, 36), a=(5, 18))
    mover = table.mover("a", 10)
    first = table.route(mover, (10.5, 18))
    region = reach(table_of(*table.layout.terrain, a=first.end), mover.after(first))
    assert region.hausdorff_distance(disc(first.end, 1)) < 0.03


@pytest.mark.parametrize("seed", range(6))
def test_catchable_agrees_with_routes_to_contact(seed):
    table = random_table(seed)
    mover, target = table.mover("b0", 6), table.bases["b1"]

    def caught(spot):
        there = replace(target, at=spot)
        return not table.blocked(there) and table.placed(there).route_to_contact(mover, "b1")

    assert not disagreements(catchable(table, mover, "b1"), caught, table.bases["b0"].at, 8, seed)


@pytest.mark.parametrize("seed", range(6))
def test_visible_from_agrees_with_sight(seed):
    table = random_table(seed, size=24, pieces=12, bases=1, kinds=[Terrain.IMPASSABLE])
    viewer = table.bases["b0"]

    def seen(spot):
        other = replace(viewer, id="other", at=spot)
        both = table.placed(other)
        legal = table.without("b0").blocked(other) is None
        return legal and both.gap("b0", "other") <= 12 and both.sees("b0", "other")

    assert not disagreements(visible_from(table, "b0", 12), seen, viewer.at, 14, seed)


@pytest.mark.parametrize("seed", range(4))
def test_even_the_edge_of_the_deployable_area_is_legal(seed):
    table, base = random_table(seed), Base("new", (0, 0), 0.63, "red")
    zone = ((0, 0), (30, 0), (30, 8), (9, 9), (8, 30), (0, 30))

    def fits(spot):
        there = replace(base, at=rounded(spot))
        return table.blocked(there) is None and table.inside_zone(there, zone)

    region = deployable(table, base, zone)
    assert all(map(fits, shapely.get_coordinates(region.segmentize(0.1)).tolist()))
    assert not disagreements(region, fits, (10, 10), 15, seed)


def test_a_base_too_wide_for_its_zone_cannot_deploy():
    table, zone = Table(EMPTY_TABLE), EMPTY_TABLE.zones[0]
    assert not deployable(table, Base("a", (0, 0), 1.5, "red"), zone).is_empty
    assert deployable(table, Base("a", (0, 0), 1.51, "red"), zone).is_empty


@pytest.mark.parametrize("seed", range(2))
def test_reach_agrees_with_routes_among_many_small_pieces(seed):
    rng, start = random.Random(seed), (18, 18)
    spots = [(rng.uniform(8, 28), rng.uniform(8, 28)) for _ in range(70)]
    kinds = cycle((wall, fence, marsh))
    trees = [next(kinds)(x, y, x + 0.6, y + 0.6) for x, y in spots if dist((x, y), start) > 1.5]
    table = table_of(*trees, a=start)
    mover = table.mover("a", 9)
    region, holds = reach(table, mover), partial(table.route, mover)
    assert not slivers(region, holds)
    assert not disagreements(region, holds, start, 9, seed, 100, tolerance=0.25)


def test_the_reach_enters_difficult_ground_along_a_slanted_edge_beside_a_fence():
    rail = (15.916, 8.747), (11.929, 7.953), (11.987, 7.659), (15.974, 8.452)
    bog = (7.449, 11.294), (7.033, 5.809), (12.64, 5.385), (13.055, 10.87)
    table = table_of(Piece(Terrain.OBSTACLE, rail), Piece(Terrain.DIFFICULT, bog), a=(12.0, 12.0))
    mover, spot = table.mover("a", 11), (11.571, 8.413)
    assert table.route(mover, spot) is not None
    assert reach(table, mover).distance(shapely.Point(spot)) < 0.05
