"""Draws what the rules see of a map over its picture. It needs no display."""

import pygame
import shapely

from game.table import CONTROL_POINT_RADIUS, Layout, Outline, Terrain
from game.table.areas import disc
from game.table.open_ground import pieces_of, zone_centres
from game.table.terrain_space import corners_of
from game.ui.kit import fonts, palette

TERRAIN = {
    Terrain.DIFFICULT: "#3FE0C0",
    Terrain.OBSTACLE: "#FFB020",
    Terrain.IMPASSABLE: "#FF3050",
}
ZONE, POINT, LANDMARK = "#60B8FF", "#FFFFFF", "#E090FF"
KEY = {
    **{kind.value.capitalize(): colour for kind, colour in TERRAIN.items()},
    "Deployment zone": ZONE,
    "Control Point": POINT,
    "Landmark": LANDMARK,
}
FILL_ALPHA = 96
LETTERS_ACROSS = 64
"""The picture's width, in heights of a letter."""


def with_overlay(art: pygame.Surface, layout: Layout) -> pygame.Surface:
    """The picture with terrain, zones and objectives tinted in, and a key to them below it."""
    size = round(art.width / LETTERS_ACROSS)
    picture = pygame.Surface((art.width, art.height + 3 * size), 0, 32)
    picture.fill(palette.INK)
    picture.blit(art)
    table, inch = picture.subsurface(art.get_rect()), art.width / layout.width
    layers = {
        ZONE: [shapely.Polygon(zone) for zone in layout.zones],
        POINT: [disc(at, CONTROL_POINT_RADIUS) for at in layout.control_points],
        **{colour: pieces_of(layout, kind) for kind, colour in TERRAIN.items()},
        LANDMARK: [disc(mark.at, 0.5) for mark in layout.landmarks],
    }
    _tint(table, layers, inch)
    labels = [(str(number), at) for number, at in enumerate(zone_centres(layout), 1)]
    for text, (x, y) in [*labels, *((mark.name, mark.at) for mark in layout.landmarks)]:
        words = _lettering(text, size)
        place = words.get_rect(center=(x * inch, y * inch))
        pygame.draw.rect(table, palette.INK, place.inflate(size, 0), border_radius=size // 3)
        table.blit(words, place)
    _draw_key(picture, art.height + size, size)
    return picture


def _tint(table: pygame.Surface, layers: dict[str, list[shapely.Polygon]], inch: float) -> None:
    """Where layers overlap, the last one's colour shows unmixed, and every one's edge."""

    def pixels(shape: shapely.Geometry) -> Outline:
        return tuple((x * inch, y * inch) for x, y in corners_of(shape))

    wash = pygame.Surface(table.size, pygame.SRCALPHA)
    for colour, areas in layers.items():
        for area in areas:
            pygame.draw.polygon(wash, (*pygame.Color(colour)[:3], FILL_ALPHA), pixels(area))
    table.blit(wash)
    for colour, areas in layers.items():
        # The edge is that of all the areas together, so a wall shows no seams.
        for ring in shapely.get_rings(shapely.get_parts(shapely.union_all(areas))):
            pygame.draw.lines(table, colour, True, pixels(ring), 2)


def _draw_key(picture: pygame.Surface, top: int, size: int) -> None:
    left = size
    for text, colour in KEY.items():
        pygame.draw.rect(picture, colour, (left, top, size, size), border_radius=size // 5)
        words = _lettering(text, size)
        place = words.get_rect(midleft=(left + 1.4 * size, top + size / 2))
        picture.blit(words, place)
        left = place.right + 2 * size


def _lettering(text: str, size: int) -> pygame.Surface:
    return fonts.line_picture(text, fonts.LABEL.sized(size), 1)
