"""The application: a stack of screens, a clock, and the loop that draws only when it must."""

import gc
import math
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache, cached_property, partial
from pathlib import Path
from time import perf_counter
from typing import Any, Protocol

import pygame
from msgspec.structs import replace

from game.play.settings import Settings, SettingsFile
from game.table.jobs import Job
from game.ui.kit import Spot, Ui
from game.ui.kit.cache import forget_screen_pictures
from game.ui.kit.canvas import Canvas, scale_for
from game.ui.kit.input import Input, InputReader
from game.ui.kit.later import work_budget
from game.ui.kit.notices import Toast, draw_toasts, draw_working, tooltip
from game.ui.kit.palette import INK, fade
from game.ui.navigation import ScreenRequest, ToFile, ToRulebook
from game.ui.sound import Cue, Speaker
from game.ui.window import NoDisplay, Window

__all__ = ["App", "NoDisplay", "Screen"]

FRAME_RATE = 60
LONGEST_STEP = 0.1
MOST_TOASTS = 3
STILL_MS = 80
"""How long the player must be still before an idle task may begin."""
PATIENCE = 0.005
"""The seconds that a frame gives to previews, and that work between frames goes without a break."""
NOTICEABLE = 0.2
"""The seconds after which the window says that it is working a preview out."""
NAP_MS = 250
"""Python hears Ctrl+C only between waits."""

Router = Callable[["App", ScreenRequest], None]


class WorkGuard(Protocol):
    """Stands between a screen's unsaved work and its loss. See `screens/leaving.py`."""

    @property
    def unsaved(self) -> bool: ...

    def before_quitting(self, holder: "Screen") -> None: ...

    def offer_to_save(self) -> None: ...


class Screen:
    """One page of the game. Only the top screen is updated and hears the player."""

    overlay = False
    """Whether the screen below shows through."""
    dim = 0.65
    """How much an overlay darkens the screen below."""
    smallest: Spot = (1280, 720)
    """The least room, in points, that the layout needs. It limits the interface scale."""
    guard: WorkGuard | None = None
    """Of the game or campaign that would be lost with this screen, were it unsaved."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.ui = Ui()

    @property
    def animating(self) -> bool:
        """Whether to keep drawing while the player does nothing."""
        return False

    @property
    def holds_unsaved_game(self) -> bool:
        """Whether closing the screen would lose a game or campaign."""
        return self.guard is not None and self.guard.unsaved

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass."""

    def update_beneath(self) -> None:
        """Do what cannot wait while another screen is on top."""

    def draw(self, ui: Ui) -> None:
        """Draw everything, and act on what the widgets report."""
        raise NotImplementedError

    def shown(self) -> None:
        """The screen has come to the top, for the first time or again."""

    def objects_to_quitting(self) -> bool:
        """The window is being closed. True keeps it open, for the screen to ask a question."""
        if self.guard is None or not self.holds_unsaved_game:
            return False
        self.guard.before_quitting(self)
        return True

    def rescue(self) -> str:
        """A fault is about to close the screen. Save its work, and say where that is."""
        return ""

    def closed(self) -> None:
        """The screen has left the stack, or the game is quitting."""

    def back(self) -> None:
        """Escape was pressed, and nothing on the screen took it."""
        self.app.pop()

    def dropped(self, path: Path) -> None:
        """A file was dropped on the window."""
        self.app.go(ToFile(path))

    def followed(self, link: str) -> None:
        """A link was clicked."""
        self.app.go(ToRulebook(link))


class App:
    """Runs screens in a window, or with no window draws them on any surface."""

    def __init__(self, window: Window | None = None, router: Router | None = None) -> None:
        self.window, self.router = window, router
        self.screens: list[Screen] = []
        self.time = 0.0
        self.toasts: list[Toast] = []
        self.on_fault: Callable[[Exception], None] | None = None
        """Takes any exception from a frame, which would otherwise end `run`."""
        self.patience = PATIENCE
        self.previews: list[Job[Any]] = []
        """Those that the last frame asked for, and had to do without."""
        self._waiting_since = 0.0
        self._idle_steps: dict[Iterator[object], Job[bool]] = {}
        """The idle tasks that have been set aside in the middle of a step."""
        self._reader = InputReader()
        self._stale = True
        self._alarm = math.inf
        self._after_frame: Callable[[], None] | None = None
        self._settings_file = SettingsFile()
        self.settings, problem = self._settings_file.load()
        if problem:
            self.toast(problem, warning=True)
        if window is not None:
            window.set_full_screen(self.settings.full_screen)

    @classmethod
    def open(cls, router: Router, size: tuple[int, int] | None = None) -> "App":
        """An app with a window. Raises `NoDisplay` if there can be none."""
        _spare_the_collector()
        return cls(Window(size), router)

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def busy(self) -> bool:
        """Whether there is something to draw even if the player does nothing."""
        return bool(self.screens) and (self._stale or bool(self.previews) or self.top.animating)

    @cached_property
    def speaker(self) -> Speaker:
        """Plays sounds at the player's volume; silent with no window."""
        return Speaker(0 if self.window is None else self.settings.volume)

    def go(self, request: ScreenRequest, *, replace: bool = False) -> None:
        """Open the screen that is asked for, above the others or in the place of the top one."""
        assert self.router is not None, "an app that only draws has nowhere to go"
        leaving = self.top if replace else None
        self.router(self, request)
        if leaving is not None:
            self._restack([screen for screen in self.screens if screen is not leaving])

    def push(self, screen: Screen) -> None:
        """Open a dialog, or another part of the top screen, above it."""
        self._restack([*self.screens, screen])

    def pop(self) -> None:
        """Close the top screen. Closing the last one quits."""
        self._restack(self.screens[:-1])

    def replace(self, screen: Screen) -> None:
        """Put a screen in the place of the top one."""
        self._restack([*self.screens[:-1], screen])

    def pop_to(self, screen: Screen) -> None:
        """Close every screen above this one."""
        self._restack(self.screens[: self.screens.index(screen) + 1])

    def reset(self, *screens: Screen) -> None:
        """Make these the whole stack, bottom first."""
        self._restack(list(screens))

    def quit(self) -> None:
        """Close every screen, which ends `run`."""
        self._restack([])

    def ask_to_quit(self) -> None:
        """Quit, unless a screen has something to ask first."""
        if not any(screen.objects_to_quitting() for screen in self.screens[::-1]):
            self.quit()

    def toast(self, text: str, *, warning: bool = False) -> None:
        """Show a message for long enough to read it."""
        others = [toast for toast in self.toasts if toast.text != text]
        toast = Toast(text, warning, until=self.time + min(15, 2.5 + len(text) / 18))
        self.toasts = [*others, toast][-MOST_TOASTS:]
        self._stale = True

    def change_settings(self, settings: Settings) -> None:
        """Apply and save settings. If they cannot be saved, say so; they still apply."""
        if settings == self.settings:
            return
        self.settings, self._stale = settings, True
        if self.window is not None:
            self.window.set_full_screen(settings.full_screen)
            self.speaker.volume = settings.volume
        if problem := self._settings_file.save(settings):
            self.toast(problem, warning=True)

    def after_frame(self, work: Callable[[], None]) -> None:
        """Do something slow once this frame, which can say so, has been shown."""
        self._after_frame = work

    def wake(self) -> None:
        """Have the screen updated and drawn again. Any thread may call this."""
        if self.window is not None and pygame.display.get_init():
            pygame.event.post(pygame.Event(pygame.USEREVENT))

    def wake_in(self, seconds: float) -> None:
        """Have another frame after so long, if nothing brings one sooner. Ask again each frame."""
        self._alarm = min(self._alarm, self.time + seconds)

    def run(self, *screens: Screen) -> None:
        """Open these screens, bottom first, and play until the last is closed."""
        self.reset(*self.screens, *screens)
        clock = pygame.Clock()
        try:
            while self.screens:
                try:
                    events = self._work_on_previews() if self.busy else self._sleep(clock)
                    self.step(min(clock.tick(FRAME_RATE) / 1000, LONGEST_STEP), events)
                except KeyboardInterrupt:
                    if not any(screen.holds_unsaved_game for screen in self.screens):
                        raise
                    self.ask_to_quit()
                except Exception as error:
                    if self.on_fault is None:
                        raise
                    self.on_fault(error)
        finally:
            self.close()

    def close(self) -> None:
        """Close every screen, and the window."""
        self.quit()
        if self.window is not None:
            self.window.native.destroy()
            self.window = None

    def step(self, dt: float, taken: list[pygame.Event] | None = None) -> None:
        """One frame: let `dt` seconds pass, act on the waiting events, and show the result."""
        assert self.window is not None, "with no window, use `render`"
        events = [*(taken or []), *pygame.event.get()]
        self._stale, self._alarm = False, math.inf
        self.time += dt
        self.toasts = [toast for toast in self.toasts if toast.until > self.time]
        for covered in self.screens[:-1]:
            covered.update_beneath()
        if self.screens:
            self.top.update(dt)
        for event in events:
            self._handle_window_event(event)
        inputs = list(self._reader.read(events, self.window.density))
        # A screen's `update` has yet to see what they do, so there must be one more frame.
        self._stale |= any(given.acts for given in inputs)
        with work_budget(self.patience) as budget:
            for given in inputs:
                if self.screens:
                    # Only the last drawing is seen, so the others paint nothing.
                    seen, surface = given is inputs[-1], self.window.surface
                    surface.set_clip(None if seen else (0, 0, 0, 0))
                    budget.unfinished.clear()
                    self._interact(surface, self._visible() if seen else [self.top], given)
        if not self.previews:
            self._waiting_since = self.time
        self.previews = budget.unfinished
        if self.screens:
            if self.previews and self.time - self._waiting_since >= NOTICEABLE:
                draw_working(self.top.ui, self.time)
            entry = self.top.ui.typing_in
            self.window.take_text(None if entry is None else self.top.ui.pixels(entry))
        self.window.show()
        if (work := self._after_frame) is not None:
            self._after_frame = None
            work()
            self.step(0)

    def render(self, surface: pygame.Surface, screen: Screen | None = None) -> None:
        """Draw one screen, or else the stack, on any surface, with no mouse and no toasts."""
        self._draw(surface, self._visible() if screen is None else [screen], Input())

    def do_idle_task(self) -> bool:
        """Do one piece of the work that is best done between frames. False if none is left."""
        self._idle_steps = {task: step for task, step in self._idle_steps.items() if step.paused}
        for task in reversed(self.top.ui.idle_tasks):
            step = self._idle_steps.pop(task, None) or Job(partial(_advance, task))
            if not step.run_until(perf_counter() + self.patience):
                self._idle_steps[task] = step
            if step.result is not False:
                self._stale |= self.top.ui.stale
                return True
        return False

    def do_preview(self) -> bool:
        """Work for a moment on the latest unfinished preview. False once there is more to draw."""
        if not self.previews:
            return False
        return not self.previews[-1].run_until(perf_counter() + self.patience)

    def _work_on_previews(self) -> list[pygame.Event]:
        """Use the time until an event comes, or the next frame is due."""
        due = perf_counter() + (1 / FRAME_RATE / 2 if self.top.animating else LONGEST_STEP)
        while self.do_preview() and perf_counter() < due:
            if (event := pygame.event.poll()).type != pygame.NOEVENT:
                return [event]
        return []

    def _sleep(self, clock: pygame.Clock) -> list[pygame.Event]:
        """Wait for an event, or for a toast or an alarm to be due. Meanwhile, do the idle tasks."""
        event = pygame.event.wait(STILL_MS)
        while event.type == pygame.NOEVENT and self.do_idle_task():
            if self._stale:
                return []
            event = pygame.event.poll()
        self.time += clock.tick() / 1000
        due = min([self._alarm, *(toast.until for toast in self.toasts)])
        while event.type == pygame.NOEVENT and due > self.time:
            event = pygame.event.wait(math.ceil(min(NAP_MS, 1000 * (due - self.time))))
            self.time += clock.tick() / 1000
        return [event]

    def _handle_window_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.ask_to_quit()
        elif event.type == pygame.DROPFILE and self.screens:
            self.top.dropped(Path(event.file))

    def _interact(self, surface: pygame.Surface, screens: list[Screen], given: Input) -> None:
        screen, ui = self.top, self.top.ui
        self._draw(surface, screens, given)
        if ui.tip is not None:
            tooltip(ui, *ui.tip)
        draw_toasts(ui, self.toasts)
        self._stale |= ui.stale
        if ui.clicked:
            self.speaker.play(Cue.CLICK)
        if ui.link is not None:
            screen.followed(ui.link)
        if ui.key("f11"):
            self.change_settings(replace(self.settings, full_screen=not self.settings.full_screen))
        if ui.key("escape"):
            screen.back()

    def _visible(self) -> list[Screen]:
        solid = [index for index, screen in enumerate(self.screens) if not screen.overlay]
        return self.screens[max(solid, default=0) :]

    def _draw(self, surface: pygame.Surface, screens: list[Screen], given: Input) -> None:
        canvas = Canvas(surface)
        canvas.fill(canvas.box, INK)
        for screen in screens:
            ui = screen.ui
            scale = scale_for(surface.size, self.settings.interface_scale, screen.smallest)
            ui.begin(surface, scale, given if screen is screens[-1] else Input())
            if screen is not screens[0] and screen.dim:
                ui.fill(ui.box, fade(INK, screen.dim))
            screen.draw(ui)
            ui.end()

    def _restack(self, screens: list[Screen]) -> None:
        backmost = self._visible()[:1]
        before, self.screens, self._stale = self.screens, screens, True
        with ExitStack() as closing:  # From the top down, and all of them even if one fails.
            for screen in before:
                if screen not in screens:
                    closing.callback(screen.closed)
        if self._visible()[:1] != backmost:
            forget_screen_pictures()
        if screens and screens[-1:] != before[-1:]:
            screens[-1].ui.forget_press()
            screens[-1].shown()


@cache
def _spare_the_collector() -> None:
    """What has been imported lasts for good, and looking through it would hold up a frame."""
    gc.freeze()


def _advance(task: Iterator[object]) -> bool:
    """Take one step of an idle task, and say whether it had one."""
    return any(True for _ in task)
