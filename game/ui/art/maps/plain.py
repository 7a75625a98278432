"""Paints a table from its geometry alone, the same way every time. It needs no display."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import ceil, floor, sqrt

import pygame
import shapely
from shapely import Polygon

from game.table.layout import Layout, Piece, Terrain
from game.ui.art.maps import materials
from game.ui.art.maps.brush import Brush

SHADOW = (10, 16, 26)
SHADOW_PIXELS_PER_INCH = 16
DETAIL_PIXELS = 2_000_000
"""Pieces are painted at twice the size for smooth edges, as long as they fit in this many."""
HAIRLINE = 0.003
"""Closes the seams where a map's terrain was cut into simple outlines."""


@dataclass(frozen=True)
class TerrainLook:
    """How a kind of terrain is painted. Its height, in inches, sets its shadow."""

    paint: Callable[[Brush, Polygon], None]
    height: float


LOOKS = {
    Terrain.DIFFICULT: TerrainLook(materials.marsh, 0.0),
    Terrain.OBSTACLE: TerrainLook(materials.timber, 0.13),
    Terrain.IMPASSABLE: TerrainLook(materials.masonry, 0.3),
}
"""From the bottom up."""


def paint_layout(layout: Layout, pixels_per_inch: float) -> pygame.Surface:
    """Grass, with the layout's terrain on it."""
    size = round(layout.width * pixels_per_inch), round(layout.height * pixels_per_inch)
    surface = materials.grass(size, pixels_per_inch)
    paint_pieces(surface, layout.terrain, pixels_per_inch)
    return surface


def paint_pieces(surface: pygame.Surface, pieces: Iterable[Piece], pixels_per_inch: float) -> None:
    """Paints terrain over whatever ground `surface` shows. Its top left corner is the table's."""
    width, height = surface.width / pixels_per_inch, surface.height / pixels_per_inch
    table = shapely.box(-1, -1, width + 1, height + 1)
    areas = _areas(list(pieces), table)
    covered = sum(area.envelope.area for _, area in areas)
    detail = min(2 * pixels_per_inch, sqrt(DETAIL_PIXELS / max(covered, 1)))
    for kind, area in areas:
        _cast_shadow(surface, area, LOOKS[kind].height, pixels_per_inch, detail)
        frame = _frame(area, pixels_per_inch)
        brush = Brush(frame, pixels_per_inch, detail)
        LOOKS[kind].paint(brush, area)
        surface.blit(brush.cut_out(area), frame)


def _areas(pieces: list[Piece], table: Polygon) -> list[tuple[Terrain, Polygon]]:
    """What to paint, in order. Walls that touch are built as one."""
    areas = []
    for kind in LOOKS:
        outlines = [Polygon(piece.polygon) for piece in pieces if piece.kind is kind]
        shapes = [each.buffer(HAIRLINE, join_style="mitre") & table for each in outlines]
        if kind is Terrain.IMPASSABLE:
            shapes = [shapely.union_all(shapes)]
        for shape in shapes:
            parts = shapely.get_parts(shape)
            areas += [(kind, part) for part in parts if isinstance(part, Polygon) and part.area]
    return areas


def _frame(area: Polygon, pixels_per_inch: float) -> pygame.Rect:
    left, top, right, bottom = (side * pixels_per_inch for side in area.bounds)
    x, y = floor(left), floor(top)
    return pygame.Rect(x, y, ceil(right) - x, ceil(bottom) - y)


def _cast_shadow(
    surface: pygame.Surface, area: Polygon, height: float, pixels_per_inch: float, detail: float
) -> None:
    """Light comes from the top left. Even flat terrain darkens the grass at its edge."""
    frame = _frame(area.envelope.buffer(height + 0.3), pixels_per_inch)
    brush = Brush(frame, pixels_per_inch, min(detail, SHADOW_PIXELS_PER_INCH))
    brush.surface.fill((*SHADOW, 0))
    for fraction, alpha in ((1, 120), (0.5, 135), (0, 160)):
        brush.area((*SHADOW, alpha), area, shift=fraction * height)
    blurred = pygame.transform.gaussian_blur(brush.surface, 2)
    surface.blit(pygame.transform.smoothscale(blurred, frame.size), frame)
