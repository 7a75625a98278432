"""What a step shows on the table: where the camera looks, and what is measured and pointed at."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist

import shapely
from shapely.geometry.base import BaseGeometry

from game.analysis.odds import flight_areas
from game.content.lesson import Lesson, LessonCircle, LessonStep, PlaceText, locate
from game.rules.answers import Answer, Move
from game.rules.core.activation import ChooseAction
from game.rules.core.move import ReactToMove
from game.rules.core.spot import ChooseSpot
from game.rules.decision import AnyDecision
from game.rules.names import plain
from game.rules.state import State
from game.table import Point, regions
from game.table.measure import toward
from game.ui.board import marks
from game.ui.board.marks import Mark
from game.ui.kit import palette

AT_THE_EDGE = 2.5
"""Inches beyond a view within which a miniature is taken in, rather than cut in half."""


def _centres(places: list[PlaceText], state: State) -> list[Point]:
    return [found[0] for place in places if (found := locate(place, state)) is not None]


def _marked_points(step: LessonStep, state: State) -> list[Point]:
    """The points that a step's marks are about."""
    places = [label.at for label in step.labels] + [end for tape in step.tapes for end in tape]
    ring = None if step.goal is None else step.goal.ring
    return _centres(places + ([] if ring is None else [ring.at]), state)


def view_of(lesson: Lesson, index: int, state: State) -> list[Point]:
    """What the camera takes in: the latest `look`, or else everyone, and whatever is marked."""
    looks = (step.look for step in reversed(lesson.steps[: index + 1]) if step.look)
    places = list(next(looks, state.miniatures))
    points = _centres(places, state) + _marked_points(lesson.steps[index], state)
    frame = shapely.MultiPoint(points).envelope.buffer(AT_THE_EDGE)
    standing_by = (m.at for m in state.miniatures.values() if m.at is not None)
    return points + [at for at in standing_by if shapely.contains_xy(frame, *at)]


def step_marks(step: LessonStep, state: State) -> Iterator[Mark]:
    """A step's labels and measurements, and the ring that it asks for."""
    for label in step.labels:
        if (found := locate(label.at, state)) is not None:
            yield marks.Callout(found[0], label.text, clear=found[1] + 0.45)
    for ends in step.tapes:
        one, other = (locate(end, state) for end in ends)
        if one and other and dist(one[0], other[0]) > one[1] + other[1]:
            yield marks.Tape(toward(one[0], other[0], one[1]), toward(other[0], one[0], other[1]))
    for circle in step.circles:
        yield from _circle(circle, state, goal=False)
    if step.goal is not None and step.goal.ring is not None:
        yield from _circle(step.goal.ring, state, goal=True)


def name_tags(step: LessonStep, state: State) -> Iterator[Mark]:
    """The names of the miniatures that a step speaks of, which a newcomer cannot tell apart."""
    labelled = {plain(label.at) for label in step.labels}
    for m in state.miniatures.values():
        if m.at is not None and m.id not in labelled and m.name in f"{step.say} {step.ask}":
            yield marks.Callout(m.at, m.name, palette.team(m.side).light, clear=m.radius + 0.3)


@lru_cache(maxsize=8)
def _disc(centre: Point, radius: float) -> BaseGeometry:
    """The board keeps an area's picture for as long as it is given the same shape."""
    return regions.disc(centre, radius)


def _circle(circle: LessonCircle, state: State, *, goal: bool) -> Iterator[Mark]:
    if (found := locate(circle.at, state)) is not None:
        centre, radius = found[0], found[1] + circle.radius
        if goal:
            yield marks.Area(_disc(centre, radius), "safe", colour=palette.WARNING)
            yield marks.Circle(centre, radius, palette.WARNING, "solid", circle.text)
        else:
            yield marks.Circle(centre, radius, label=circle.text)


def area_marks(decision: AnyDecision | None, line: Answer | None) -> list[Mark]:
    """Where a miniature may move, or means to, for when no prompt shows it. It is slow."""
    if isinstance(decision, ChooseSpot):
        split = flight_areas(decision)
        if split is None:
            return [marks.Area(decision.within.area, "reach", decision.side)]
        return [marks.Area(split.safe, "safe"), marks.Area(split.catchable, "danger")]
    if isinstance(decision, ReactToMove) and decision.move is not None:
        mover, route = decision.position[decision.mover], decision.move.route
        colour, trim = palette.team(mover.side).light, (mover.radius, mover.radius)
        path = marks.Arrow(route.points, colour, "dashed", trim=trim, width=4)
        return [path, marks.Ghost(mover.id, route.end)]
    if decision is not None and isinstance(line, Move):
        acting = ChooseAction(decision.position, line.who)
        destinations = (
            decision.destinations if decision.subject == line.who else acting.destinations
        )
        if destinations is not None:
            return [marks.Area(destinations.area, "reach", acting.side)]
    return []
