"""Control Points, in their owners' colours."""

from collections.abc import Iterable, Iterator

import pygame

from game.rules.mission import ControlPointMarker
from game.rules.sides import Side
from game.table import CONTROL_POINT_RADIUS
from game.ui.board.pen import Pen
from game.ui.kit import Box, cached_pictures, palette, vector
from game.ui.kit.palette import INK, fade

SHEET = 108
"""The circle is 100 across."""
PAINTED = 432
"""Pixels. Other sizes are scaled from this, its double or its halves."""


def draw_control_points(pen: Pen, markers: Iterable[ControlPointMarker]) -> None:
    """Each has its owner's emblem; one that nobody owns has a flag and a dashed edge."""
    across = 2 * CONTROL_POINT_RADIUS * pen.zoom * SHEET / 100
    for marker in markers:
        point, owner = marker.at, marker.owner
        if pen.canvas.shows(Box.around(pen.spot(point), across, across)):
            size = round(across * pen.canvas.scale)
            pen.canvas.blit(_scaled(owner, size, rough=pen.camera.zooming), pen.spot(point))


def every_owner() -> Iterator[pygame.Surface]:
    """Paint each owner's Control Point in turn, ready to be scaled."""
    return (_painted(owner, PAINTED // 4) for owner in (None, *Side))


@cached_pictures(megabytes=3)
def _scaled(owner: Side | None, size: int, *, rough: bool) -> pygame.Surface:
    source = next((PAINTED // n for n in (4, 2, 1) if PAINTED // n >= size), 2 * PAINTED)
    scale = pygame.transform.scale if rough else pygame.transform.smoothscale
    return scale(_painted(owner, source), (size, size))


@cached_pictures(megabytes=14)
def _painted(owner: Side | None, size: int) -> pygame.Surface:
    if size < PAINTED:
        return pygame.transform.smoothscale(_painted(owner, 2 * size), (size, size))
    team, middle = palette.team(owner), SHEET / 2
    rim, boss = vector.circle(middle, middle, 49), vector.circle(middle, middle, 20)
    if owner is None:
        dashed = rim + ' stroke-dasharray="10.4 5"'
        shapes = vector.shape(rim, fade(INK, 0.12), fade(INK, 0.55), 5)
        shapes += vector.shape(dashed, None, team.light, 2.8)
        shapes += vector.shape(boss, ("#4A4A48", "#2A2B2C"), INK, 5)
        shapes += vector.shape(boss, None, "#8E8C84", 1.4)
    else:
        shapes = vector.shape(rim, fade(team.main, 0.36), fade(INK, 0.6), 6)
        shapes += vector.shape(rim, None, team.main, 3.6)
        shapes += vector.shape(vector.circle(middle, middle, 45), None, fade(team.light, 0.6), 1)
        shapes += vector.shape(boss, (palette.mix(team.main, team.light, 0.6), team.main), INK, 5)
        shapes += vector.shape(boss, None, team.light, 1.6)
    picture = vector.rasterise(shapes, (SHEET, SHEET), (size, size)).copy()
    emblem = vector.icon_picture(team.emblem, round(size * 0.25), INK if owner else team.main)
    picture.blit(emblem, emblem.get_rect(center=picture.get_rect().center))
    return picture
