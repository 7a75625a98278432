"""A miniature's portrait: its own picture, or its sculpt's bust in its side's colours."""

from io import BytesIO

import numpy as np
import pygame

from game.rules.profile import Profile
from game.ui.art.pictures import framed, picture_of
from game.ui.art.sculpts import DEFAULT_SCULPT, tinted
from game.ui.kit import screen_pictures
from game.ui.kit.vector import svg_files

ASPECT = 200 / 180
_OVERSAMPLE = 2


def portrait(profile: Profile, side: str, height: int) -> pygame.Surface:
    """The player's own picture, or else the sculpt's bust. Both have the same shape."""
    if (picture := picture_of(profile)) is None:
        return sculpt_bust(profile.sculpt, side, height)
    height = max(1, height)
    return framed(picture, round(height * ASPECT), height)


def sculpt_bust(sculpt: str, side: str, height: int) -> pygame.Surface:
    """The bust on a transparent ground, `ASPECT` times as wide as high, cut off at the bottom.

    An unknown sculpt is drawn as the swordsman. The surface is shared: copy it to change it.
    """
    return _painted(
        sculpt if sculpt in svg_files("portraits") else DEFAULT_SCULPT, side, max(1, height)
    )


@screen_pictures(megabytes=12)
def _painted(sculpt: str, side: str, height: int) -> pygame.Surface:
    svg = tinted(svg_files("portraits")[sculpt].read_text(encoding="utf-8"), side)
    width = round(height * ASPECT)
    large = pygame.image.load_sized_svg(
        BytesIO(svg.encode()), (width * _OVERSAMPLE, height * _OVERSAMPLE)
    )
    bust = pygame.transform.smoothscale(large, (width, height))
    _light(bust)
    return bust


def _light(bust: pygame.Surface) -> None:
    """Light the bust from the top left, as the table is, and let its chest sink into shade."""
    across = np.linspace(0, 1, bust.get_width())[:, None]
    down = np.linspace(0, 1, bust.get_height())[None, :]
    light = 1.1 - 0.14 * across - 0.26 * down**4
    pixels = pygame.surfarray.pixels3d(bust)
    pixels[:] = np.minimum(pixels * light[..., None], 255)
