"""The real command, in a real window under Xvfb, clicked through a Charge with xdotool.

The clicks are first tried off screen, to learn where things are and what each step looks like.
The real window is then clicked whenever it shows the same picture, so nothing depends on timing.
"""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
import pygame
import pytest
from PIL import ImageGrab

from game.play.folders import Folder
from game.recording.reading import read_recording
from game.ui.screens.title import TitleScreen
from tests.ui.driver import Driver
from tests.ui.prompts.match_driver import situation_match

DESKTOP, WINDOW = "1536x864x24", (1280, 720)
PATIENCE = 120
CHARGE = """
dice = [2, 3, 4]
[miniatures]
raider = { side = "red", at = [5, 18] }
reserve = { side = "red", at = [2, 30] }
scout = { side = "blue", at = [15, 18] }
guard = { side = "blue", at = [30, 8] }
lookout = { side = "blue", at = [30, 28] }
"""

pytestmark = pytest.mark.skipif(
    not (os.environ.get("CI") or (shutil.which("Xvfb") and shutil.which("xdotool"))),
    reason="needs Xvfb and xdotool",
)


def warm_up():
    """Each click, in pixels, with the picture that comes before it."""
    steps = []
    with Driver(WINDOW) as driver:
        driver.open(TitleScreen(driver.app))

        def click(spot):
            picture = pygame.surfarray.array3d(driver.app.window.surface).swapaxes(0, 1)
            steps.append((picture, [round(each * driver.ui.scale) for each in spot]))
            driver.click(spot)
            driver.settle()

        def on_table(point):
            return driver.screen.match_view.view.camera.to_screen(point)

        click(driver.find("Continue").box.centre)
        click(on_table((5, 18)))
        click(on_table((15, 18)))
        click(driver.find("Flee").box.centre)
        click(on_table((21, 18)))
    return steps


@contextmanager
def running(*command, **options):
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.communicate()


def wait_until(holds, what):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.3)


def test_a_charge_is_clicked_through_in_the_real_window(tmp_path, home, monkeypatch):
    saved = Folder.RECORDINGS.path / "charge.jsonl"
    situation_match(tmp_path, CHARGE, saved).close()
    with monkeypatch.context() as rehearsal:
        # In a copy of the data folder, which keeps the game as played and the tips as seen.
        rehearsal.setenv("STAND_OR_FLEE_HOME", str(shutil.copytree(home, tmp_path / "copy")))
        steps = warm_up()

    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", DESKTOP, "-nolisten", "tcp", "-noreset"]
    with running(*xvfb, stdout=subprocess.PIPE, text=True) as server:
        display = f":{server.stdout.readline().strip()}"
        x11 = {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        env, corner = os.environ | x11, (128, 72)

        def shows(picture):
            assert game.poll() is None, "the game has stopped"
            box = (*corner, corner[0] + WINDOW[0], corner[1] + WINDOW[1])
            seen = np.asarray(ImageGrab.grab(box, xdisplay=display).convert("RGB"), dtype=int)
            return (np.abs(seen - picture).max(axis=2) > 24).mean() < 0.02

        def xdotool(*words):
            subprocess.run(["xdotool", *map(str, words)], env=env, check=True)

        with running(sys.executable, "-m", "game", env=env) as game:
            xdotool("mousemove", 0, 0)
            for number, (picture, (x, y)) in enumerate(steps):
                wait_until(lambda picture=picture: shows(picture), f"picture {number}")
                # Just after an animation a click only skips, and answers nothing.
                xdotool("mousemove", corner[0] + x, corner[1] + y, "sleep", 1, "click", 1)
            wait_until(lambda: b"flee.escaped" in saved.read_bytes(), "the flight")

    state = read_recording(saved).recording.state
    assert state["scout"].at == pytest.approx((21, 18), abs=0.1)
    assert state["raider"].at == pytest.approx((17, 18), abs=0.1)
