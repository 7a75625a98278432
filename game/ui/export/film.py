"""Draws a recording frame by frame, with the window's own table view and no window."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

import pygame
from PIL import Image

from game.play.settings import Settings
from game.recording.timeline import Span, Timeline
from game.ui.app import App
from game.ui.board.scenes import scene_of
from game.ui.hud.caption import caption_dock, draw_caption, reading_time
from game.ui.hud.table_view import TableView
from game.ui.kit import Ui
from game.ui.screens import Screen

OPENING, ENDING = 0.8, 2.5
"""Seconds for which the first and last pictures stay."""
SMALL_WIDTH = 1400
"""Below so many pixels, the interface is drawn at its largest so that it can be read."""


class Shot(NamedTuple):
    """A picture, how many frames it stays for, and the share of the film that is then done."""

    picture: Image.Image
    frames: int
    done: float


class _Scene(Screen):
    def __init__(self, app: App, view: TableView) -> None:
        super().__init__(app)
        self.view, self.caption = view, ""

    def draw(self, ui: Ui) -> None:
        self.view.listen(ui)
        dock = caption_dock(ui, self.caption) if self.caption else None
        places = self.view.draw(ui, dock=dock)
        if self.caption:
            draw_caption(ui, places.dock, self.caption)


class Film:
    """A `roving` camera moves to each turn. Otherwise one view takes in all that happens."""

    def __init__(
        self, timeline: Timeline, captions: Mapping[int, str], width: int, *, roving: bool
    ) -> None:
        self.timeline, self.captions, self.roving = timeline, captions, roving
        self.size = width // 2 * 2, width * 9 // 32 * 2  # Video needs even sides.
        self._surface = pygame.Surface(self.size, depth=32)
        self._app = App()
        self._app.settings = Settings(interface_scale=1.25 if width < SMALL_WIDTH else 1)
        self._view = TableView(timeline.recording.header)
        self._view.follow = False
        self._scene = _Scene(self._app, self._view)

    def still(self, moment: int) -> Image.Image:
        """The whole table at a moment."""
        self._seek(moment)
        return self._picture(self.captions.get(moment, ""))

    def shots(self, span: Span, rate: float, speed: float) -> Iterator[Shot]:
        """A span, at so many frames a second."""
        view, events = self._view, self.timeline.events
        turns = {step.start: step for step, _ in self.timeline.steps if self.roving}
        cuts = sorted({*span, *(m for m in (*self.captions, *turns) if span.start < m < span.stop)})
        self._seek(span.start)
        view.frame(scene_of(self.timeline, turns.get(span.start, span)), at_once=True)
        yield self._pause(span.start, OPENING, rate, 0)
        for start, stop in pairwise(cuts):
            if start in turns:
                view.frame(scene_of(self.timeline, turns[start]), margin=5)
            view.stage.play(events[start:stop])
            while view.stage.busy or (stop in (*self.captions, span.stop) and view.stage.animating):
                view.update(1 / rate, speed)
                done = (view.stage.moment - span.start) / (span.stop - span.start + 1)
                yield Shot(self._picture(""), 1, done)
            if stop in self.captions or stop == span.stop:
                done = (stop - span.start) / (span.stop - span.start + 1)
                yield self._pause(stop, ENDING * (stop == span.stop), rate, done)

    def _seek(self, moment: int) -> None:
        self._view.stage.jump(self.timeline.recording.header.start, self.timeline.events[:moment])

    def _pause(self, moment: int, least: float, rate: float, done: float) -> Shot:
        caption = self.captions.get(moment, "")
        return Shot(self._picture(caption), round(rate * max(least, reading_time(caption))), done)

    def _picture(self, caption: str) -> Image.Image:
        self._scene.caption = caption
        self._app.render(self._surface, self._scene)
        return Image.frombytes("RGB", self.size, pygame.image.tobytes(self._surface, "RGB"))
