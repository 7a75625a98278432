"""Which spots lead to the objectives."""

import pytest

from game.table import Layout, Piece, Terrain, rectangle, standard_zones
from game.table.objectives import objectives, reaches_objectives, walled_off

ZONES = standard_zones(36, 36)
POCKET = (3, 8, 4, 29), (0, 8, 3, 9), (0, 28, 3, 29)


def walled(*walls, points=((18.0, 18.0),), kind=Terrain.IMPASSABLE):
    return Layout(36, 36, tuple(Piece(kind, rectangle(*wall)) for wall in walls), points, ZONES)


@pytest.mark.parametrize("points", [((18.0, 18.0),), (), ((4.6, 18.0),)])
def test_a_pocket_leads_nowhere(points):
    layout = walled(*POCKET, points=points)
    assert not reaches_objectives(layout, (2, 18), 0.5)
    assert walled_off(layout, ZONES[0], (2, 18), 0.5)
    assert reaches_objectives(layout, (2, 4), 0.5)
    assert not walled_off(layout, ZONES[0], (2, 4), 0.5)


def test_a_fence_shuts_nobody_in():
    assert reaches_objectives(walled(*POCKET, kind=Terrain.OBSTACLE), (2, 18), 0.5)


@pytest.mark.parametrize(("base", "passes"), [(0.8, True), (1, True), (1.02, False), (1.6, False)])
def test_a_door_passes_a_base_no_wider_than_itself(base, passes):
    layout = walled((6, 0, 7, 18), (6, 19, 7, 36))
    assert reaches_objectives(layout, (2, 2), base / 2) is passes
    assert not walled_off(layout, ZONES[0], (2, 2), base / 2), "no spot in the zone is better"


def test_every_control_point_must_be_reached():
    assert not reaches_objectives(walled(*POCKET, points=((18, 18), (0.5, 18))), (34, 18), 0.5)


def test_with_no_control_points_the_objective_is_midway():
    assert objectives(walled(points=())) == ((18, 18),)
