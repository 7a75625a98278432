"""Small pictures of maps."""

from functools import lru_cache

import pygame

from game.recording.lines import MapArt
from game.rules.sides import Side
from game.table import CONTROL_POINT_RADIUS, Layout
from game.ui.board.ground import ground_picture
from game.ui.kit import SMALL, Box, Spot, Ui, palette

PIXELS = 800
BLURRED_PIXELS = 320
ZONE = palette.fade(palette.TEXT, 0.13), palette.fade(palette.TEXT, 0.6)


@lru_cache(maxsize=12)
def thumbnail(art: MapArt | None, layout: Layout) -> pygame.Surface:
    """The bare table, small enough to keep several."""
    picture = ground_picture(layout, art)
    return pygame.transform.smoothscale_by(picture, PIXELS / max(picture.size))


def draw_map(ui: Ui, box: Box, art: MapArt | None, layout: Layout) -> None:
    """The whole table, with its deployment zones and Control Points."""
    inch = min(box.w / layout.width, box.h / layout.height)
    table = box.centred(layout.width * inch, layout.height * inch)
    ui.picture(thumbnail(art, layout), table)
    with ui.clipped(table):
        for zone in layout.zones[: len(Side)]:
            corners = [(table.x + x * inch, table.y + y * inch) for x, y in zone]
            ui.polygon(corners, *ZONE)
        for x, y in layout.control_points:
            _draw_point(ui, (table.x + x * inch, table.y + y * inch), CONTROL_POINT_RADIUS * inch)
    ui.rect(table.inset(-1), None, palette.fade(palette.GOLD, 0.7), 1.5, 2)


def draw_map_key(ui: Ui, box: Box, layout: Layout) -> None:
    """What the marks on a map mean."""
    zone = box.centred(154, box.h)
    if layout.control_points:
        point, zone = box.centred(300, box.h).cut_left(146)
        _draw_point(ui, (point.x + 11, point.cy), 15)
        ui.text("Control Point", point.cut_left(30)[1], SMALL)
    ui.rect(Box(zone.x, zone.cy - 9, 22, 18), *ZONE, radius=1)
    ui.text("Deployment zone", zone.cut_left(30)[1], SMALL)


def _draw_point(ui: Ui, centre: Spot, radius: float) -> None:
    ui.circle(centre, radius * 0.75, palette.fade(palette.INK, 0.8), palette.TEXT, 1.5)
    ui.icon("flag", centre, radius * 0.9, palette.TEXT)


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
