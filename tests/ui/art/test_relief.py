import numpy as np
import pygame
import pytest

from game.ui.art.relief import Relief, blurred, coverage, outlined, rendered


def disc(radius):
    circle = f'<circle cx="50" cy="50" r="{radius}" fill="#808080"/>'
    return rendered(f'<svg width="100" height="100">{circle}</svg>', 100)


def test_a_blur_spreads_evenly_and_loses_nothing():
    field = np.zeros((21, 31), np.float32)
    field[10, 15] = 1
    spread = blurred(field, 2)
    assert spread.sum() == pytest.approx(1)
    assert spread.max() < 0.1
    assert spread == pytest.approx(spread[::-1, ::-1], abs=1e-6)


@pytest.mark.parametrize("heading", [0, 90, 180, 270])
def test_light_comes_from_the_top_left_once_turned(heading):
    lit = Relief.of([coverage(disc(30))]).lit(disc(30), heading, height=8)
    turned = pygame.transform.rotate(lit, -heading)
    assert turned.get_at((32, 32)).r > turned.get_at((50, 50)).r > turned.get_at((68, 68)).r


def test_a_higher_layer_shades_the_one_beneath():
    ambient = Relief.of([coverage(disc(40)), coverage(disc(10))]).ambient
    assert ambient[61, 50] < 0.95 < min(ambient[50, 50], ambient[75, 50])


def test_an_outline_is_ink_outside_the_paint():
    surface = outlined(disc(20), 3)
    assert surface.get_at((50, 50)) == (128, 128, 128, 255)
    assert surface.get_at((71, 50)) == (20, 16, 13, 255)
    assert surface.get_at((75, 50)).a == 0
