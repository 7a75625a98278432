"""The operating system's window."""

import os
from math import ceil, sqrt

import pygame

from game.ui.kit.palette import GOLD
from game.ui.kit.vector import icon_picture

TITLE = "Stand or Flee"
SMALLEST = (960, 540)
MOST_PIXELS = 4096 * 2304
"""Pictures cost memory and time by the pixel, so a larger window is drawn small and enlarged."""
ENLARGED_FROM = 3072 * 1728
STRIP_ROWS = 32
UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
SDL_HINTS = {
    # `allow_high_dpi` does nothing on Windows, which would stretch the picture and blur it.
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    # The game draws no list of candidates for an input method, so the system must.
    "SDL_IME_SHOW_UI": "1",
}
"""SDL reads these from the environment as the display starts. The player's own values stand."""


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class Window:
    """A resizable window whose surface has every pixel of a dense display, up to 4K."""

    def __init__(self, size: tuple[int, int] | None = None) -> None:
        for name, value in SDL_HINTS.items():
            os.environ.setdefault(name, value)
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
        self._stand_in: pygame.Surface | None = None
        self.entry: pygame.Rect | None = None
        """The pixels of the text entry that is being typed in."""
        pygame.key.set_repeat(350, 40)
        pygame.key.stop_text_input()

    @property
    def surface(self) -> pygame.Surface:
        """The opaque surface to draw on, which `show` puts on the screen."""
        own = self.native.get_surface()
        times = _enlargement(own)
        # On macOS the window has alpha, and blending onto that is far slower than one more copy.
        if times == 1 and not own.get_masks()[3]:
            self._stand_in = None
            return own
        size = ceil(own.width / times), ceil(own.height / times)
        if self._stand_in is None or self._stand_in.size != size:
            self._stand_in = pygame.Surface(size, 0, 32)
        return self._stand_in

    @property
    def density(self) -> float:
        """Pixels to each unit in which the mouse is reported."""
        return self.surface.width / self.native.size[0]

    def show(self) -> None:
        """Put what has been drawn on the screen."""
        own, drawn = self.native.get_surface(), self.surface
        if (times := _enlargement(own)) > 1:
            for top in range(0, drawn.height, STRIP_ROWS):
                strip = drawn.subsurface(drawn.get_rect().clip(0, top, drawn.width, STRIP_ROWS))
                own.blit(pygame.transform.scale_by(strip, times), (0, top * times))
        elif drawn is not own:
            own.blit(drawn)
        self.native.flip()

    def take_text(self, entry: pygame.Rect | None) -> None:
        """Take typing for the entry at these pixels, or with None stop taking it.

        While text is taken, an input method swallows the letter keys, which are hotkeys too.
        """
        if entry == self.entry:
            return
        if entry is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect([round(each / self.density) for each in entry])
            pygame.key.start_text_input()
        self.entry = entry

    def set_full_screen(self, wanted: bool) -> None:
        """Fill the desktop, or go back to a window."""
        if wanted and not self._full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self._full_screen and not wanted:
            self.native.set_windowed()
        self._full_screen = wanted


def _enlargement(own: pygame.Surface) -> int:
    """How many of the window's pixels across go to one that is drawn."""
    pixels = own.width * own.height
    return 1 if pixels <= MOST_PIXELS else ceil(sqrt(pixels / ENLARGED_FROM))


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
