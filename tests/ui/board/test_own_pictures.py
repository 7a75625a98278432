"""A player's own picture on the table and in portraits, and the sculpt that stands in for it."""

import numpy as np
import pygame
import pytest
from PIL import Image

from game.content.situation import read_situation
from game.play import runner
from game.play.headers import content_finder
from game.recording.reading import read_recording
from game.rules.state import Mode
from game.ui.art.grey import greyscale
from game.ui.art.portraits import portrait, sculpt_bust
from game.ui.board.board import Board
from game.ui.kit import Canvas
from tests.recording.games import saved

MAGENTA = 255, 0, 255
SITUATION = """
table = [12, 12]
[miniatures.zoe]
profile = "band.toml/zoe"
side = "red"
at = [4, 6]
mode = "{mode}"
[miniatures.foe]
side = "blue"
at = [9, 6]
"""


@pytest.fixture
def situation(tmp_path, driver):
    Image.new("RGB", (40, 60), MAGENTA).save(tmp_path / "holiday.png")
    (tmp_path / "band.toml").write_text('name = "B"\n[miniatures.zoe]\npicture = "holiday.png"')

    def read(mode=Mode.AGGRESSIVE):
        (tmp_path / "duel.toml").write_text(SITUATION.format(mode=mode))
        return read_situation(tmp_path / "duel.toml", content_finder())

    return read


def picture_on_table(state):
    """The red of each pixel that shows the picture."""
    canvas = Canvas(surface := pygame.Surface((500, 500), 0, 32))
    Board().draw(canvas, canvas.box, state)
    red, green, blue = np.moveaxis(pygame.surfarray.array3d(surface), 2, 0)
    return red[(red > 120) & (green < 20) & (blue > 120)]


def test_the_picture_is_the_portrait_and_a_token_that_darkens_when_spent(situation):
    state = situation().state
    assert portrait(state["zoe"].profile, "red", 60).get_at((30, 30))[:3] == MAGENTA
    ready, spent = picture_on_table(state), picture_on_table(situation(Mode.DEFENSIVE).state)
    assert min(ready.size, spent.size) > 300
    assert spent.mean() < 0.75 * ready.mean()


def test_a_greyed_portrait_is_even(situation):
    grey = greyscale(portrait(situation().state["zoe"].profile, "red", 60))
    assert len({tuple(grey.get_at((x, 30))) for x in range(10, 50)}) == 1


@pytest.mark.parametrize("instead", ["0" * 32, "../holiday"])
def test_a_recording_holds_no_path_and_plays_without_the_picture(situation, home, instead):
    first = situation()
    path = saved(runner.run(first).recording, home / "game.jsonl")
    text = path.read_text("utf-8")
    assert "holiday" not in text
    assert picture_on_table(read_recording(path).recording.state).size

    Image.new("RGB", (40, 60), MAGENTA).save(home / "holiday.png")
    path.write_text(text.replace(first.state["zoe"].profile.picture_fingerprint, instead), "utf-8")
    state = read_recording(path).recording.state
    assert not picture_on_table(state).size
    assert portrait(state["zoe"].profile, "red", 60) is sculpt_bust("swordsman", "red", 60)
