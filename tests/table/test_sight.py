"""Sight and the full view."""

from itertools import combinations
from math import cos, dist, sin, tau

import numpy as np
import pytest
import shapely

from game.table import Sight, Terrain
from tests.table.tables import fence, marsh, random_table, table_of, wall


def across(*terrain):
    return table_of(*terrain, a=(5, 18), b=(15, 18), between=(12, 18))


def test_only_impassable_terrain_blocks_sight():
    table = across(fence(8, 0, 9, 36), marsh(10, 0, 11, 36))
    assert table.sight("a", "b") == Sight(((5.5, 18), (14.5, 18)), ())
    assert table.full_view("a", "b")
    assert across(fence(7, 0, 8, 36), wall(9, 17, 10, 19)).sight("a", "b") == Sight(None, (1,))


def test_a_base_that_is_partly_hidden_is_seen_but_not_in_full():
    table = across(wall(9, 10, 10, 18.4))
    assert table.sees("a", "b")
    assert not table.full_view("a", "b")
    assert table.sight("a", "b").blockers == (0,)


def test_a_post_inside_the_cone_spoils_the_full_view_one_way_only():
    table = across(wall(13.5, 18.2, 13.6, 18.3))
    assert not table.full_view("a", "b")
    assert table.full_view("b", "a")


def test_a_wall_that_both_bases_lean_on_hides_nothing():
    assert across(wall(0, 18.5, 36, 20)).full_view("a", "b")


@pytest.mark.parametrize(("slit", "seen"), [(0, False), (0.02, False), (0.03, True)])
def test_sight_passes_a_slit_but_not_a_seam(slit, seen):
    table = across(wall(9, 0, 10, 18.2), wall(9, 18.2 + slit, 10, 36))
    assert table.sees("a", "b") is seen


def test_sight_does_not_pass_between_tiles_that_meet_at_a_corner():
    table = table_of(wall(10, 5, 15, 10), wall(5, 10, 10, 15), a=(7, 7), b=(13, 13))
    assert not table.sees("a", "b")


def rim(base, count=24):
    turns = [tau * index / count for index in range(count)]
    return np.array(base.at) + (base.radius - 0.005) * np.array([(cos(t), sin(t)) for t in turns])


def lines(starts, ends):
    return shapely.linestrings(np.stack(np.broadcast_arrays(starts[:, None], ends[None]), axis=2))


@pytest.mark.parametrize("seed", range(8))
def test_sight_agrees_with_trying_many_lines(seed):
    table = random_table(seed, size=20, pieces=12, bases=12, kinds=[Terrain.IMPASSABLE])
    walls = shapely.union_all([shapely.Polygon(piece.polygon) for piece in table.layout.terrain])
    shapely.prepare(walls)
    for a, b in combinations(table.bases.values(), 2):
        line, blockers = table.sight(a.id, b.id).line, table.sight(a.id, b.id).blockers
        assert table.sees(a.id, b.id) == table.sees(b.id, a.id) == (line is not None)
        if line is None:
            assert blockers
            assert shapely.intersects(walls, lines(rim(a), rim(b))).all()
        else:
            assert not walls.intersects(shapely.LineString(line))
            assert max(dist(line[0], a.at) - a.radius, dist(line[1], b.at) - b.radius) < 1e-6
        cone = shapely.MultiPoint([a.at, *rim(b, 96)]).convex_hull
        if not 0 < walls.distance(cone) < 0.005:
            assert table.full_view(a.id, b.id) is not walls.intersects(cone)
