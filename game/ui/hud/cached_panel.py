"""Keeps the picture of a panel that has not changed, since a blit costs less than its text."""

from collections import deque
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

import pygame

from game.ui.kit import Box, Ui
from game.ui.kit.canvas import Written
from game.ui.kit.ui import Region

T = TypeVar("T")
LARGEST_SPARE = 600_000
"""The pixels of the largest panel whose earlier picture is worth keeping too."""


class _Kept(NamedTuple, Generic[T]):
    key: object
    picture: pygame.Surface
    regions: list[Region]
    stops: dict[str, Box]
    written: list[Written]
    result: T


class CachedPanel(Generic[T]):
    """One opaque panel. It is drawn afresh whenever the mouse or the keyboard could touch it."""

    def __init__(self, *, interactive: bool = True) -> None:
        self._interactive = interactive
        """False for a mere picture, which the mouse does not change."""
        self._kept: deque[_Kept[T]] = deque(maxlen=2)
        """A panel goes back to the card before whenever the mouse leaves a miniature."""
        self._gripped = False

    def draw(self, ui: Ui, box: Box, shows: object, paint: Callable[[], T]) -> T:
        """Call `paint`, unless it has already painted what `shows` stands for."""
        key, rect = (shows, box, ui.scale, ui.clip), ui.pixels(box)
        focused = any(ui.focus in kept.stops for kept in self._kept)
        if ui.input.buttons:  # A scroll bar stays in hand when the mouse strays from it.
            self._gripped |= box.holds(ui.mouse)
        else:
            self._gripped = False
        touched = self._interactive and (box.holds(ui.mouse) or focused or self._gripped)
        if touched or not ui.opaque:
            self._kept.clear()
            return paint()
        if (kept := next((each for each in self._kept if each.key == key), None)) is not None:
            if kept is not self._kept[-1]:
                self._kept.rotate()
            ui.surface.blit(kept.picture, rect)
            ui.regions += kept.regions
            ui.stops |= kept.stops
            ui.written += kept.written
            return kept.result
        regions, stops, written = len(ui.regions), set(ui.stops), len(ui.written)
        result = paint()
        own = {id: stop for id, stop in ui.stops.items() if id not in stops}
        if ui.focus not in own and not ui.stale and ui.surface.get_clip():
            if rect.w * rect.h > LARGEST_SPARE:
                self._kept.clear()
            picture = pygame.Surface(rect.size, 0, ui.surface)
            picture.blit(ui.surface, (0, 0), rect)
            self._kept.append(
                _Kept(key, picture, ui.regions[regions:], own, ui.written[written:], result)
            )
        return result
