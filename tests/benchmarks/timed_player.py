"""A player at the real screens, whose every frame is timed."""

import math
import time
from collections import defaultdict
from itertools import cycle

import pygame

from game.play.headers import usual_path
from game.play.match import Match
from game.rules.answers import Activate
from game.ui.app import LONGEST_STEP, PATIENCE
from game.ui.kit.input import LEFT
from game.ui.navigation import ToMatch
from game.ui.screens.match import MatchScreen
from game.ui.screens.title import TitleScreen
from tests.benchmarks.figures import cpu_ms
from tests.ui.driver import Driver

FRAME = 1 / 60
GLIDE, PAUSE, DRAG, NOTCHES = 12, 10, 24, 4
"""The frames of a move of the mouse, of a rest after it and of a drag; and a turn of the wheel."""


class TimedPlayer(Driver):
    """Opens at the title screen. `times` holds milliseconds, by what the player was doing."""

    def __init__(self, size=(1920, 1080)):
        super().__init__(size)
        self.app.patience = PATIENCE
        self.times = defaultdict(list)
        self._mouse_at = (0, 0)
        self.open(TitleScreen(self.app))

    def frame(self, doing, *events, dt=FRAME):
        for event in events:
            pygame.event.post(event)
        self.times[doing].append(cpu_ms(self.step, dt))

    def think(self, steps=math.inf):
        """Be still for as long as the app has idle tasks to do, or for so many steps of them."""
        more = True
        while more and steps:
            steps -= 1
            began = time.thread_time()
            more = self.app.do_idle_task()
            self.times["idle task"].append(1000 * (time.thread_time() - began))

    def wait_for_previews(self, seconds=3):
        """Be still until all that was asked for is drawn. Gives the time that this took."""
        began = time.thread_time()
        while self.app.previews and time.thread_time() < began + seconds:
            due = time.thread_time() + LONGEST_STEP
            while self._work_between_frames() and time.thread_time() < due:
                pass
            self.frame("waiting", dt=time.thread_time() - due + LONGEST_STEP)
        return 1000 * (time.thread_time() - began)

    def _work_between_frames(self):
        began = time.thread_time()
        more = self.app.do_preview()
        self.times["preview"].append(1000 * (time.thread_time() - began))
        return more

    def play(self, recording, dt):
        """Play a recorded game again. Gives the id of each miniature once it has been selected."""
        return self.play_through(recording.header, recording.plays, dt, thinks=[True, False])

    def play_through(self, header, plays, dt, thinks):
        """`thinks` says, in turn, whether the player pauses before a selection."""
        match = Match.begin(header, usual_path(header))
        self.times["opening"].append(cpu_ms(lambda: (self.app.go(ToMatch(match)), self.step(0))))
        match_view = self.screen.match_view
        self._watch(dt)
        if any(thinks):
            self.think()
        self.times["preparing"].append(sum(self.times["idle task"]))
        thinks = cycle(thinks)
        for answer in (play.answer for play in plays if play.chooser is not None):
            self._watch(dt)
            if isinstance(answer, Activate):
                self._select(answer.who, thinking := next(thinks))
                self._watch(dt)
                if thinking:
                    self.think()
                yield answer.who
            self.times["answering"].append(cpu_ms(match_view.give, answer))
        self._watch(dt)
        assert match.state.outcome is not None
        self.app.pop()

    def hover_round(self, who, glide=GLIDE, dt=FRAME, rest=None):
        """Point at the ground toward the nearest enemy, at that enemy, and then away from it."""
        state = self.screen.match.state
        (x, y), enemies = state[who].centre, state.standing(state[who].side.other)
        ex, ey = min((enemy.centre for enemy in enemies), key=lambda at: math.dist(at, (x, y)))
        angle = math.atan2(ey - y, ex - x)
        near, aside = ((x + 7 * math.cos(a), y + 7 * math.sin(a)) for a in (angle, angle + 1.3))
        for point in (near, (ex, ey), aside):
            for spot in self._way_to(self._camera.to_screen(point), glide):
                self.frame("hovering", self._motion(spot), dt=dt)
            for _ in range(min(glide, PAUSE)):
                self.frame("hovering", dt=dt)
            if rest is not None:
                self.wait_for_previews()
                rest()

    def pan_and_zoom(self):
        """Close in on the middle of the table, drag it there and back, and draw away again."""
        x, y = middle = self.find("Table").box.centre
        self.hover(middle)
        self._mouse_at = middle
        self._zoom(1)
        self.frame("panning", self.mouse(pygame.MOUSEBUTTONDOWN, middle, button=LEFT))
        for end in ((x + 260, y + 130), middle):
            for spot in self._way_to(end, DRAG):
                self.frame("panning", self._motion(spot))
        self.frame("panning", self.mouse(pygame.MOUSEBUTTONUP, middle, button=LEFT))
        self._zoom(-1)

    def button(self, spot):
        """The two events of a click."""
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        return [self.mouse(kind, spot, button=LEFT, clicks=1) for kind in kinds]

    @property
    def _camera(self):
        return self.screen.match_view.view.camera

    def _select(self, who, thinking):
        prompt, at = self.screen.match_view.prompt, self.screen.match.state[who].centre
        self._camera.reveal([at])
        self.step()
        self.settle()
        if thinking:
            self.think()
        self._mouse_at = spot = self._camera.to_screen(at)
        down, up = self.button(spot)
        self.frame("hovering", self._motion(spot))
        self.frame("hovering", down)
        self.frame("clicking", up)
        assert prompt.subject == who
        click = self.times["clicking"][-1]
        self.times["selecting" if thinking else "hurrying"].append(click + self.wait_for_previews())

    def _watch(self, dt):
        self.frame("watching", dt=dt)
        while self.screen.animating or (self.app.busy and not self.app.previews):
            self._work_between_frames()
            self.frame("watching", dt=dt)
        self.wait_for_previews(seconds=1)
        if isinstance(self.screen, MatchScreen) and self.screen.match_view.recap is not None:
            self.screen.match_view.dismiss_recap()
            self._watch(dt)

    def _zoom(self, notch):
        for frame in range(6 * NOTCHES):
            wheel = [] if frame % 6 else [pygame.Event(pygame.MOUSEWHEEL, x=0, y=notch)]
            self.frame("zooming", *wheel)
        while self._camera.moving:
            self.frame("zooming")

    def _way_to(self, end, steps):
        start, self._mouse_at = pygame.Vector2(self._mouse_at), end
        return [tuple(start.lerp(end, (step + 1) / steps)) for step in range(steps)]

    def _motion(self, spot):
        return self.mouse(pygame.MOUSEMOTION, spot, rel=(0, 0), buttons=(0, 0, 0))
