"""Makes flat vector art look solid under the table's light, which comes from the top left.

A `Relief` holds the shape of a stack of layers and knows nothing of colour or heading. It is
worked out once; lighting it from any direction then takes a few multiplications.
"""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray

Field = NDArray[np.floating]
"""One number a pixel, indexed [x, y] as pygame does."""

_SHADOW_COLOUR = (8, 10, 18)
_HIGHLIGHT_COLOUR = (255, 232, 180)


def rendered(svg_text: str, size: int) -> pygame.Surface:
    """Rasterise a square SVG at `size` pixels a side."""
    image = pygame.image.load_sized_svg(io.BytesIO(svg_text.encode()), (size, size))
    # The loader rounds up, and its channel order is not the one that blits quickly.
    surface = pygame.Surface((size, size), pygame.SRCALPHA)
    surface.blit(image, (0, 0))
    return surface


def coverage(surface: pygame.Surface) -> Field:
    """A surface's alpha, from 0 to 1."""
    return pygame.surfarray.array_alpha(surface).astype(np.float32) / np.float32(255)


def blurred(field: Field, radius: int) -> Field:
    """A near-Gaussian blur: two passes of a box, with nothing beyond the edges."""
    width = 2 * radius + 1
    for _ in range(4):
        padded = np.zeros((len(field) + width, field.shape[1]), np.float32)
        padded[radius + 1 : -radius] = field
        sums = padded.cumsum(axis=0)
        field = ((sums[width:] - sums[:-width]) / np.float32(width)).T
    return field


def shadow(field: Field) -> pygame.Surface:
    """A cool shadow that is as dense as the field."""
    surface = pygame.Surface(field.shape, pygame.SRCALPHA)
    surface.fill(_SHADOW_COLOUR)
    pygame.surfarray.pixels_alpha(surface)[:] = np.clip(field, 0, 1) * 255
    return surface


def outlined(surface: pygame.Surface, width: float) -> pygame.Surface:
    """The surface with a line of ink around it."""
    ink = surface.copy()
    ink.fill((20, 16, 13, 255), special_flags=pygame.BLEND_RGBA_MIN)
    result = pygame.Surface(surface.size, pygame.SRCALPHA)
    for angle in range(0, 360, 45):
        offset = pygame.Vector2(width, 0).rotate(angle)
        result.blit(ink, (round(offset.x), round(offset.y)))
    result.blit(surface, (0, 0))
    return result


@dataclass(frozen=True)
class Relief:
    """The shape of a stack of layers, as seen from above."""

    ambient: Field
    """How much of the sky each point sees."""
    slope_x: Field
    slope_y: Field
    near_shadow: Field
    far_shadow: Field

    @classmethod
    def of(cls, layers: Sequence[Field]) -> "Relief":
        """Round off each layer, lowest first, and let it shade those beneath it."""
        ambient = np.ones_like(layers[0])
        slope_x, slope_y, whole = np.zeros((3, *ambient.shape), np.float32)
        for layer in layers:
            edge = blurred(layer, 2)
            rise_x, rise_y = np.gradient(edge + blurred(layer, 6))
            bare = 1 - layer
            ambient = ambient * (1 - 0.46 * edge) * bare + layer
            # The same slope lights a layer's near side and darkens the ground past its far side.
            slope_x = slope_x * bare + rise_x * (0.6 + 0.4 * layer)
            slope_y = slope_y * bare + rise_y * (0.6 + 0.4 * layer)
            whole = whole * bare + layer
        return cls(ambient, slope_x, slope_y, blurred(whole, 2), blurred(whole, 6))

    def lit(self, paint: pygame.Surface, heading: float, height: float) -> pygame.Surface:
        """`paint`, shaded and over its shadow, right for when it has been turned to `heading`.

        `height` is the length of the shadow in the relief's pixels.
        """
        angle = math.radians(45 - heading)
        away_x, away_y = math.cos(angle), math.sin(angle)
        facing = (self.slope_x * away_x + self.slope_y * away_y) * 3.6

        def cast(field: Field, length: float) -> Field:
            return np.roll(field, (round(away_x * length), round(away_y * length)), (0, 1))

        shade = _wash(self.ambient * (1 + np.clip(0.8 * facing, -0.32, 0)), (255, 255, 255))
        shine = _wash(0.05 + np.clip(facing, 0, 0.45) * 0.6, _HIGHLIGHT_COLOUR)
        # Scaling the shine by the paint keeps the ink dark and the colours rich.
        gloss = pygame.transform.smoothscale(shine, paint.size)
        gloss.blit(paint, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        body = paint.copy()
        body.blit(
            pygame.transform.smoothscale(shade, paint.size),
            (0, 0),
            special_flags=pygame.BLEND_RGB_MULT,
        )
        for _ in range(2):
            body.blit(gloss, (0, 0), special_flags=pygame.BLEND_RGB_ADD)

        near, far = 0.8 * cast(self.near_shadow, 3), 0.34 * cast(self.far_shadow, height)
        result = pygame.transform.smoothscale(shadow(near + far - near * far), paint.size)
        result.blit(body, (0, 0))
        return result


def _wash(field: Field, colour: tuple[int, int, int]) -> pygame.Surface:
    """An opaque surface that runs from black, where the field is 0, to `colour`, where it is 1."""
    indexed = pygame.surfarray.make_surface((np.clip(field, 0, 1) * 255).astype(np.uint8))
    indexed.set_palette(_ramp(colour))
    surface = pygame.Surface(field.shape, pygame.SRCALPHA)
    surface.blit(indexed, (0, 0))
    return surface


@cache
def _ramp(colour: tuple[int, int, int]) -> list[pygame.Color]:
    return [pygame.Color("black").lerp(colour, step / 255) for step in range(256)]
