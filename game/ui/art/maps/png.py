"""A map as a picture file."""

from io import BytesIO
from pathlib import Path

import pygame

from game.content.maps import read_art, read_map
from game.ui.art.maps.plain import paint_layout
from game.ui.art.maps.tiled import paint_map

PLAIN_PIXELS = 1440
"""The longer side of the picture of a map that has no art."""


def map_png(path: Path) -> bytes:
    """A map's art at its own pixel size, playable or not; or else its table. Raises BadFile."""
    art = read_art(path)
    if art is None:
        layout = read_map(path).layout
        surface = paint_layout(layout, PLAIN_PIXELS / max(layout.width, layout.height))
    else:
        surface = paint_map(art)
    file = BytesIO()
    pygame.image.save(surface, file, "png")
    return file.getvalue()
