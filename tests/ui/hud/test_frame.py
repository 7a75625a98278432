"""The table has the full height and nothing covers it, on each screen and at each size."""

from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from game.content.finder import ContentFinder
from game.play import library
from game.play.lessons.syllabus import Syllabus
from game.table import Layout
from game.ui.board.board import Board
from game.ui.hud.frame import TOP_BAR, frame_for
from game.ui.kit import Box
from game.ui.navigation import ToLesson, ToReplay, ToSandbox
from tests.ui.driver import Driver
from tests.ui.prompts.match_driver import MatchDriver, situation_match
from tests.ui.prompts.test_charge import charge

SIZES = [(1280, 720), (1920, 1080), (3840, 2160), (1280, 960), (2520, 1080)]


def armies(each):
    return "[miniatures]\n" + "\n".join(
        f'{side}{n} = {{ side = "{side}", name = "Halberdier {n}", at = [{x}, {2 + 1.6 * n}] }}'
        for side, x in (("red", 5), ("blue", 30))
        for n in range(each)
    )


def a_charge(driver, folder):
    """The tallest choice, with a toast, and a card that has to find room."""
    player = MatchDriver(driver, situation_match(folder, charge([], ", range = 12")))
    player.click("raider")
    player.click("scout")
    assert player.asked == "FleeOrHold"
    driver.app.toast("Something has happened that takes a good many words to tell in full.")


def twenty_a_side(driver, folder):
    MatchDriver(driver, situation_match(folder, armies(20))).choose("Roster: Halberdier 3")


def a_replay(driver, folder):
    driver.app.go(ToReplay(library.examples()[0]))
    driver.post()
    driver.press("pagedown", "down", "t")


def a_lesson(driver, folder):
    driver.app.go(ToLesson(Syllabus.of(ContentFinder()).listings[3].path, trying=True))


def the_sandbox(driver, folder):
    driver.app.go(ToSandbox())


def the_sandbox_in_play(driver, folder):
    the_sandbox(driver, folder)
    driver.post()
    driver.press("p")


@pytest.fixture
def as_drawn(monkeypatch):
    """The table's box and its pixels, as the board last left them."""
    last, draw = {}, Board.draw

    def noting(self, canvas, box, *args, **kwargs):
        draw(self, canvas, box, *args, **kwargs)
        last.update(box=box, picture=canvas.surface.subsurface(canvas.pixels(box)).copy())

    monkeypatch.setattr(Board, "draw", noting)
    return last


@pytest.mark.parametrize(
    "open_screen", [a_charge, twenty_a_side, a_replay, a_lesson, the_sandbox, the_sandbox_in_play]
)
def test_nothing_covers_the_table(home, tmp_path, as_drawn, open_screen):
    with Driver((640, 360)) as driver:
        open_screen(driver, tmp_path)
        for size, scale in [*((size, 1) for size in SIZES), (SIZES[0], 1.25)]:
            driver.app.settings = replace(driver.app.settings, interface_scale=scale)
            driver.resize(*size)
            driver.hover(next(label for label in driver.labels() if label.startswith("Roster")))
            ui, table = driver.ui, as_drawn["box"]
            assert ui.surface.size == size
            assert (table.y, table.bottom) == (TOP_BAR, pytest.approx(ui.box.h))
            shown = ui.surface.subsurface(ui.pixels(table))
            same = pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(
                as_drawn["picture"], "RGB"
            )
            assert same, f"something is drawn over the table at {size}"
            assert [r.id for r in ui.regions if meet(r.box, table)] == ["table"]
            assert driver.overflowing() == []


def meet(one, other):
    return min(one.overlap(other)[2:]) > 0.01


@pytest.mark.parametrize("window", [(1280, 720), (1600, 900), (1600, 1200), (2100, 900)])
@pytest.mark.parametrize("inches", [(36, 36), (72, 24), (24, 48)])
@pytest.mark.parametrize("page", [0, 320])
def test_the_parts_of_the_frame_keep_apart_for_a_table_of_any_shape(window, inches, page):
    box = Box(0, 0, *window)
    frame = frame_for(box, Layout(*inches), page)
    parts = [part for part in frame if part is not None]
    assert not any(meet(one, other) for one, other in combinations(parts, 2))
    assert all(part.overlap(box) == pytest.approx(part) for part in parts)
    assert frame.table.w >= box.w / 3


def test_a_wide_table_takes_the_room_that_a_square_one_leaves_to_panels():
    square, wide = (frame_for(Box(0, 0, 2100, 900), Layout(w, 36)) for w in (36, 72))
    assert square.annex is not None and wide.annex is None
    assert square.table.w >= square.table.h
    assert wide.table.w > 1.5 * square.table.w
