"""CPU time of the table view's frames at 1920 x 1080: `python -m tests.ui.board.benchmark`."""

import os
import tempfile
import time

import numpy as np
import shapely

from game.rules.sides import Side
from game.ui.board import marks
from game.ui.hud.table_view import Dock, Prompt
from tests.ui.board.games import Showing, random_game
from tests.ui.driver import Driver

FRAMES = 600
MARKS = [
    marks.Area(shapely.Point(18, 18).buffer(10) - shapely.Point(15, 15).buffer(2)),
    marks.Arrow(((10, 10), (20, 14), (24, 22)), line="dashed"),
    marks.Callout((24, 22), "9″"),
    marks.Circle((18, 18), 12),
]


def report(name, driver, act, frames=FRAMES):
    times = []
    for frame in range(frames):
        began = time.process_time()
        act(frame)
        driver.step(1 / 60)
        times.append(1000 * (time.process_time() - began))
    median, high = np.percentile(times, [50, 99])
    print(f"{name:8} median {median:5.1f} ms, 99th percentile {high:5.1f} ms")


def measure(driver):
    header, events = random_game()
    shown = len(events) // 4
    screen = driver.open(Showing(driver.app, header, events[:shown]))
    screen.options = {"prompt": Prompt(Side.RED, "Move"), "dock": Dock(560, 112, panel=True)}
    screen.marks = MARKS
    camera, stage = screen.view.camera, screen.view.stage
    camera.frame([(10, 10), (26, 26)])
    driver.settle()

    def zoom(frame):
        if frame % 6 == 0 and frame % 150 < 120:
            camera.zoom_by(1.18 if frame // 60 % 2 else 1 / 1.18, (700, 400))

    def seek(frame):
        stage.jump(header.start, events[: frame * 7919 % len(events)])

    report("pan", driver, lambda frame: camera.pan(*((9, 5) if frame // 50 % 2 else (-9, -5))))
    report("zoom", driver, zoom)
    screen.marks = []
    stage.play(events[shown:])
    report("play", driver, lambda frame: None)
    report("seek", driver, seek, 200)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", XDG_DATA_HOME=home)
        with Driver((1920, 1080)) as window:
            measure(window)
