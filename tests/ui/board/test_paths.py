from math import dist

import pytest

from game.ui.board import paths

BENT = ((0, 0), (4, 0), (4, 3))


def test_a_stretch_keeps_its_corners():
    assert paths.stretch(BENT, 1, 6) == [(1, 0), (4, 0), (4, 2)]


@pytest.mark.parametrize(("distance", "point"), [(0, (0, 0)), (5, (4, 1)), (99, (4, 3))])
def test_along(distance, point):
    assert paths.along(BENT, distance) == point


def test_a_stretch_trimmed_to_nothing_is_one_point():
    assert paths.stretch(BENT, 5, 2) == [(4, 1)]
    assert paths.stretch([(1, 1)], 0, 3) == [(1, 1)]


def test_dashes_keep_their_rhythm_round_a_corner():
    pieces = list(paths.dashes(BENT, 2, 1))
    assert pieces == [((0, 0), (2, 0)), ((3, 0), (4, 0)), ((4, 0), (4, 1)), ((4, 2), (4, 3))]
    assert sum(dist(*piece) for piece in pieces) == 5
