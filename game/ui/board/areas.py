"""Paints regions of the table once, and keeps the pictures while the zoom holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, prod
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.table import Point
from game.ui.board import paths
from game.ui.board.camera import Camera
from game.ui.board.marks import Area, AreaLook
from game.ui.board.pen import smooth_line, smooth_loop
from game.ui.kit import Box, Canvas, palette
from game.ui.kit.palette import Colour

HATCH_PITCH = 14
DRAFT_ROWS = 48
OVERSCAN = 200
"""How many pixels more than the view are painted on each side, for panning."""
SPARE_PICTURES, SPARE_PIXELS = 2, 1_200_000
"""How many pictures are kept that are no longer drawn, and the largest of them."""


class AreaPaint(NamedTuple):
    """How a kind of area is painted. Its opacity goes from the edge inwards."""

    colour: Colour
    opacity: tuple[float, ...]
    hatched: bool = False
    dashed: bool = False


LOOKS: dict[AreaLook, AreaPaint] = {
    "reach": AreaPaint(palette.SAFE, (0.3, 0.24, 0.19, 0.15)),
    "safe": AreaPaint(palette.SAFE, (0.44, 0.37, 0.31, 0.26)),
    "danger": AreaPaint(palette.DANGER, (0.3,), hatched=True),
    "threat": AreaPaint(palette.DANGER, (0.34, 0.28, 0.22, 0.16, 0.11, 0.07), dashed=True),
    "shadow": AreaPaint(palette.INK, (0.5,)),
    # Clear in the middle, so that it is not taken for the safe ground of a flight.
    "objective": AreaPaint(palette.GOLD, (0.6, 0.42, 0.28, 0.17, 0.09, 0.04), dashed=True),
}
BAND = 0.13
"""Inches of each step of opacity."""


@dataclass
class _Sheet:
    """An area's picture, with the part of the table that it covers."""

    shape: BaseGeometry
    covers: Box
    pixels_per_inch: float
    picture: pygame.Surface


class Areas:
    """The pictures of the areas that were drawn last."""

    def __init__(self) -> None:
        self._sheets: dict[tuple[int, AreaPaint], _Sheet] = {}

    def draw(self, canvas: Canvas, camera: Camera, areas: Sequence[Area]) -> None:
        """Draw the areas, painting only those that are new or have outgrown their pictures."""
        zoom = camera.zoom
        view = Box(*camera.to_table(canvas.clip[:2]), canvas.clip.w / zoom, canvas.clip.h / zoom)
        density = zoom * canvas.scale
        for area in areas:
            if area.shape.is_empty:
                continue
            look = _look_of(area)
            left, top, right, bottom = area.shape.bounds
            whole = Box(left, top, right - left, bottom - top).inset(-4 / zoom)
            needed = whole.overlap(view)
            if not (needed.w and needed.h):
                continue
            key = id(area.shape), look  # A sheet holds its shape, so the id cannot be used again.
            sheet = self._sheets.pop(key, None)
            if sheet is None or not (camera.settling or _serves(sheet, needed, density)):
                covers = whole.overlap(view.inset(-OVERSCAN / density))
                del sheet  # Two at once could be 100 MB on a dense display.
                picture = _paint(area.shape, look, covers, density, canvas.scale)
                sheet = _Sheet(area.shape, covers, density, picture)
            self._sheets[key] = sheet
            _show(canvas, camera, sheet)
        self._drop_spares(len(areas))

    def _drop_spares(self, in_use: int) -> None:
        for age, (key, sheet) in enumerate([*reversed(self._sheets.items())][in_use:]):
            if age >= SPARE_PICTURES or prod(sheet.picture.size) > SPARE_PIXELS:
                del self._sheets[key]


def _look_of(area: Area) -> AreaPaint:
    look = LOOKS[area.look]
    if area.colour is None and area.side is not None:
        team = palette.team(area.side)
        return look._replace(colour=palette.mix(team.main, team.light, 0.4))
    return look._replace(colour=area.colour or look.colour)


def _serves(sheet: _Sheet, needed: Box, density: float) -> bool:
    covered = sheet.covers.overlap(needed)
    return sheet.pixels_per_inch == density and covered.w + covered.h > needed.w + needed.h - 1e-6


def _show(canvas: Canvas, camera: Camera, sheet: _Sheet) -> None:
    x, y = (value * canvas.scale for value in camera.to_screen(sheet.covers[:2]))
    picture, growth = sheet.picture, camera.zoom * canvas.scale / sheet.pixels_per_inch
    if growth == 1:
        canvas.surface.blit(picture, (round(x), round(y)))
        return
    clip = canvas.surface.get_clip()
    left, top = (clip.x - x) / growth, (clip.y - y) / growth
    cut = picture.get_rect().clip(left, top, clip.w / growth + 2, clip.h / growth + 2)
    # In strips, so that no frame of a zoom makes a picture as large as the view.
    for row in range(cut.top, cut.bottom if cut.w else 0, DRAFT_ROWS):
        strip = cut.clip(cut.x, row, cut.w, DRAFT_ROWS)
        top, bottom = (round(y + edge * growth) for edge in (strip.top, strip.bottom))
        size = int(strip.w * growth), bottom - top
        scaled = pygame.transform.scale(picture.subsurface(strip), size)
        canvas.surface.blit(scaled, (round(x + cut.x * growth), top))


def _paint(
    shape: BaseGeometry, look: AreaPaint, covers: Box, density: float, scale: float
) -> pygame.Surface:
    size = ceil(covers.w * density), ceil(covers.h * density)
    pixels = shapely.transform(shape, lambda xy: (xy - covers[:2]) * density).simplify(0.25)
    fill = palette.mix(look.colour, "#5A1400", 0.5) if look.hatched else look.colour
    rough = pixels.simplify(1)
    inner = [rough.buffer(-n * BAND * density, quad_segs=3) for n in range(1, len(look.opacity))]
    picture = _filled(size, [pixels, *inner], [palette.fade(fill, each) for each in look.opacity])
    if look.hatched:
        _hatch(picture, pixels, look.colour, scale)
    if look.colour != palette.INK:
        _outline(picture, pixels, look, scale)
    return picture


def _polygons(shape: BaseGeometry) -> Iterator[shapely.Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return (part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty)


def _corners(ring: BaseGeometry) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(ring).tolist()]


def _filled(
    size: tuple[int, int], bands: Sequence[BaseGeometry], paints: Sequence[Colour]
) -> pygame.Surface:
    """Shapes within shapes, as runs of pixels, since pygame's polygons can have no holes."""
    crossings = [_crossings(band, *size) for band in bands]
    places = np.concatenate(crossings)
    order = places.argsort(kind="stable")
    depths = np.tile((1, -1), len(places) // 2)[order].cumsum()
    colours = np.array([pygame.Color(paint) for paint in ("#00000000", *paints)], np.uint8)
    words = np.ascontiguousarray(colours[:, (2, 1, 0, 3)]).view(np.uint32)[:, 0]
    lengths = np.diff(places[order], prepend=0, append=size[0] * size[1])
    return pygame.image.frombuffer(words[np.r_[0, depths]].repeat(lengths).data, size, "BGRA")


def _crossings(shape: BaseGeometry, width: int, height: int) -> NDArray[np.int_]:
    """The pixels, counted row by row, at which the shape is entered and left in turn."""
    rings = [ring for part in _polygons(shape) for ring in (part.exterior, *part.interiors)]
    if not rings:
        return np.zeros(0, int)
    outlines = [shapely.get_coordinates(ring) for ring in rings]
    x0, y0, x1, y1 = np.vstack([np.hstack((xy[:-1], xy[1:])) for xy in outlines]).T
    first, stop = (np.ceil(y).clip(0, height).astype(int) for y in np.sort((y0, y1), 0))
    counts = stop - first
    edge = np.repeat(np.arange(len(counts)), counts)
    rows = first[edge] + np.arange(len(edge)) - (counts.cumsum() - counts)[edge]
    across = x0[edge] + (rows - y0[edge]) * (x1 - x0)[edge] / (y1 - y0)[edge]
    return np.sort(rows * width + across.round().clip(0, width).astype(int))


def _hatch(picture: pygame.Surface, shape: BaseGeometry, colour: Colour, scale: float) -> None:
    reach = sum(picture.size)
    rays = [((x, 0), (0, x)) for x in range(0, reach, round(HATCH_PITCH * scale * 1.2))]
    inside = shapely.make_valid(shape).intersection(shapely.MultiLineString(rays))
    for line in shapely.get_parts(inside):
        if len(ends := _corners(line)) > 1:
            stripe = palette.fade(colour, 0.72)
            pygame.draw.line(picture, stripe, ends[0], ends[-1], max(2, round(4.4 * scale)))


def _outline(picture: pygame.Surface, shape: BaseGeometry, look: AreaPaint, scale: float) -> None:
    bright = pygame.Color(palette.mix(look.colour, palette.WHITE, 0.35))
    for polygon in _polygons(shape):
        for ring in (polygon.exterior, *polygon.interiors):
            if look.dashed:
                for start, end in paths.dashes(_corners(ring), 11 * scale, 7 * scale):
                    smooth_line(picture, bright, start, end, 2.6 * scale)
            else:
                smooth_loop(picture, bright, shapely.get_coordinates(ring)[:-1], 2.6 * scale)
