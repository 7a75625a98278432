"""A mission's tokens: a gold medallion on the ground, or a smaller one at its bearer's side."""

from collections.abc import Mapping

import pygame

from game.rules.state import Id, State
from game.table import TOKEN_RADIUS, Point
from game.ui.board.miniatures import Pose
from game.ui.board.pen import Pen
from game.ui.kit import cached_pictures, vector
from game.ui.kit.palette import INK, fade

SHEET = 140
"""The medallion is 100 across; the rest is its glow and shadow."""
CARRIED = 0.7
"""The size of a carried token beside one that lies."""
LEAST, MOST = 26, 400
"""The sheet's size in points: it can be seen from afar, and is cheap to paint close to."""
BRIGHT, GOLD, DARK = "#FFF0B8", "#E2B344", "#8A5A14"
GEM = "#9BF5DD", "#0E7A6B"


def draw_lying_tokens(pen: Pen, state: State) -> None:
    """Those on the ground, which go under the miniatures."""
    for token in state.tokens:
        if token.at is not None:
            _draw(pen, token.at, 1)


def draw_carried_tokens(pen: Pen, state: State, poses: Mapping[Id, Pose]) -> None:
    """Each goes with its bearer's pose, so that it moves in an animation."""
    for who, pose in poses.items():
        (x, y), radius = pose.at, state[who].radius
        for number, _ in enumerate(state.carried_by(who)):
            _draw(pen, (x - radius, y + radius * 0.3 - number * TOKEN_RADIUS), CARRIED)


def _draw(pen: Pen, at: Point, share: float) -> None:
    across = min(MOST, max(LEAST, 2 * TOKEN_RADIUS * share * pen.zoom * SHEET / 100))
    pen.canvas.blit(_painted(2 * round(across * pen.canvas.scale / 2)), pen.spot(at))


@cached_pictures(megabytes=3)
def _painted(size: int) -> pygame.Surface:
    middle = SHEET / 2

    def disc(radius: float, down: float = 0) -> str:
        return vector.circle(middle, middle + down, radius)

    def polygon(*corners: Point) -> str:
        return vector.polygon((middle + x, middle + y) for x, y in corners)

    shapes = [vector.shape(disc(radius), fade(BRIGHT, 0.1)) for radius in (68, 63, 58)]
    shapes += [
        vector.shape(disc(51, down=7), fade(INK, 0.5)),
        vector.shape(disc(49, down=4), DARK, INK, 4),
        vector.shape(disc(49), (BRIGHT, GOLD), INK, 3),
        vector.shape(disc(42) + ' stroke-dasharray="4 4.8"', None, DARK, 4),
        vector.shape(disc(35), (DARK, GOLD), BRIGHT, 1.5),
        vector.shape(polygon((0, -29), (23, 0), (0, 29), (-23, 0)), GEM, INK, 3),
        vector.shape(polygon((0, -27), (0, 0), (-21, 0)), fade("#FFFFFF", 0.55)),
        vector.shape(polygon((0, 27), (0, 0), (21, 0)), fade(INK, 0.3)),
    ]
    return vector.rasterise("".join(shapes), (SHEET, SHEET), (size, size))
