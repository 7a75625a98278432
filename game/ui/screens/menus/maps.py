"""Small pictures of maps."""

from contextlib import suppress
from functools import lru_cache

import pygame

from game.content.maps import read_map
from game.content.problems import BadFile
from game.content.shelf import Kind
from game.play.match import player_shelf
from game.recording.lines import MapArt
from game.rules.sides import Side
from game.table import CONTROL_POINT_RADIUS, Layout
from game.ui.board.map_art import paint_map
from game.ui.board.plain_ground import paint_layout
from game.ui.kit import Box, Ui, palette

PIXELS = 800
BLURRED_PIXELS = 320


@lru_cache(maxsize=12)
def thumbnail(art: MapArt | None, layout: Layout) -> pygame.Surface:
    """A map's art if its file is as it was, and otherwise the table drawn from its geometry."""
    per_inch = PIXELS / max(layout.width, layout.height)
    if art is not None:
        with suppress(BadFile):
            found = read_map(player_shelf().find(Kind.MAP, art.name))
            if found.fingerprint == art.fingerprint and found.art is not None:
                size = round(layout.width * per_inch), round(layout.height * per_inch)
                return pygame.transform.smoothscale(paint_map(found.art), size)
    return paint_layout(layout, per_inch)


def draw_map(ui: Ui, box: Box, art: MapArt | None, layout: Layout) -> None:
    """The whole table, with its deployment zones and Control Points."""
    inch = min(box.w / layout.width, box.h / layout.height)
    table = box.centred(layout.width * inch, layout.height * inch)
    ui.picture(thumbnail(art, layout), table)
    with ui.clipped(table):
        for zone in layout.zones[: len(Side)]:
            corners = [(table.x + x * inch, table.y + y * inch) for x, y in zone]
            ui.polygon(corners, palette.fade(palette.TEXT, 0.13), palette.fade(palette.TEXT, 0.6))
        for x, y in layout.control_points:
            centre, radius = (table.x + x * inch, table.y + y * inch), CONTROL_POINT_RADIUS * inch
            ui.circle(centre, radius * 0.75, palette.fade(palette.INK, 0.8), palette.TEXT, 1.5)
            ui.icon("flag", centre, radius * 0.9, palette.TEXT)
    ui.rect(table.inset(-1), None, palette.fade(palette.GOLD, 0.7), 1.5, 2)


def draw_backdrop(ui: Ui, box: Box, art: MapArt | None, layout: Layout) -> None:
    """The table, dim and out of focus, behind a screen's panels."""
    ui.picture(_blurred(art, layout), box, cover=True)


@lru_cache(maxsize=12)
def _blurred(art: MapArt | None, layout: Layout) -> pygame.Surface:
    small = pygame.transform.smoothscale_by(thumbnail(art, layout), BLURRED_PIXELS / PIXELS)
    dim = pygame.Surface(small.size, depth=32)
    dim.blit(pygame.transform.gaussian_blur(small, 2))
    dim.fill("#565C6E", special_flags=pygame.BLEND_RGB_MULT)
    return dim
