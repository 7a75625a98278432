import numpy as np
import pygame
import pytest

from game.table.layout import Layout, Piece, Terrain, rectangle
from game.ui.art.maps.plain import paint_layout, paint_pieces

ELL = ((2, 2), (8, 2), (8, 4), (4, 4), (4, 8), (2, 8))


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def test_a_table_is_painted_to_scale_and_the_same_every_time():
    layout = Layout(12, 9, tuple(Piece(kind, ELL) for kind in Terrain))
    first, second = paint_layout(layout, 12.5), paint_layout(layout, 12.5)
    assert first.size == (150, 112)
    assert np.array_equal(pixels(first), pixels(second))


@pytest.mark.parametrize("kind", Terrain)
def test_a_piece_covers_its_own_shape_with_texture(kind):
    dark, light = pygame.Surface((200, 200)), pygame.Surface((200, 200))
    light.fill("white")
    for ground in (dark, light):
        paint_pieces(ground, [Piece(kind, ELL)], 20)
    covered = np.abs(pixels(dark) - pixels(light)).max(axis=2) < 10
    expected = np.zeros_like(covered)
    expected[40:160, 40:80] = expected[40:80, 40:160] = True
    assert (covered != expected).sum() < 0.03 * expected.sum()
    assert pixels(dark)[expected].std(axis=0).min() > 5
    assert light.get_at((130, 130)) == pygame.Color("white")


def test_walls_cast_their_shadows_to_the_bottom_right():
    ground = pygame.Surface((200, 200))
    ground.fill("white")
    paint_pieces(ground, [Piece(Terrain.IMPASSABLE, rectangle(3, 3, 7, 7))], 20)
    assert ground.get_at((144, 100)).r < ground.get_at((55, 100)).r - 40


@pytest.mark.parametrize("kind", Terrain)
@pytest.mark.parametrize(
    "polygon",
    [
        rectangle(1, 1, 1.001, 1.001),
        rectangle(-1e5, 2, 1e5, 2.001),
        rectangle(50, 50, 60, 60),
        ((0, 0), (5, 5), (5, 0), (0, 5)),
        ((0, 0), (1, 1), (2, 2)),
    ],
)
def test_odd_pieces_leave_the_rest_of_the_table_alone(kind, polygon):
    odd = paint_layout(Layout(10, 10, (Piece(kind, polygon),)), 8)
    assert odd.get_at((70, 70)) == paint_layout(Layout(10, 10), 8).get_at((70, 70))
