"""Stages the title screen's picture. Run `python -m assets.workshop.title`.

Painting a map takes most of a second, which is too long to spend at every launch.
"""

from math import atan2, degrees
from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from game.content.maps import read_art
from game.ui.art.bases import base
from game.ui.art.maps.tiled import paint_map
from game.ui.art.sculpts import figure
from game.ui.kit import Box, Canvas, palette
from game.ui.kit.vector import polygon, shape

ROOT = Path(__file__).parents[2]
SIZE = (2560, 1440)
VIEW = Box(2.0, 10.6, 24.0, 13.5)
"""The part of the village on show, in inches."""
PIXELS_PER_INCH = SIZE[0] / VIEW.w
CHARGE = ((10.6, 13.6), (15.5, 16.6))
FLIGHT = ((20.0, 19.4), (24.2, 22.3))
# Sculpt, side, base diameter, place, the place it faces, and whether it is Aggressive.
CAST = [
    ("raider", "red", 1.5, (16.5, 17.2), FLIGHT[0], True),
    ("ogre", "red", 2.1, (15.0, 19.9), (19, 19), True),
    ("warlord", "red", 1.6, (13.0, 12.3), (19, 17), True),
    ("crossbow", "red", 1.4, (12.4, 22.5), (19, 19), False),
    ("scout", "blue", 1.4, (18.9, 18.7), FLIGHT[1], True),
    ("bulwark", "blue", 1.8, (20.4, 16.3), CHARGE[1], False),
    ("captain", "blue", 1.6, (23.6, 13.5), CHARGE[1], True),
    ("lamplighter", "blue", 1.4, (17.5, 22.6), (15, 20), True),
]


def pixel(inches: tuple[float, float]) -> pygame.Vector2:
    """Where a place on the table is in the picture."""
    return (pygame.Vector2(inches) - VIEW[:2]) * PIXELS_PER_INCH


def ground() -> pygame.Surface:
    """The village, from close by."""
    art = read_art(ROOT / "maps" / "village.tmx")
    part = paint_map(art).subsurface([round(n * art.pixels_per_inch) for n in VIEW])
    image = Image.frombytes("RGB", part.size, pygame.image.tobytes(part, "RGB"))
    return pygame.image.frombytes(image.resize(SIZE, Image.LANCZOS).tobytes(), SIZE, "RGB")


def arrow(canvas: Canvas, start: pygame.Vector2, end: pygame.Vector2, colour: str) -> None:
    """An arrow that grows out of nothing."""
    along = (end - start).normalize()
    half = [
        start,
        end - along * 62 + along.rotate(90) * 17,
        end - along * 80 + along.rotate(90) * 46,
    ]
    other = [start + (corner - start).reflect(along.rotate(90)) for corner in reversed(half)]
    canvas.svg(canvas.box, shape(polygon([*half, end, *other]), colour, palette.INK, 5))


def dusk(picture: pygame.Surface) -> Image.Image:
    """Warm light on the fight, and darkness where the menu goes."""
    pixels = pygame.surfarray.array3d(picture).swapaxes(0, 1).astype(float)
    y, x = np.mgrid[0 : 1 : SIZE[1] * 1j, 0 : 1 : SIZE[0] * 1j]
    pool = np.exp(-((((x - 0.68) / 0.40) ** 2 + ((y - 0.54) / 0.66) ** 2) ** 1.6))[..., None]
    pool *= np.clip((x[..., None] - 0.2) / 0.26, 0, 1) ** 1.3
    night = pixels.mean(axis=2, keepdims=True) * (0.13, 0.17, 0.24) + (5, 7, 10)
    lit = pixels * (1.08, 1.0, 0.92)
    return Image.fromarray(np.clip(night + (lit - night) * pool, 0, 255).astype(np.uint8))


def main() -> None:
    """Write assets/title.jpg."""
    picture = ground()
    canvas = Canvas(picture)
    arrow(canvas, *map(pixel, CHARGE), palette.DANGER)
    arrow(canvas, *map(pixel, FLIGHT), palette.SAFE)
    for sculpt, side, inches, place, target, aggressive in CAST:
        diameter = round(inches * PIXELS_PER_INCH)
        heading = degrees(atan2(target[0] - place[0], place[1] - target[1]))
        canvas.blit(base(side, diameter, aggressive), pixel(place))
        canvas.blit(figure(sculpt, side, diameter, heading), pixel(place))
    dusk(picture).save(ROOT / "assets" / "title.jpg", quality=86)


if __name__ == "__main__":
    main()
