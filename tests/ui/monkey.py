"""A clumsy player: seeded random input for whatever screen is on top, kept inside one folder."""

import os
import sys
from collections import Counter, deque
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.analysis.bots import BOTS
from game.play import bot_process, reviewing
from game.ui.board.board import Board
from game.ui.kit.input import LEFT, MIDDLE, RIGHT
from game.ui.screens.file_dialog import FileDialog
from tests.ui.own_files import NAME

TEXTS = (NAME, "6 6 1", "0", "-1", "3.5", "nan", "1e99", " ", "..", "²", "🎲", "W" * 300)
COMMON_KEYS = ("enter", "enter", "tab", "space", "left", "right", "up", "down", "ctrl+z")
MASHED_KEYS = ("enter", "enter", "tab", "space", "escape")
KEYS = (
    *"abcdefghijklmnopqrstuvwxyz0123456789+-=?,.[]/",
    *("escape", "backspace", "delete", "home", "end", "pageup", "pagedown", "f1", "f6"),
    *("shift+tab", "shift+left", "shift+right", "ctrl+left", "ctrl+up", "ctrl+shift+z"),
    *(f"ctrl+{letter}" for letter in "acdosvxy"),
)
SIZES = ((960, 540), (960, 540), (961, 777), (1280, 541), (1024, 768))
WAYS_OUT = ("Back", "Quit", "Leave", "Cancel", "Menu", "Leave the game")
FOLLOWS_A_PATH = {"os.remove": 1, "os.rmdir": 1, "os.mkdir": 1, "os.truncate": 1, "os.rename": 2}
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT


class Monkey:
    """Aims mostly at real widgets and miniatures, so that it gets deep."""

    def __init__(self, driver, random, files, monkeypatch):
        self.driver, self.random, self.files = driver, random, files
        self.given = Counter()
        """How many actions each class of screen has had."""
        self.latest = deque(maxlen=12)
        self._miniatures = {}
        draw = Board.draw

        def draw_and_look(board, canvas, box, state, *more, **options):
            draw(board, canvas, box, state, *more, **options)
            spots = [board.camera.to_screen(m.at) for m in state.miniatures.values() if m.at]
            self._miniatures[canvas] = [spot for spot in spots if box.holds(spot)]

        monkeypatch.setattr(Board, "draw", draw_and_look)

    def act(self):
        """Do one thing, and let a little time pass."""
        random, driver = self.random, self.driver
        pick, button = random.choice, random.choices((LEFT, RIGHT, MIDDLE), (12, 2, 1))[0]
        typing = driver.ui.typing_in is not None
        weights, actions = zip(
            (30, (driver.click, self._widget(), LEFT)),
            (22, (driver.click, self._spot(), button)),
            (3, (driver.double_click, pick((self._widget, self._spot))())),
            (7, (driver.drag, pick((self._widget, self._spot))(), self._spot(), button)),
            (4, (driver.hover, self._spot())),
            (4, (driver.wheel, self._spot(), pick((-30, -2, -1, 1, 2, 30)))),
            (14, (driver.press, pick(COMMON_KEYS))),
            (14, (driver.press, pick(KEYS))),
            (4, (self._mash, self._widget(), random.choices(MASHED_KEYS, k=3))),
            (2, (self._press_in_mid_drag, self._spot(), self._spot(), pick(COMMON_KEYS + KEYS))),
            (60 if typing else 1, (driver.type, pick(TEXTS))),
            (1, (driver.drop, pick(self.files))),
            (0.7, (driver.resize, *pick(SIZES))),
            (0.3, (self._close_window,)),
            strict=True,
        )
        action, *arguments = random.choices(actions, weights)[0]
        self.given[type(driver.screen)] += 1
        self.latest.append(f"{type(driver.screen).__name__}: {action.__name__}{tuple(arguments)}")
        action(*arguments)
        for dt in pick(((), (0.03,), (0.4,), (3, 3))):
            if driver.app.busy:
                driver.step(dt)

    def _widget(self):
        regions = [each for each in self.driver.ui.regions if each.label and each.box.h]
        if not regions:
            return self._anywhere(self.driver.ui.box)
        # A long list has no more chance than a few buttons, and the ways out have little.
        alike = Counter((round(each.box.w), round(each.box.h)) for each in regions)
        weights = [
            (0.15 if each.label in WAYS_OUT or not each.enabled else 1)
            / alike[round(each.box.w), round(each.box.h)] ** 0.5
            for each in regions
        ]
        return self._anywhere(self.random.choices(regions, weights)[0].box)

    def _spot(self):
        ui, random = self.driver.ui, self.random
        miniatures = self._miniatures.get(ui)
        if not miniatures or random.random() < 0.2:
            return self._anywhere(ui.box.inset(-20))
        (x, y), spread = random.choice(miniatures), random.choice((0, 0, 20, 120))
        return round(random.gauss(x, spread)), round(random.gauss(y, spread))

    def _anywhere(self, box):
        x, y = self.random.random(), self.random.random()
        return round(box.x + x * box.w), round(box.y + y * box.h)

    def _mash(self, spot, keys):
        """Clicks and keys that all arrive in one slow frame."""
        driver = self.driver
        click = [driver.mouse(kind, spot, button=LEFT) for kind in driver.CLICK]
        driver.post(*click, *click, *(event for key in keys for event in driver.stroke(key)))

    def _press_in_mid_drag(self, start, end, key):
        driver = self.driver
        down, up = driver.CLICK
        driver.hover(start)
        driver.post(driver.mouse(down, start, button=LEFT))
        driver.hover(end)
        driver.post(*driver.stroke(key), driver.mouse(up, end, button=LEFT))

    def _close_window(self):
        self.driver.post(pygame.Event(pygame.QUIT))


def make_repeatable(monkeypatch, random):
    """Seed the dice, think in this process and briefly, and let no export get under way."""

    def think(self, job):
        future = Future()
        future.set_result(job())
        return future

    all_moments = reviewing.steps_to_review
    monkeypatch.setattr("secrets.randbelow", random.randrange)
    monkeypatch.setattr(bot_process.BotProcess, "ask", think)
    monkeypatch.setattr(
        reviewing, "steps_to_review", lambda timeline: list(all_moments(timeline))[:2]
    )
    monkeypatch.setitem(BOTS, "strong", BOTS["greedy"])
    monkeypatch.setattr("game.ui.screens.exporting.WORK_A_FRAME", 0)
    monkeypatch.setattr("game.ui.screens.builder.trying.GAMES", 1)


_fences = []


@contextmanager
def fenced(folder, monkeypatch):
    """File dialogs stay in the folder, and any change to a file outside it fails beforehand."""
    enter, finish = FileDialog._enter, FileDialog._finish

    def kept_in(path):
        return path if path.resolve().is_relative_to(folder) else folder / path.resolve().name

    monkeypatch.setenv("STAND_OR_FLEE_HOME", str(folder / "data"))
    monkeypatch.setattr(Path, "home", lambda: folder)
    monkeypatch.setattr(FileDialog, "_enter", lambda self, path: enter(self, kept_in(path)))
    monkeypatch.setattr(FileDialog, "_finish", lambda self, path: finish(self, kept_in(path)))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    _fences.append(folder)
    try:
        yield
    finally:
        _fences.pop()


def _guard(event, arguments):
    if not _fences:
        return
    paths = 1 if event == "open" and arguments[2] & WRITING else FOLLOWS_A_PATH.get(event, 0)
    for path in arguments[:paths]:
        if not isinstance(path, int):
            inside = Path(os.fsdecode(path)).resolve().is_relative_to(_fences[-1])
            assert inside, f"{event} outside the test's folder: {path}"


sys.addaudithook(_guard)
