"""Scales the part of the ground that shows, in tiles that are kept while the zoom holds."""

from functools import lru_cache
from itertools import product
from math import ceil, floor

import PIL.Image
import pygame

from game.ui.board.camera import Camera
from game.ui.kit import Canvas

TILE = 192
TILES_WHILE_SETTLING = 6
SPARE_TILES = 100

Size = tuple[int, int]


class Viewport:
    """Draws a ground picture. While the zoom changes it draws a quick, rough draft."""

    def __init__(self) -> None:
        self._made_for: tuple[pygame.Surface, Size] | None = None
        self._tiles: dict[tuple[int, int], pygame.Surface] = {}

    def draw(
        self, canvas: Canvas, camera: Camera, picture: pygame.Surface, table: pygame.Rect
    ) -> None:
        """Draw the picture over `table`, in pixels, as far as that shows."""
        seen = table.clip(canvas.surface.get_clip()).move(-table.x, -table.y)
        if not seen:
            return
        if self._made_for != (picture, table.size):
            self._made_for, self._tiles = (picture, table.size), {}
        levels = _levels(picture)
        source = next((level for level in levels if level.width >= 0.9 * table.w), picture)
        columns = range(seen.left // TILE, (seen.right - 1) // TILE + 1)
        wanted = list(product(columns, range(seen.top // TILE, (seen.bottom - 1) // TILE + 1)))
        missing = [key for key in wanted if key not in self._tiles]
        allowed = 0 if camera.zooming else TILES_WHILE_SETTLING if camera.settling else len(missing)
        if len(missing) > allowed:
            _draft(canvas.surface, source, table, seen)
        for key in missing[:allowed]:
            self._tiles[key] = _tile(source, table.size, key)
        shown = {key: self._tiles[key] for key in wanted if key in self._tiles}
        for (column, row), tile in shown.items():
            canvas.surface.blit(tile, (table.x + column * TILE, table.y + row * TILE))
        if len(self._tiles) > len(wanted) + SPARE_TILES:
            self._tiles = shown


@lru_cache(maxsize=2)
def _levels(picture: pygame.Surface) -> list[pygame.Surface]:
    """The picture at a quarter, a half and its full size."""
    levels = [picture]
    while len(levels) < 3 and min(levels[0].size) > 1:
        levels.insert(0, pygame.transform.smoothscale_by(levels[0], 0.5))
    return levels


def _under(source: pygame.Surface, size: Size, part: pygame.Rect, rim: int) -> pygame.Rect:
    """The pixels of the source that a part of it, scaled to `size`, comes from."""
    across, down = source.width / size[0], source.height / size[1]
    left, top = floor(part.left * across) - rim, floor(part.top * down) - rim
    right, bottom = ceil(part.right * across) + rim, ceil(part.bottom * down) + rim
    return pygame.Rect(left, top, right - left, bottom - top).clip(source.get_rect())


def _draft(
    surface: pygame.Surface, source: pygame.Surface, table: pygame.Rect, seen: pygame.Rect
) -> None:
    cut = _under(source, table.size, seen, 0)
    across, down = table.w / source.width, table.h / source.height
    size = ceil(cut.w * across), ceil(cut.h * down)
    corner = table.x + round(cut.x * across), table.y + round(cut.y * down)
    surface.blit(pygame.transform.scale(source.subsurface(cut), size), corner)


def _tile(source: pygame.Surface, size: Size, key: tuple[int, int]) -> pygame.Surface:
    """Pillow scales from a fraction of a pixel, as pygame cannot, so tiles meet without a seam."""
    part = pygame.Rect(key[0] * TILE, key[1] * TILE, TILE, TILE).clip((0, 0), size)
    cut = _under(source, size, part, 3)
    across, down = source.width / size[0], source.height / size[1]
    left, top = part.left * across - cut.x, part.top * down - cut.y
    box = left, top, min(cut.w, left + part.w * across), min(cut.h, top + part.h * down)
    pixels = source.subsurface(cut).copy().get_buffer().raw
    scaled = PIL.Image.frombuffer("RGBX", cut.size, pixels, "raw", "RGBX", 0, 1).resize(
        part.size, PIL.Image.Resampling.BILINEAR, box
    )
    tile = pygame.Surface(part.size, 0, 32)
    tile.get_buffer().write(scaled.tobytes())
    return tile
