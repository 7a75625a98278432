"""Paints a table from its geometry alone. It needs no display."""

from collections.abc import Iterable

import pygame

from game.table.layout import Layout, Piece, Terrain

COLOURS = {Terrain.DIFFICULT: "#25474A", Terrain.OBSTACLE: "#77613F", Terrain.IMPASSABLE: "#A8A294"}


def paint_layout(layout: Layout, pixels_per_inch: float) -> pygame.Surface:
    """Grass, with the layout's terrain on it."""
    size = round(layout.width * pixels_per_inch), round(layout.height * pixels_per_inch)
    surface = pygame.Surface(size)
    surface.fill("#5F733A")
    paint_pieces(surface, layout.terrain, pixels_per_inch)
    return surface


def paint_pieces(surface: pygame.Surface, pieces: Iterable[Piece], pixels_per_inch: float) -> None:
    """Paints terrain over whatever ground `surface` already shows."""
    for piece in pieces:
        corners = [(x * pixels_per_inch, y * pixels_per_inch) for x, y in piece.polygon]
        pygame.draw.polygon(surface, COLOURS[piece.kind], corners)
