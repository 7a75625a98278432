"""Scales the part of the ground that shows, in tiles that are kept while the zoom holds."""

from functools import lru_cache
from itertools import product

import PIL.Image
import pygame

from game.ui.board.camera import Camera
from game.ui.kit import Canvas

TILE = 128
TILES_WHILE_SETTLING = 8
SPARE_TILES = 120
FILTER_REACH = 4

PixelSize = tuple[int, int]


class Viewport:
    """Draws a ground picture. While the zoom changes it draws a quick, rough draft."""

    def __init__(self, picture: pygame.Surface) -> None:
        self._levels = _levels(picture)
        self.smallest = self._levels[0]
        self._size = 0, 0
        self._tiles: dict[tuple[int, int], pygame.Surface] = {}

    def draw(self, canvas: Canvas, camera: Camera, table: pygame.Rect) -> None:
        """Draw the picture over `table`, in pixels, as far as that shows."""
        seen = table.clip(canvas.surface.get_clip()).move(-table.x, -table.y)
        if not seen:
            return
        if self._size != table.size:
            self._size, self._tiles = table.size, {}
        source = next((s for s in self._levels if s.width >= 0.9 * table.w), self._levels[-1])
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


@lru_cache(maxsize=1)
def _levels(picture: pygame.Surface) -> list[pygame.Surface]:
    """The picture at a quarter, a half and its full size."""
    levels = [picture]
    while len(levels) < 3 and min(levels[0].size) > 1:
        levels.insert(0, pygame.transform.smoothscale_by(levels[0], 0.5))
    return levels


def _draft(
    surface: pygame.Surface, source: pygame.Surface, table: pygame.Rect, seen: pygame.Rect
) -> None:
    across, down = source.width / table.w, source.height / table.h
    cut = pygame.Rect(round(seen.x * across), round(seen.y * down), 0, 0)
    cut.size = max(1, round(seen.right * across) - cut.x), max(1, round(seen.bottom * down) - cut.y)
    part, place = source.subsurface(cut.clamp(source.get_rect())), seen.move(table.topleft)
    if (surface.get_bitsize(), surface.get_masks()) == (32, source.get_masks()):
        pygame.transform.scale(part, seen.size, surface.subsurface(place))
    else:
        surface.blit(pygame.transform.scale(part, seen.size), place)


def _tile(source: pygame.Surface, size: PixelSize, key: tuple[int, int]) -> pygame.Surface:
    """Pillow scales from a fraction of a pixel, as pygame cannot, so tiles meet without a seam."""
    part = pygame.Rect(key[0] * TILE, key[1] * TILE, TILE, TILE).clip((0, 0), size)
    across, down = source.width / size[0], source.height / size[1]
    under = pygame.Rect(part.x * across, part.y * down, part.w * across, part.h * down)
    cut = under.inflate(2 * FILTER_REACH, 2 * FILTER_REACH).clip(source.get_rect())
    left, top = part.left * across - cut.x, part.top * down - cut.y
    box = left, top, min(cut.w, left + part.w * across), min(cut.h, top + part.h * down)
    pixels = source.subsurface(cut).copy().get_buffer().raw
    scaled = PIL.Image.frombuffer("RGBX", cut.size, pixels, "raw", "RGBX", 0, 1).resize(
        part.size, PIL.Image.Resampling.BILINEAR, box
    )
    tile = pygame.Surface(part.size, 0, 32)
    tile.get_buffer().write(scaled.tobytes())
    return tile
