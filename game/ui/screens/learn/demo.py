"""Lessons that play by themselves, round and round, for showing to a room."""

from collections.abc import Sequence
from pathlib import Path

from game.play.lessons.walkthrough import playable_lesson
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.hud.caption import reading_time
from game.ui.kit import Box, Ui
from game.ui.screens.learn.narration_panel import draw_narration
from game.ui.screens.learn.table import LessonTable


class DemoScreen(Screen):
    """Each step stays for as long as it takes to read. Nothing is ticked."""

    smallest = (1600, 900)

    def __init__(self, app: App, paths: Sequence[Path]) -> None:
        super().__init__(app)
        self.paths, self.number = paths, 0
        self.table = self._lay_table()
        self.paused = False
        self._read_for = 0.0

    @property
    def animating(self) -> bool:
        return not self.paused or self.table.match_view.animating

    def update(self, dt: float) -> None:
        table = self.table
        self._read_for += 0 if table.busy or self.paused else dt
        table.update(dt)
        if self._read_for >= reading_time(table.step.say) and not table.busy:
            if table.attempt.finished:
                self._next_lesson()
            else:
                self._read_for = 0
                table.go_on()

    def draw(self, ui: Ui) -> None:
        table = self.table
        places = table.draw(ui)
        if kit.button(
            ui, places.buttons.cut_right(88)[0], "Leave", id="leave", tip="Stop the show (Esc)"
        ):
            self.back()
        say = table.step.say
        self._draw_buttons(
            ui, draw_narration(ui, places.page, table.lesson, table.index, say, None)
        )
        table.match_view.steer(ui)

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        pause, skip = box.columns(2, 6)
        label, icon = ("Go on", "play") if self.paused else ("Pause", "pause")
        self.paused ^= kit.button(ui, pause, label, icon=icon, key="space", id="pause")
        if kit.button(ui, skip, "Next lesson", id="next_lesson", icon="skip", key="n"):
            self._next_lesson()

    def _next_lesson(self) -> None:
        self.number, self._read_for = (self.number + 1) % len(self.paths), 0
        self.table = self._lay_table()

    def _lay_table(self) -> LessonTable:
        return LessonTable(self.app, playable_lesson(self.paths[self.number]), 0, trying=False)
