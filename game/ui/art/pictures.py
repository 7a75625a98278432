"""A player's own picture, as a portrait and as a token. The surfaces returned are shared."""

from functools import lru_cache
from typing import Literal

import pygame
from PIL import Image, ImageChops, ImageDraw

from game.content.pictures import Picture, PictureStore
from game.play.headers import content_finder
from game.rules.profile import Profile
from game.ui.art.grey import greyscale
from game.ui.kit import cached_pictures, palette

TOKEN = 0.82
"""Of its base's width. The rim shows round it, for side and mode."""
TokenLook = Literal["ready", "spent", "fallen"]
_LIGHT = {"ready": (255, 255, 255), "spent": (160, 160, 168), "fallen": (150, 150, 155)}
_OVERSAMPLE = 3
_LARGEST_DISC = 512


def picture_of(profile: Profile) -> Picture | None:
    """None if it has no picture, or this computer lacks it. Then its sculpt stands in."""
    if not (fingerprint := profile.picture_fingerprint):
        return None
    return _found(fingerprint, PictureStore.changes)


@lru_cache(maxsize=64)
def _found(fingerprint: str, changes: int) -> Picture | None:
    """A miss is remembered too, but only until another picture is stored."""
    return content_finder().picture(fingerprint)


@cached_pictures(megabytes=8)
def framed(picture: Picture, width: int, height: int) -> pygame.Surface:
    """The picture with round corners, at a portrait's size."""
    mask = Image.new("L", (width * _OVERSAMPLE, height * _OVERSAMPLE))
    radius = min(7, height / 10) * _OVERSAMPLE
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), radius, fill=255)
    return _cut_out(picture.cropped((width, height)), mask)


@cached_pictures(megabytes=6)
def picture_token(picture: Picture, side: str, diameter: int, look: TokenLook) -> pygame.Surface:
    """A disc for a base `diameter` pixels across, ringed in the side's colour."""
    size = max(2, 2 * round(diameter * TOKEN / 2))
    disc = pygame.transform.smoothscale(_disc(picture, side), (size, size))
    if look == "fallen":
        grey = greyscale(disc)
        grey.set_alpha(170)  # Enough colour is left to tell whose it was.
        disc.blit(grey)
    disc.fill(_LIGHT[look], special_flags=pygame.BLEND_RGB_MULT)
    return disc


@cached_pictures(megabytes=24)
def _disc(picture: Picture, side: str) -> pygame.Surface:
    team, size = palette.team(side), (_LARGEST_DISC, _LARGEST_DISC)
    disc = Image.new("RGBA", size, team.shade)
    disc.alpha_composite(picture.cropped(size))
    ImageDraw.Draw(disc).ellipse((-2, -2, size[0] + 2, size[1] + 2), None, team.main, 24)
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).ellipse((0, 0, *size), fill=255)
    return _cut_out(disc, mask)


def _cut_out(image: Image.Image, mask: Image.Image) -> pygame.Surface:
    image.putalpha(ImageChops.multiply(image.getchannel("A"), mask.resize(image.size)))
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")
