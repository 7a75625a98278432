"""pygame's events, gathered into what the player did before each drawing of a screen."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import pygame

from game.ui.kit.box import Spot
from game.ui.kit.keys import key_name, key_symbol

NOWHERE = (-1e6, -1e6)
LEFT, MIDDLE, RIGHT = pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT
MODIFIERS = {
    "ctrl": pygame.KMOD_CTRL | pygame.KMOD_GUI,
    "alt": pygame.KMOD_LALT,
    "shift": pygame.KMOD_SHIFT,
}
REPEATING = {"left", "right", "up", "down", "tab", "backspace", "delete", "pageup", "pagedown"}
"""Only these repeat when held, so that a held Enter cannot answer the next question too."""


@dataclass(frozen=True)
class Input:
    """The mouse in pixels, and at most one press, release, key or piece of typing."""

    mouse: Spot = NOWHERE
    motion: Spot = (0, 0)
    wheel: float = 0
    buttons: frozenset[int] = frozenset()
    modifiers: frozenset[str] = frozenset()
    pressed: int | None = None
    released: int | None = None
    double: bool = False
    """Whether the press or release belongs to the second click of a double click."""
    key: str = ""
    """With its modifiers: `f`, `enter`, `shift+tab`, `ctrl+shift+z`."""
    symbol: str = ""
    """The sign that the key makes on this keyboard, such as `?`."""
    typed: str = ""

    @property
    def acts(self) -> bool:
        """Whether this can change what is on the screen, beyond hovering and dragging."""
        return bool(self.pressed or self.released or self.key or self.typed)

    @property
    def writes(self) -> bool:
        """Whether the key is one that types a character."""
        name = self.key.removeprefix("shift+")
        return bool(self.symbol) or len(name) == 1 or name == "space"

    def at_rest(self) -> "Input":
        """What is still true a moment later."""
        return Input(self.mouse, buttons=self.buttons, modifiers=self.modifiers)


class InputReader:
    """Remembers the mouse and the held keys from one frame to the next."""

    def __init__(self) -> None:
        self._now = Input()
        self._held: set[int] = set()
        self._shortcut = False
        """Ctrl is held, and not as Windows' way to say AltGr. X11 would type the я of Ctrl+я."""

    def read(self, events: Iterable[pygame.Event], density: float = 1) -> Iterator[Input]:
        """Each action in turn, each followed by a rest in which the screen shows its result."""
        rested, events = False, list(events)
        released = {event.key for event in events if event.type == pygame.KEYUP}
        for event in events:
            # After a slow frame, a key that was only tapped arrives with a train of repeats.
            if event.type == pygame.KEYDOWN and event.key in self._held & released:
                continue
            before, self._now = self._now, self._after(event, density)
            rested = rested and self._now == before
            if self._now.acts:
                action, self._now = self._now, self._now.at_rest()
                yield action
                yield self._now
                rested = True
        if not rested:
            last, self._now = self._now, self._now.at_rest()
            yield last

    def _after(self, event: pygame.Event, density: float) -> Input:
        now = self._now
        match event.type:
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                return _after_mouse(now, event, density)
            case pygame.MOUSEWHEEL:
                # Not `precise_y`: pygame drops a trackpad's small steps, which `y` has summed.
                return replace(now, wheel=now.wheel + event.y)
            case pygame.KEYDOWN | pygame.KEYUP:
                return self._after_key(event)
            case pygame.TEXTINPUT if not self._shortcut:
                return replace(now, typed=event.text)
            case pygame.WINDOWLEAVE if not now.buttons:
                return replace(now, mouse=NOWHERE)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                self._shortcut = False
                return Input(now.mouse)
        return now

    def _after_key(self, event: pygame.Event) -> Input:
        modifiers = [name for name, mask in MODIFIERS.items() if event.mod & mask]
        now = replace(self._now, modifiers=frozenset(modifiers))
        self._shortcut = "ctrl" in modifiers and not event.mod & pygame.KMOD_ALT
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
            return now
        name = key_name(event)
        if event.key in self._held and name not in REPEATING:
            return now
        self._held.add(event.key)
        symbol = "" if "ctrl" in modifiers else key_symbol(event)
        return replace(now, key="+".join([*modifiers, name]), symbol=symbol)


def _after_mouse(now: Input, event: pygame.Event, density: float) -> Input:
    x, y = event.pos[0] * density, event.pos[1] * density
    if now.mouse != NOWHERE:
        motion = now.motion[0] + x - now.mouse[0], now.motion[1] + y - now.mouse[1]
        now = replace(now, motion=motion)
    now = replace(now, mouse=(x, y))
    if event.type == pygame.MOUSEMOTION or event.button not in (LEFT, MIDDLE, RIGHT):
        return now
    now = replace(now, double=getattr(event, "clicks", 1) == 2)
    if event.type == pygame.MOUSEBUTTONUP:
        return replace(now, released=event.button, buttons=now.buttons - {event.button})
    return replace(now, pressed=event.button, buttons=now.buttons | {event.button})
