"""Paints ahead of time the pictures whose first drawing would hold up a frame."""

from collections.abc import Iterator
from itertools import product

import pygame

from game.analysis.odds.chance import pool_rolls
from game.rules.sides import Side
from game.rules.state import State
from game.ui.art.bases import base
from game.ui.art.sculpts import lightings
from game.ui.board.control_points import every_owner
from game.ui.hud.card import FIXED, SMALL_PICTURE, draw_card
from game.ui.kit import Box, Ui
from game.ui.kit.input import Input

MOST_MINIATURES = 16
"""The pictures of more would push each other out of the caches."""
BASE_PIXELS = (40, 60, 90, 140)


def warm_up(state: State, card: Box, scale: float) -> Iterator[object]:
    """Each item is one short piece of the work. `card` is the room that a card has."""
    cast = list(state.miniatures.values())[:MOST_MINIATURES]
    yield pool_rolls(1, 4)  # The first odds import a library.
    yield from every_owner()
    for side, pixels, aggressive in product(Side, BASE_PIXELS, (True, False)):
        yield base(side, pixels, aggressive)
    for height, miniature in product((max(card.h, FIXED), FIXED + SMALL_PICTURE), cast):
        ui = Ui()
        ui.begin(pygame.Surface((card.w * scale, height * scale), 0, 32), scale, Input())
        yield draw_card(ui, Box(0, 0, card.w, height), state, miniature.id)
    for fallen, miniature in product((True, False), cast):
        yield from lightings(miniature.profile.sculpt, miniature.side, fallen=fallen)
