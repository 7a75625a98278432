"""The rough walking distances by which a table is laid out."""

from math import inf

import pytest

from game.table import Layout, Piece, Terrain, rectangle
from game.table.open_ground import connected_ground
from game.table.walking import WalkingGrid


def walk(start, end, *pieces):
    layout = Layout(36, 36, pieces)
    grid = WalkingGrid(layout, connected_ground(layout))
    return grid.from_point(start)[grid.straight_from(end).argmin()]


def test_open_ground_and_marsh():
    assert walk((3, 18), (33, 18)) == 30
    marsh = Piece(Terrain.DIFFICULT, rectangle(10.1, 0, 14.1, 36))
    assert walk((3, 18), (33, 18), marsh) == 34


def test_a_one_inch_door_is_walked_through_and_a_wall_is_not():
    north = Piece(Terrain.IMPASSABLE, rectangle(6, 0, 7, 18))
    south = Piece(Terrain.IMPASSABLE, rectangle(6, 19, 7, 36))
    assert walk((33, 18.5), (3, 18.5), north, south) == 30
    assert walk((33, 18), (3, 18), Piece(Terrain.IMPASSABLE, rectangle(6, 0, 7, 36))) == inf


def test_a_table_with_no_open_ground_is_walked_only_to_its_edge():
    layout = Layout(20.4, 20.4, (Piece(Terrain.IMPASSABLE, rectangle(0, 0, 20.4, 20.4)),))
    grid = WalkingGrid(layout, connected_ground(layout))
    reached = grid.from_point((10, 10)) < inf
    assert (grid.x[reached].max(), grid.y[reached].max()) == (20, 20)


@pytest.mark.parametrize("slant", [0, 7, 13, 30])
def test_a_hairline_wall_is_walked_round(slant):
    wall = Piece(Terrain.IMPASSABLE, ((3.2, 0), (3.21, 0), (3.21 + slant, 30), (3.2 + slant, 30)))
    assert walk((1, 2), (9, 2), wall) > 50
