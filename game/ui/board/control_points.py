"""Control Points, in their owners' colours, each with a plate of both sides' tallies."""

from collections.abc import Iterable, Iterator

import pygame

from game.rules.mission import ControlPointMarker
from game.rules.sides import Side
from game.table import CONTROL_POINT_RADIUS
from game.ui.board.pen import Pen
from game.ui.board.placing import Disc, beside_disc
from game.ui.kit import Box, Canvas, Style, cached_pictures, palette, vector
from game.ui.kit.palette import INK, fade

SHEET = 108
"""The circle is 100 across."""
PAINTED = 432
"""Pixels. Other sizes are scaled from this, its double or its halves."""
PLATE = 84, 38
BEARINGS = 0, 180, 90, 270, 45, 315, 135, 225
HOLDER, FIGURE = Style(11.5, INK, bold=True), Style(16, bold=True)


def draw_control_points(pen: Pen, markers: Iterable[ControlPointMarker]) -> None:
    """Each has its owner's emblem; one that nobody owns has a flag and a dashed edge."""
    across = 2 * CONTROL_POINT_RADIUS * pen.zoom * SHEET / 100
    for marker in markers:
        point, owner = marker.at, marker.owner
        if pen.canvas.shows(Box.around(pen.spot(point), across, across)):
            size = round(across * pen.canvas.scale)
            pen.canvas.blit(_scaled(owner, size, rough=pen.camera.zooming), pen.spot(point))


def draw_tallies(pen: Pen, markers: Iterable[ControlPointMarker], taken: list[Box]) -> list[Box]:
    """Beside each, who holds it and what each side has on it. Returns where the plates went."""
    plates: list[Box] = []
    for marker in markers:
        disc = Disc(pen.spot(marker.at), CONTROL_POINT_RADIUS * pen.zoom + 3)
        if pen.canvas.shows(disc.box):
            plates.append(
                beside_disc(disc, PLATE, (), (*taken, *plates), pen.canvas.clip, BEARINGS)
            )
            _draw_tally(pen.canvas, plates[-1], marker)
    return plates


def _draw_tally(canvas: Canvas, box: Box, marker: ControlPointMarker) -> None:
    owner, team = marker.owner, palette.team(marker.owner)
    colour = palette.mix(team.main, team.light, 0.45)
    canvas.rect(box, fade(INK, 0.92), colour, 1.3, 5)
    head, figures = box.cut_top(16)
    canvas.rect(head, colour, radius=5)
    canvas.text(
        f"{owner.label} holds".upper() if owner else "UNCLAIMED", head.centre, HOLDER, "centre"
    )
    y = figures.cy - 0.5
    canvas.fill(Box(box.cx - 0.5, y - 6, 1, 12), palette.FAINT)
    for side, way in zip(Side, (-1, 1), strict=True):
        own = palette.team(side)
        canvas.icon(own.emblem, (box.cx + way * 33, y), 12, own.main)
        canvas.text(
            str(marker.tally[side]), (box.cx + way * 14, y), FIGURE.tinted(own.light), "centre"
        )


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
    rim = vector.circle(middle, middle, 49)
    if owner is None:
        dashed = rim + ' stroke-dasharray="10.4 5"'
        shapes = vector.shape(rim, fade(INK, 0.12), fade(INK, 0.55), 5)
        shapes += vector.shape(dashed, None, team.light, 2.8)
    else:
        shapes = vector.shape(rim, fade(team.shade, 0.4), fade(INK, 0.6), 6)
        shapes += vector.shape(rim, None, team.main, 3.6)
        shapes += vector.shape(vector.circle(middle, middle, 45), None, fade(team.light, 0.6), 1)
    picture = vector.rasterise(shapes, (SHEET, SHEET), (size, size)).copy()
    # The emblem is flat paint, since anything raised and round would pass for a miniature.
    paint = team.light if owner else team.shade
    emblem = vector.icon_picture(team.emblem, round(size * 0.3), paint)
    picture.blit(emblem, emblem.get_rect(center=picture.get_rect().center))
    return picture
