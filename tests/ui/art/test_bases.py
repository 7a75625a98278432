import pygame
import pytest

from game.ui.art.bases import base


def ring(surface, radius):
    """The colour at each degree of a circle about the surface's centre."""
    centre = pygame.Vector2(surface.size) / 2
    return [surface.get_at(centre + pygame.Vector2(radius, 0).rotate(a)) for a in range(360)]


@pytest.mark.parametrize(("aggressive", "count"), [(True, 10), (False, 4)])
def test_the_mode_shows_in_the_outline(aggressive, count):
    solid = [colour.a > 240 for colour in ring(base("red", 200, aggressive), 112)]
    assert sum(solid[a] and not solid[a - 1] for a in range(360)) == count


@pytest.mark.parametrize("diameter", [16, 33, 50, 127.5, 400])
def test_a_base_is_centred_and_as_wide_as_asked(diameter):
    surface = base("blue", diameter, aggressive=False)
    # The middle row runs between the plates.
    row = [x for x in range(surface.width) if surface.get_at((x, surface.height // 2)).a > 220]
    assert len(row) == pytest.approx(diameter, rel=0.025, abs=1.5)
    assert (row[0] + row[-1] + 1) / 2 == pytest.approx(surface.width / 2, abs=1)


def test_the_rim_has_the_sides_colour():
    assert all(c.r > c.b for c in ring(base("red", 200, False), 89))
    assert all(c.b > c.r for c in ring(base("blue", 200, False), 89))
