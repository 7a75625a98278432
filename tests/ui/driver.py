"""Drives the real app with posted mouse and key events, as a player would."""

from math import inf

import pygame

from game.ui.app import App, Screen
from game.ui.kit.input import LEFT
from game.ui.router import open_screen

MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "alt": pygame.KMOD_LALT, "shift": pygame.KMOD_LSHIFT}
KEY_NAMES = {"enter": "return", "pageup": "page up", "pagedown": "page down"}


class Driver:
    """Places are in points, or are the label of a widget on the top screen."""

    CLICK = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP

    def __init__(self, size=(1600, 900)):
        self.app = App.open(open_screen, size)
        self.app.patience = inf  # Every preview comes at once, however slow the machine.
        pygame.event.clear()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.app.close()

    @property
    def screen(self):
        return self.app.top

    @property
    def ui(self):
        return self.app.top.ui

    def open(self, screen):
        """Push a screen and draw it."""
        self.app.push(screen)
        self.post()
        return screen

    def requests(self):
        """From now on, the screens that are asked for are only noted, in the list returned."""
        asked = []
        self.app.router = lambda app, request: asked.append(request)
        return asked

    def show(self, draw):
        """Open a screen that is just this function of a `Ui`."""
        screen = Screen(self.app)
        screen.draw = draw
        return self.open(screen)

    def post(self, *events):
        """Post events, and step until the screen shows their result. No time passes."""
        for event in events:
            pygame.event.post(event)
        self.app.step(0)
        for _ in range(3):
            if self.app.screens and (self.ui.stale or not self.ui.written):
                self.app.step(0)

    def step(self, dt=1 / 60):
        """One frame."""
        self.app.step(dt)

    def settle(self, dt=0.25, limit=2000):
        """Let time pass until nothing is animating."""
        for _ in range(limit):
            if not self.app.busy:
                return
            self.app.step(dt)
        raise AssertionError(f"still animating after {limit} frames")

    def labels(self):
        """The labels of the widgets that can be seen, enabled or not."""
        return [region.label for region in self._regions()]

    def find(self, label):
        """The topmost widget with this label; it has `box` and `enabled`."""
        found = [region for region in self._regions() if region.label == label]
        assert found, f"no {label!r} among {self.labels()}"
        return found[-1]

    def texts(self):
        """Every line and paragraph on the top screen, with its tooltip and the toasts."""
        return [written.text for written in self.ui.written if written.text]

    def sees(self, words):
        """Whether the words are part of any text on the top screen."""
        return any(words in text for text in self.texts())

    def overflowing(self):
        """Texts that were cut short or run off the window."""
        holds = self.ui.box.inset(-1).holds
        return [
            text
            for text, box, cut_short in self.ui.written
            if cut_short or not (holds((box.x, box.y)) and holds((box.right, box.bottom)))
        ]

    def hover(self, place):
        self.post(self.mouse(pygame.MOUSEMOTION, place, rel=(0, 0), buttons=(0, 0, 0)))

    def click(self, place, button=LEFT, clicks=1):
        """Click a point, or the middle of a widget, which nothing else may cover."""
        spot = self._spot(place)
        down = self.mouse(pygame.MOUSEBUTTONDOWN, spot, button=button, clicks=clicks)
        up = self.mouse(pygame.MOUSEBUTTONUP, spot, button=button, clicks=clicks)
        self.hover(spot)
        if isinstance(place, str):
            assert self.ui.hovered.label == place, f"{place!r} is under {self.ui.hovered}"
        self.post(down, up)

    def double_click(self, place):
        spot = self._spot(place)
        self.click(spot)
        self.click(spot, clicks=2)

    def drag(self, start, end, button=LEFT):
        self.hover(start)
        self.post(self.mouse(pygame.MOUSEBUTTONDOWN, start, button=button))
        self.hover(end)
        self.post(self.mouse(pygame.MOUSEBUTTONUP, end, button=button))

    def wheel(self, place, notches):
        """Turn the wheel; positive is away from the player, which scrolls up."""
        self.hover(place)
        self.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches))

    def press(self, *keys):
        """Press and release keys in turn: `press("tab", "shift+tab", "ctrl+z", "f", "?")`."""
        for key in keys:
            self.post(*self.stroke(key))

    def stroke(self, key):
        """The events of pressing and releasing a key."""
        *held, name = ["+"] if key == "+" else key.split("+")
        code = ord(name) if len(name) == 1 else pygame.key.key_code(KEY_NAMES.get(name, name))
        sign = " " if name == "space" else name if len(name) == 1 else ""
        sign = "" if "ctrl" in held else sign.upper() if "shift" in held else sign
        typed = sign and self.app.window.entry is not None
        mod = sum(MODIFIERS[each] for each in held)
        return [
            pygame.Event(pygame.KEYDOWN, key=code, mod=mod, unicode=sign),
            *([pygame.Event(pygame.TEXTINPUT, text=sign)] if typed else []),
            pygame.Event(pygame.KEYUP, key=code, mod=0, unicode=sign),
        ]

    def mouse(self, kind, place, **details):
        """An event of the mouse."""
        x, y = self._spot(place)
        scale = self.ui.scale / self.app.window.density if self.app.screens else 1
        return pygame.Event(kind, pos=(x * scale, y * scale), **details)

    def tab_to(self, label, key="tab"):
        """Press Tab until the widget with this label has the focus."""
        for _ in range(len(self.ui.stops) + 2):
            if self.focused() == label:
                return
            self.press(key)
        raise AssertionError(f"{key} never reaches {label!r} among {list(self.ui.stops)}")

    def focused(self):
        """The label of the widget that has the keyboard."""
        return next((each.label for each in self.ui.regions if each.id == self.ui.focus), None)

    def type(self, text):
        """Type into the text entry that has the focus."""
        self.post(pygame.Event(pygame.TEXTINPUT, text=text))

    def drop(self, path):
        self.post(pygame.Event(pygame.DROPFILE, file=str(path)))

    def resize(self, width, height):
        self.app.window.native.size = width, height
        self.post()

    def screenshot(self, path):
        pygame.image.save(self.app.window.surface, path)

    def _regions(self):
        return [each for each in self.ui.regions if each.label and each.box.w and each.box.h]

    def _spot(self, place):
        return self.find(place).box.centre if isinstance(place, str) else place
