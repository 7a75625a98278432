"""Random input at every screen. A longer run: `MONKEY_SEED=7 MONKEY_LENGTH=10 pytest THIS_FILE`."""

import os
import pkgutil
from importlib import import_module
from inspect import isabstract
from random import Random

import pytest

from game.play.headers import content_finder
from game.play.sandbox import read_draft
from game.recording.reading import read_recording
from game.ui import screens
from game.ui.app import Screen
from game.ui.screens.file_dialog import FileDialog
from game.ui.screens.title import TitleScreen
from game.ui.window import SMALLEST
from tests.ui.driver import Driver
from tests.ui.monkey import Monkey, fenced, make_repeatable
from tests.ui.own_files import write_broken, write_sound
from tests.ui.screen_openers import SCREEN_OPENERS

SEED = os.environ.get("MONKEY_SEED", "0")
LENGTH = float(os.environ.get("MONKEY_LENGTH", "1"))
ACTIONS = {
    "MatchScreen": 130,
    "EditorScreen": 130,
    "SandboxMatchScreen": 50,
    "ReplayScreen": 50,
    "LessonScreen": 50,
}
PAGE_ACTIONS, DIALOG_ACTIONS = 16, 6
LONGEST_VISIT = 40 * LENGTH
LONGEST_DETOUR = 6
"""Actions on other screens, after which the run goes back to its own."""


@pytest.mark.parametrize("screen", SCREEN_OPENERS, ids=lambda screen: screen.__name__)
def test_random_input_raises_nothing(screen, tmp_path, monkeypatch):
    random, folder = Random(f"{SEED} {screen.__name__}"), tmp_path.resolve()
    files = [*write_sound(folder / "data").values(), *write_broken(folder / "broken", "wrong")]
    usual = DIALOG_ACTIONS if screen.overlay else PAGE_ACTIONS
    wanted = LENGTH * ACTIONS.get(screen.__name__, usual)
    make_repeatable(monkeypatch, random)
    with fenced(folder, monkeypatch), Driver(SMALLEST) as driver:
        monkey = Monkey(driver, random, files, monkeypatch)
        for _ in range(round(wanted) + 10):
            if monkey.given[screen] < wanted:
                visit(monkey, screen, min(wanted, monkey.given[screen] + LONGEST_VISIT))
    assert monkey.given[screen] >= wanted
    for path in folder.glob("data/recordings/*.jsonl"):
        assert read_recording(path).damage is None
    for path in folder.glob("data/situations/*.toml"):
        assert not read_draft(path, content_finder())[1]


def visit(monkey, screen, until):
    app, away = monkey.driver.app, 0
    app.reset(TitleScreen(app))
    SCREEN_OPENERS[screen](monkey.driver, monkey.random)
    monkey.driver.post()
    try:
        while app.screens and monkey.given[screen] < until:
            away = 0 if type(app.top) is screen else away + 1
            if away <= LONGEST_DETOUR:
                monkey.act()
            elif own := [each for each in app.screens if type(each) is screen]:
                app.pop_to(own[-1])
                monkey.driver.post()
            else:
                return
    except Exception as error:
        error.add_note("\n".join([f"With seed {SEED}, after:", *monkey.latest]))
        raise


def test_every_screen_has_an_opener():
    found = set()
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        classes = (v for v in vars(import_module(module.name)).values() if isinstance(v, type))
        found |= {each for each in classes if issubclass(each, Screen) and not isabstract(each)}
    assert found - {Screen} == set(SCREEN_OPENERS)


def test_the_fence_keeps_dialogs_and_writes_inside(driver, tmp_path, monkeypatch):
    inside, outside, chosen = tmp_path.resolve() / "in", tmp_path / "out.txt", []
    inside.mkdir()
    with fenced(inside, monkeypatch):
        dialog = FileDialog(driver.app, "Save", inside, [".txt"], chosen.append, save_as="../a")
        driver.open(dialog)
        driver.click("Up one folder")
        assert dialog.folder.is_relative_to(inside)
        dialog.dropped(outside)
        assert chosen == [inside / "out.txt"]
        with pytest.raises(AssertionError, match="outside"):
            outside.touch()
    assert not outside.exists()
