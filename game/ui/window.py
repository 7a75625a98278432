"""The operating system's window."""

import os

import pygame

from game.ui.kit.palette import GOLD
from game.ui.kit.vector import icon_picture

TITLE = "Stand or Flee"
SMALLEST = (960, 540)
UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class Window:
    """A resizable window whose surface has every pixel of a dense display."""

    def __init__(self, size: tuple[int, int] | None = None) -> None:
        try:
            pygame.display.init()
            _refuse_unseen_driver()
            self.native = pygame.Window(
                TITLE, size or _comfortable_size(), resizable=True, allow_high_dpi=True
            )
            self.native.get_surface()
        except pygame.error as error:
            raise NoDisplay(f"No window can be opened: {error}") from error
        self.native.minimum_size = SMALLEST
        self.native.set_icon(icon_picture("hold", 64, GOLD))
        self._full_screen = False
        pygame.key.set_repeat(350, 40)

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to each unit in which the mouse is reported."""
        return self.surface.width / self.native.size[0]

    def set_full_screen(self, wanted: bool) -> None:
        """Fill the desktop, or go back to a window."""
        if wanted and not self._full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self._full_screen and not wanted:
            self.native.set_windowed()
        self._full_screen = wanted


def _refuse_unseen_driver() -> None:
    # With no display SDL quietly picks a driver that shows nothing, and the game would hang.
    driver = pygame.display.get_driver()
    if driver in UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER", "").lower() != driver:
        pygame.display.quit()
        raise NoDisplay("There is no display to open a window on.")


def _comfortable_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    unit = max(SMALLEST[0] // 16, int(min(width / 16, height / 9) * 5 / 6))
    return 16 * unit, 9 * unit
