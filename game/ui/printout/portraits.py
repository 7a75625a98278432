"""A profile's portrait, for print."""

from functools import lru_cache
from io import BytesIO

import pygame
from PIL import Image
from reportlab import platypus

from game.content.pictures import Picture
from game.content.warband import Warband
from game.rules.sides import Side
from game.ui.art.portraits import ASPECT, sculpt_bust

_PIXELS = 320, 288
"""About 300 to the inch on a card."""


def portrait(warband: Warband, key: str, width: float) -> platypus.Image:
    """The player's own picture, or else the sculpt's bust."""
    png = _on_white(warband.pictures.get(key) or warband.profiles[key].sculpt)
    return platypus.Image(BytesIO(png), width, width / ASPECT)


@lru_cache(maxsize=32)
def _on_white(subject: Picture | str) -> bytes:
    if isinstance(subject, Picture):
        image = subject.cropped(_PIXELS)
    else:
        bust = sculpt_bust(subject, Side.RED, _PIXELS[1])
        image = Image.frombytes("RGBA", bust.size, pygame.image.tobytes(bust, "RGBA"))
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image)
    paper.save(png := BytesIO(), "PNG", compress_level=1)
    return png.getvalue()
