"""Draws a recording frame by frame, with the window's own table view and no window."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

import pygame
from PIL import Image

from game.play.settings import Settings
from game.recording.timeline import Span, Timeline
from game.ui.app import App, Screen
from game.ui.board.action_area import action_area
from game.ui.export.slides import Slide, Slides
from game.ui.hud.caption import caption_panel, reading_time
from game.ui.hud.table_view import TableView
from game.ui.kit import Ui

OPENING, ENDING = 0.8, 2.5
"""Seconds for which the first and last pictures stay."""
SMALL_WIDTH = 1400
"""Below so many pixels, the interface is drawn at its largest so that it can be read."""
WIDEST_TAKE = 20, 20
"""The inches of action, across and down, past which miniatures are too small to follow."""


class FilmFrame(NamedTuple):
    """A picture, how many frames it stays for, and the share of the film that is then done."""

    picture: Image.Image
    frames: int
    done: float


class _FilmView(Screen):
    smallest = (1456, 819)  # With less, the panels would keep the table from its full height.

    def __init__(self, app: App, view: TableView) -> None:
        super().__init__(app)
        self.view, self.slide = view, Slide()

    def draw(self, ui: Ui) -> None:
        self.view.listen(ui)
        caption, marks, self.view.selected, look = self.slide
        self.view.frame(look, margin=1, at_once=True)
        self.view.draw(ui, marks, panels=[caption_panel(caption)])


class Film:
    """A `roving` camera moves to each turn. Any other stays still, and cuts between takes."""

    def __init__(
        self,
        timeline: Timeline,
        captions: Mapping[int, str],
        width: int,
        *,
        roving: bool,
        slides: Slides | None = None,
    ) -> None:
        self.slides = slides or {moment: [Slide(text)] for moment, text in captions.items()}
        self.timeline, self.captions, self.roving = timeline, captions, roving
        self.size = width // 2 * 2, width * 9 // 32 * 2  # Video needs even sides.
        self._surface = pygame.Surface(self.size, depth=32)
        self._app = App()
        self._app.settings = Settings(interface_scale=1.25 if width < SMALL_WIDTH else 1)
        self._view = TableView(timeline.recording.header)
        self._scene = _FilmView(self._app, self._view)

    def still(self, moment: int) -> Image.Image:
        """The whole table at a moment."""
        self._seek(moment)
        return self._picture(self.slides.get(moment, [Slide()])[-1])

    def shots(self, span: Span, rate: float, speed: float) -> Iterator[FilmFrame]:
        """A span, at so many frames a second."""
        view, events = self._view, self.timeline.events
        takes = {take.start: take for take in self.takes(span)}
        cuts = sorted({*span, *(m for m in (*self.captions, *takes) if span.start < m < span.stop)})
        self._seek(span.start)
        self._frame(takes.get(span.start, span), at_once=True)
        yield from self._pause(span.start, OPENING, rate, 0)
        for start, stop in pairwise(cuts):
            if start in takes:
                self._frame(takes[start], at_once=not self.roving)
            view.animator.play(events[start:stop])
            while view.animator.busy or (
                stop in (*self.captions, span.stop) and view.animator.animating
            ):
                view.update(1 / rate, speed)
                done = (view.animator.moment - span.start) / (span.stop - span.start + 1)
                yield FilmFrame(self._picture(Slide()), 1, done)
            if stop in self.captions or stop == span.stop:
                done = (stop - span.start) / (span.stop - span.start + 1)
                yield from self._pause(stop, ENDING * (stop == span.stop), rate, done)

    def takes(self, span: Span) -> list[Span]:
        """The parts of a span that each have one viewpoint. No turn is split."""
        steps = (step for step, _ in self.timeline.steps)
        cuts = sorted({*span, *(s.start for s in steps if span.start < s.start < span.stop)})
        takes: list[Span] = []
        for start, stop in pairwise(cuts):
            if takes and not self.roving and self._fits(longer := takes[-1]._replace(stop=stop)):
                takes[-1] = longer
            else:
                takes.append(Span(start, stop))
        return takes

    def _fits(self, span: Span) -> bool:
        axes = zip(*action_area(self.timeline, span), strict=True)
        return all(max(a) - min(a) <= most for a, most in zip(axes, WIDEST_TAKE, strict=False))

    def _seek(self, moment: int) -> None:
        self._view.animator.jump(
            self.timeline.recording.header.start, self.timeline.events[:moment]
        )

    def _frame(self, span: Span, *, at_once: bool) -> None:
        self._view.frame(action_area(self.timeline, span), 4 if self.roving else 2, at_once=at_once)
        self._picture(Slide())  # The camera is aimed in a drawing.

    def _pause(self, moment: int, least: float, rate: float, done: float) -> Iterator[FilmFrame]:
        for slide in self.slides.get(moment, [Slide()]):
            seconds = max(least, reading_time(slide.caption))
            yield FilmFrame(self._picture(slide), round(rate * seconds), done)

    def _picture(self, slide: Slide) -> Image.Image:
        self._scene.slide = slide
        self._app.render(self._surface, self._scene)
        return Image.frombytes("RGB", self.size, pygame.image.tobytes(self._surface, "RGB"))
