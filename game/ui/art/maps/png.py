"""A map as a picture file."""

from io import BytesIO
from pathlib import Path

import pygame

from game.content.maps import read_art, read_map
from game.table.fair_objectives import with_control_points
from game.ui.art.maps.overlay import with_overlay
from game.ui.art.maps.plain import paint_layout
from game.ui.art.maps.tiled import paint_map

PLAIN_PIXELS = 1440
"""The longer side of the picture of a map that has no art, or that has an overlay."""
LEAST_PIXELS_PER_INCH = 12
"""With fewer, an overlay would hide a door."""


def map_png(path: Path) -> bytes:
    """A map's art at its own pixel size, playable or not; or else its table. Raises BadFile."""
    art = read_art(path)
    if art is None:
        layout = read_map(path).layout
        surface = paint_layout(layout, PLAIN_PIXELS / max(layout.width, layout.height))
    else:
        surface = paint_map(art)
    return _png(surface)


def overlay_png(path: Path) -> bytes:
    """A map's picture under its terrain, zones and objectives. Raises BadFile."""
    game_map = read_map(path)
    layout = with_control_points(game_map.layout)
    longest = max(layout.width, layout.height)
    inch = max(PLAIN_PIXELS / longest, LEAST_PIXELS_PER_INCH)
    if game_map.art is None:
        surface = paint_layout(layout, inch)
    else:
        size = layout.width * inch, layout.height * inch
        surface = pygame.transform.smoothscale(paint_map(game_map.art), size)
    return _png(with_overlay(surface, layout))


def _png(surface: pygame.Surface) -> bytes:
    file = BytesIO()
    pygame.image.save(surface, file, "png")
    return file.getvalue()
