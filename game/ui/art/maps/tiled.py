"""Paints a map's art as Tiled draws it. It needs no display."""

from contextlib import suppress
from functools import cache, lru_cache
from math import ceil, cos, floor, radians, sin

import PIL.Image
import pygame

from game.content.maps.art import (
    WHITE,
    Image,
    ImageRegion,
    MapSprites,
    Placement,
    Rgba,
    Sprite,
    TextObject,
)
from game.content.maps.images import decoded, opened, reduction_of
from game.content.problems import BadFile, Problem
from game.table.layout import Layout, Point
from game.ui.art.maps.plain import paint_layout

LARGEST_KEPT = 256 * 256
"""Cuttings up to this many pixels are kept for their next use."""
DEFAULT_FONT_SCALE = 1.3
"""pygame's own font comes out smaller than the size asked for."""


def paint_map(art: MapSprites) -> pygame.Surface:
    """The map's picture, of `art.size`. Raises `BadFile` if an image is gone or damaged."""
    canvas = pygame.Surface(art.size, pygame.SRCALPHA)
    load = cache(_load)

    def cut(region: ImageRegion, opacity: float, tint: Rgba) -> pygame.Surface:
        image = region.image
        by = max(art.reduction, reduction_of(image.width, image.height))
        return _shaded(_cut(load(image, by), region, by), opacity, tint)

    cut_once = lru_cache(maxsize=1024)(cut)
    for sprite in art.sprites:
        if isinstance(source := sprite.source, TextObject):
            picture = _shaded(_letter(source, sprite.place), sprite.opacity, WHITE)
        else:
            small = source.rectangle[2] * source.rectangle[3] <= LARGEST_KEPT
            picture = (cut_once if small else cut)(source, sprite.opacity, sprite.tint)
        _draw(canvas, picture, sprite, art.origin)
    return _over_backdrop(canvas, art)


def _load(image: Image, reduction: int) -> pygame.Surface:
    size = ceil(image.width / reduction), ceil(image.height / reduction)
    with opened(image.path, image.path) as file:
        if file.size != (image.width, image.height):
            raise BadFile(Problem(image.path, "", "changed after the map was read. Open it again."))
        picture = decoded(file, size, image.see_through)
    return _surface(picture if picture.mode == "RGBA" else picture.convert("RGBA"))


def _surface(picture: PIL.Image.Image) -> pygame.Surface:
    """In the canvas's own byte order, which blits several times faster."""
    return pygame.image.frombytes(picture.tobytes("raw", "BGRA"), picture.size, "BGRA")


def _cut(sheet: pygame.Surface, region: ImageRegion, reduction: int) -> pygame.Surface:
    left, top, width, height = (side / reduction for side in region.rectangle)
    picture = sheet.subsurface(floor(left), floor(top), ceil(width), ceil(height))
    if region.flip_diagonal:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
    return pygame.transform.flip(picture, region.flip_across, region.flip_down)


def _shaded(picture: pygame.Surface, opacity: float, tint: Rgba) -> pygame.Surface:
    if opacity < 1 or tint != WHITE:
        picture.fill((*tint[:3], round(tint[3] * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def _letter(text_object: TextObject, place: Placement) -> pygame.Surface:
    pygame.font.init()
    font = pygame.Font(None, round(text_object.size * DEFAULT_FONT_SCALE))
    font.bold, font.italic = text_object.bold, text_object.italic
    across, down = text_object.align
    font.align = (pygame.FONT_LEFT, pygame.FONT_CENTER, pygame.FONT_RIGHT)[round(2 * across)]
    box = pygame.Surface((ceil(place.width), ceil(place.height)), pygame.SRCALPHA)
    wrap = box.width if text_object.wrap else 0
    with suppress(pygame.error):  # It will not render a text that has no width.
        words = font.render(text_object.text, True, text_object.colour, wraplength=wrap)
        box.blit(words, ((box.width - words.width) * across, (box.height - words.height) * down))
    return box


def _draw(canvas: pygame.Surface, picture: pygame.Surface, sprite: Sprite, origin: Point) -> None:
    place = sprite.place
    x, y = place.x - origin[0], place.y - origin[1]
    if not place.rotation and picture.size == (place.width, place.height):
        canvas.blit(picture, (floor(x - place.width / 2 + 0.5), floor(y - place.height / 2 + 0.5)))
    elif place.width * place.height >= 1:
        _draw_warped(canvas, picture, Placement(x, y, place.width, place.height, place.rotation))


def _draw_warped(canvas: pygame.Surface, picture: pygame.Surface, place: Placement) -> None:
    """Scales and turns in one pass, and only over the part of the canvas that is covered."""
    left, top, right, bottom = place.bounds()
    left, top = max(floor(left), 0), max(floor(top), 0)
    size = min(ceil(right), canvas.width) - left, min(ceil(bottom), canvas.height) - top
    if min(size) <= 0 or not min(picture.size):
        return
    cosine, sine = cos(radians(place.rotation)), sin(radians(place.rotation))
    across, down = picture.width / place.width, picture.height / place.height
    x, y = left - place.x, top - place.y
    to_picture = (
        *(across * cosine, across * sine, across * (x * cosine + y * sine) + picture.width / 2),
        *(-down * sine, down * cosine, down * (y * cosine - x * sine) + picture.height / 2),
    )
    source = PIL.Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
    warped = source.transform(
        size, PIL.Image.Transform.AFFINE, to_picture, PIL.Image.Resampling.BILINEAR
    )
    canvas.blit(_surface(warped), (left, top))


def _over_backdrop(canvas: pygame.Surface, art: MapSprites) -> pygame.Surface:
    if art.backdrop is None or pygame.surfarray.pixels_alpha(canvas).min() == 255:
        return canvas
    ground = pygame.Surface(art.size)
    if isinstance(art.backdrop, Layout):
        ground.blit(paint_layout(art.backdrop, art.pixels_per_inch))
    else:
        ground.fill(art.backdrop[:3])
    ground.blit(canvas)
    return ground
