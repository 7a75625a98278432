"""Routes on seeded random tables, against a brute-force oracle and the rules' invariants."""

import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from math import cos, inf, sin, tau
from pathlib import Path

import pytest
import shapely
from msgspec.structs import replace

from game.table import GRAZE, SLACK, Terrain, rounded
from game.table.terrain_space import terrain_space_of
from tests.table.oracle import Oracle
from tests.table.tables import random_spot, random_table, spot_near, tiled_table


def cost_of(route):
    return inf if route is None else route.cost


def assert_legal(table, mover, route):
    base = table.bases[mover.id]
    assert route.points[0] == base.at
    assert all(point == rounded(point) for point in route.points)
    assert route.cost <= mover.allowance + SLACK
    assert table.blocked(replace(base, at=route.end)) is None
    path = shapely.LineString((base.at, *route.points))
    assert route.length == pytest.approx(path.length)
    room = base.radius - GRAZE - 0.001
    assert shapely.box(room, room, table.layout.width - room, table.layout.height - room).covers(
        path
    )
    for other in table.bases.values():
        if other.standing and other is not base:
            assert path.distance(shapely.Point(other.at)) >= room + other.radius
    for piece in table.layout.terrain:
        polygon = shapely.Polygon(piece.polygon)
        if path.distance(polygon) < room:
            assert piece.kind is not Terrain.IMPASSABLE
            if piece.kind is Terrain.OBSTACLE:
                assert route.cost >= route.length + 2 - 1e-6
            elif polygon.distance(shapely.Point(base.at)) > base.radius:
                assert path.intersection(polygon.buffer(room)).length <= 2 + SLACK


@pytest.mark.parametrize("seed", [0, 5, 21, 26])
def test_routes_cost_what_the_oracle_says(seed):
    table, rng = random_table(seed, size=12, pieces=5, bases=5), random.Random(seed)
    oracle, mover = Oracle(table, "b0"), table.mover("b0", 40)
    for spot in (random_spot(rng, 12) for _ in range(25)):
        if table.blocked(replace(table.bases["b0"], at=spot)) is None:
            assert cost_of(table.route(mover, spot)) == pytest.approx(oracle.cost(spot), abs=0.02)


def test_a_corner_that_two_kinds_of_terrain_share_hides_no_route():
    table, spot = tiled_table(184), (7.883, 4.162)
    cost = table.route(table.mover("b0", 40), spot).cost
    assert cost == pytest.approx(Oracle(table, "b0").cost(spot), abs=0.02)


@pytest.mark.parametrize("seed", range(20))
def test_no_spot_in_contact_is_cheaper_than_the_one_found(seed):
    table = random_table(seed, size=12, pieces=5, bases=8)
    base, mover = table.bases["b0"], table.mover("b0", 30)
    for target in (table.bases[name] for name in ("b1", "b3")):
        (x, y), ring = target.at, base.radius + target.radius
        spots = [(x + ring * cos(tau * i / 60), y + ring * sin(tau * i / 60)) for i in range(60)]
        alone = [s for s in spots if enemies_touched(table, base, rounded(s)) == [target.id]]
        least = min((cost_of(table.route(mover, spot)) for spot in alone), default=inf)
        assert cost_of(table.route_to_contact(mover, target.id)) <= least + 0.02


def enemies_touched(table, base, spot):
    return [name for name in table.touching(base.id, spot) if table.bases[name].side != base.side]


@pytest.mark.parametrize("seed", range(12))
def test_a_scrum_of_moves_and_charges_breaks_no_rule(seed):
    table, rng = random_table(seed, size=18, pieces=9, bases=12), random.Random(seed)
    for _ in range(120):
        base = rng.choice([base for base in table.bases.values() if base.standing])
        foe = rng.choice([b.id for b in table.bases.values() if b.standing and b.side != base.side])
        mover = table.mover(base.id, rng.uniform(1, 12))
        if rng.random() < 0.3:
            route = table.route(mover, spot_near(rng, base.at, mover.allowance))
        elif route := table.route_to_contact(mover, foe):
            assert enemies_touched(table, base, route.end) == [foe]
        else:
            route = table.advance(mover, table.route_toward(mover, foe), inf)
            assert len(route.points) == 1 or not enemies_touched(table, base, route.end)
        if route is not None:
            assert_legal(table, mover, route)
            table = table.placed(replace(base, at=route.end))


def some_routes(order=list, each=map):
    table = random_table(3, size=18, pieces=9, bases=12)
    pairs = order([(a, b) for a in table.bases for b in table.bases if a != b])
    return sorted(each(lambda p: (p, table.route_toward(table.mover(p[0], 9), p[1])), pairs))


def test_routes_do_not_depend_on_what_was_asked_before():
    terrain_space_of.cache_clear()
    forwards = some_routes()
    terrain_space_of.cache_clear()
    assert some_routes(order=reversed) == forwards


def test_threads_may_share_a_table():
    with ThreadPoolExecutor(4) as pool:
        assert some_routes(each=pool.map) == some_routes()


def test_routes_do_not_depend_on_the_hash_seed():
    code = "from tests.table.test_random_routes import some_routes; print(some_routes())"
    printed = subprocess.check_output(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "7"},
        text=True,
    )
    assert printed.strip() == str(some_routes())
