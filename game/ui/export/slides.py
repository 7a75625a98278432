"""The pauses of a film."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.play.lessons.walkthrough import Walkthrough
from game.rules.events import fold
from game.rules.names import plain
from game.rules.state import Id
from game.table import Point
from game.ui.board.marks import Mark
from game.ui.screens.learn.step_view import area_marks, step_marks, view_of


class Slide(NamedTuple):
    """Words, with the marks and the card that they speak of."""

    caption: str = ""
    marks: Sequence[Mark] = ()
    card: Id | None = None
    look: Sequence[Point] = ()
    """What the camera cuts to, if anything."""


Slides = Mapping[int, Sequence[Slide]]
"""By moment."""


def slides_of(told: Walkthrough) -> Slides:
    """A slide for each step of a lesson."""
    slides: dict[int, list[Slide]] = {}
    for index, stop in enumerate(told.stops):
        step, state = stop.step, fold(told.recording.header.start, told.events[: stop.moment])
        marks = [*area_marks(stop.decision, stop.model), *step_marks(step, state)]
        card = None if step.card is None else plain(step.card)
        look = view_of(told.lesson, index, state)
        slides.setdefault(stop.moment, []).append(Slide(step.say, marks, card, look))
    return slides
