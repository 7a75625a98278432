import pygame
import pytest

from game.ui import kit
from game.ui.app import NAP_MS, STILL_MS, App, NoDisplay, Screen
from game.ui.kit import Box
from game.ui.navigation import ToFile
from game.ui.router import open_screen


class Page(Screen):
    """Fills a corner, has one button, and notes what happens to it."""

    def __init__(self, app, colour="#FF0000", corner=0, *, overlay=False):
        super().__init__(app)
        self.colour, self.corner, self.overlay = colour, corner, overlay
        self.notes, self.left, self.drawn = [], 0.0, 0

    @property
    def animating(self):
        return self.left > 0

    def update(self, dt):
        self.left -= dt

    def draw(self, ui):
        self.drawn += 1
        ui.fill(Box(self.corner, 0, 50, 50), self.colour)
        if kit.button(ui, Box(self.corner, 100, 120, 40), "Go", id="go", key="g"):
            self.notes.append("go")

    def shown(self):
        self.notes.append("shown")

    def closed(self):
        self.notes.append("closed")


def test_screens_hear_when_they_come_to_the_top_and_when_they_leave(driver):
    app = driver.app
    first, second, third = Page(app), Page(app), Page(app)
    app.push(first)
    app.push(second)
    app.replace(third)
    assert app.screens == [first, third]
    driver.press("escape")
    assert first.notes == ["shown", "shown"]
    assert second.notes == third.notes == ["shown", "closed"]


def test_an_overlay_shows_the_screen_below_dimmed_and_keeps_the_input(driver):
    below = driver.open(Page(driver.app))
    above = driver.open(Page(driver.app, corner=400, overlay=True))
    assert 50 < driver.app.window.surface.get_at((10, 10)).r < 150
    driver.click((60, 120))
    driver.press("g")
    assert (below.notes, above.notes) == (["shown"], ["shown", "go"])


def test_a_burst_of_typing_draws_the_screen_below_only_once(driver):
    below = driver.open(Page(driver.app))
    driver.open(Page(driver.app, corner=400, overlay=True))
    below.drawn = 0
    driver.post(*(pygame.Event(pygame.TEXTINPUT, text=letter) for letter in "a burst"))
    assert below.drawn == 1


def test_every_key_in_one_frame_counts(driver):
    page = driver.open(Page(driver.app))
    down, up = (
        pygame.Event(kind, key=pygame.K_g, mod=0, unicode="g")
        for kind in (pygame.KEYDOWN, pygame.KEYUP)
    )
    driver.post(down, up, down, up)
    assert page.notes.count("go") == 2
    driver.post(down, down, down, up)
    assert page.notes.count("go") == 3, "a held hotkey does not repeat"


def test_the_loop_draws_while_animating_and_then_waits(driver, monkeypatch):
    page = Page(driver.app)
    page.left = 0.05
    waits = []

    def wait(timeout):
        waits.append((timeout, page.animating))
        return pygame.Event(pygame.NOEVENT if len(waits) < 3 else pygame.QUIT)

    monkeypatch.setattr(pygame.event, "wait", wait)
    driver.app.run(page)
    assert waits == [(STILL_MS, False), (NAP_MS, False), (NAP_MS, False)]
    assert page.drawn >= 1
    assert page.notes == ["shown", "closed"]


def test_idle_tasks_give_way_to_the_player(driver):
    done = []

    def idle_tasks():
        for idle_task in range(5):
            done.append(idle_task)
            if idle_task == 2:
                pygame.event.post(pygame.Event(pygame.QUIT))
            yield

    work = idle_tasks()
    driver.show(lambda ui: ui.idle_tasks.append(work))
    assert not done
    driver.app.run()
    assert done == [0, 1, 2]


def test_a_screen_is_updated_after_a_key_before_the_window_sleeps(driver):
    page = driver.open(Page(driver.app))
    driver.settle()
    page.update = lambda dt: page.notes.append("update")
    driver.press("g")
    driver.settle()
    assert page.notes[-2:] == ["go", "update"]


def test_a_toast_leaves_by_itself_and_keeps_nobody_awake(driver):
    driver.open(Page(driver.app))
    driver.app.toast("Saved.")
    driver.step(1)
    assert driver.sees("Saved.")
    assert not driver.app.busy
    driver.step(3)
    assert not driver.sees("Saved.")


def test_a_dropped_file_goes_to_the_handler(driver, tmp_path):
    driver.open(Page(driver.app))
    dropped = driver.requests()
    driver.drop(tmp_path / "é.jsonl")
    assert dropped == [ToFile(tmp_path / "é.jsonl")]


def test_f11_is_remembered(driver):
    driver.open(Page(driver.app))
    driver.press("f11")
    assert App().settings.full_screen


def test_broken_settings_are_a_warning(home):
    (home / "settings.json").write_text("{")
    (toast,) = App().toasts
    assert toast.warning
    assert "settings.json" in toast.text


@pytest.mark.parametrize(
    ("size", "points"),
    [((1280, 720), (1600, 900)), ((3840, 2160), (1600, 900)), ((1600, 1200), (1600, 1200))],
)
def test_a_screen_draws_on_a_plain_surface_of_any_size(size, points):
    app, surface = App(), pygame.Surface(size)
    page = Page(app)
    app.render(surface, page)
    assert page.ui.box[2:] == pytest.approx(points)
    corner = round(50 * size[0] / 1600)
    assert surface.get_at((corner - 1, 0)) == pygame.Color("#FF0000") != surface.get_at((corner, 0))


def test_a_driver_that_shows_nothing_is_no_display_unless_asked_for(monkeypatch):
    pygame.display.init()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(NoDisplay):
        App.open(open_screen)


def test_an_idle_task_can_have_the_screen_drawn_again(driver, monkeypatch):
    shown, drawn = ["Working"], []

    def idle_task(ui):
        yield
        shown[0], ui.stale = "Done", True
        yield

    def draw(ui):
        drawn.append(shown[0])
        if shown[0] == "Done":
            driver.app.quit()
        ui.idle_tasks.append(idle_task(ui))

    driver.show(draw)
    waits = [pygame.Event(pygame.QUIT), pygame.Event(pygame.NOEVENT)]
    monkeypatch.setattr(pygame.event, "wait", lambda timeout: waits.pop())
    driver.app.run()
    assert drawn[-1] == "Done"


def test_a_screens_own_pictures_outlast_a_dialog_but_not_the_screen(driver):
    backdrop = kit.screen_pictures(megabytes=1)(lambda: pygame.Surface((8, 8)))
    driver.show(lambda ui: None)
    first = backdrop()
    dialog = Screen(driver.app)
    dialog.overlay = True
    driver.app.push(dialog)
    assert backdrop() is first
    driver.show(lambda ui: None)
    assert backdrop() is not first
