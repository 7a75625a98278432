"""What lies beyond the table: its wooden edge, and its own colours, dim and out of focus."""

import numpy as np
import pygame

from game.ui.kit import Box, Canvas, screen_pictures

DARK = np.array((12, 15, 20))
SKETCH, BLUR, LIGHT = 360, 5, 0.62
RIMS = ((0.56, "#0B0D10"), (0.46, "#6A5034"), (0.4, "#47341F"), (0.09, "#1C150E"))
"""The table's edge from the outside in: inches from the table, and colours."""


def draw_table_backdrop(canvas: Canvas, table: Box, zoom: float, ground: pygame.Surface) -> None:
    """Fill all that shows and is not the table."""
    view = canvas.pixels(canvas.clip)
    boxes = [table.inset(-inches * zoom) for inches, _ in RIMS] + [table]
    for strip in _between(canvas.clip, boxes[0].inset(1)):
        part = canvas.pixels(strip)
        canvas.surface.blit(_gloom(ground, view.size), part, part.move(-view.x, -view.y))
    for outer, inner, (_, colour) in zip(boxes, boxes[1:], RIMS, strict=False):
        for strip in _between(outer.overlap(canvas.clip), inner.inset(2)):
            canvas.surface.fill(colour, canvas.pixels(strip))


def _between(outer: Box, inner: Box) -> list[Box]:
    """The parts of one box that lie outside another."""
    inner = inner.overlap(outer)
    strips = [
        outer._replace(h=inner.y - outer.y),
        outer._replace(y=inner.bottom, h=outer.bottom - inner.bottom),
        inner._replace(x=outer.x, w=inner.x - outer.x),
        inner._replace(x=inner.right, w=outer.right - inner.right),
    ]
    return [box for box in (strips if inner.w and inner.h else [outer]) if min(box[2:]) > 1e-6]


@screen_pictures(megabytes=8)
def _gloom(ground: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """The ground, blurred, in lamplight that fades from the middle."""
    across = np.linspace(-1, 1, SKETCH)
    light = LIGHT * np.exp(-0.4 * (across[:, None] ** 2 + across[None, :] ** 2))
    sketch = pygame.Surface((SKETCH, SKETCH), 0, 32)
    sketch.blit(pygame.transform.scale(ground, sketch.size))
    lit = pygame.surfarray.array3d(pygame.transform.gaussian_blur(sketch, BLUR))
    colours = DARK + (lit - DARK) * light[..., None]
    pygame.surfarray.blit_array(sketch, colours.astype(np.uint8))
    return pygame.transform.smoothscale(sketch, size)
