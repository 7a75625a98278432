"""Rearguard: Red must break through and leave by the far edge, and Blue must stop it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import ceil, dist, inf
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.rules.core.mission_actions import leave_table
from game.rules.events import Event
from game.rules.events.combat import Fell
from game.rules.events.rounds import Scored
from game.rules.game import Game
from game.rules.goals import Escape, MissionGoal
from game.rules.ids import declare_rule
from game.rules.mission import AreaMarker, Award, Mission, MissionMarker
from game.rules.position import Position
from game.rules.sides import Side
from game.rules.state import Id, Miniature, OffTable, State
from game.table import TOUCH, Layout, Outline, Point, rectangle
from game.table.open_ground import connected_ground, zone_centres
from game.table.walking import walks_from_zones

SCORE = declare_rule("mission.rearguard")
LEAVE = declare_rule("mission.rearguard-exit")

RUNNERS, GUARDS = Side.RED, Side.BLUE
EXIT = "exit"
"""The name of the landmark for its place."""
EXIT_WIDTH, EXIT_DEPTH = 20.0, 3.0
"""The narrower the exit, the more easily the guards cover it."""
FURTHEST_BEHIND = 15.0
"""Beyond Blue's front. A longer run would outlast the game."""
ROUNDS = 5
POINTS_FOR_LEAVING, POINTS_FOR_STOPPING = 2, 1
"""For each runner. At 2 to 1, the runners win by getting more than a third of them out."""


class RearguardMission(Mission):
    """The sides have different tasks, and each has its own deployment zone."""

    id = "rearguard"
    title = "Rearguard"
    summary = (
        f"Red scores {POINTS_FOR_LEAVING} for each miniature that gets out by the far edge, "
        f"and Blue {POINTS_FOR_STOPPING} for each that does not."
    )
    rule = SCORE
    rounds = ROUNDS

    def lacks(self, layout: Layout) -> Iterator[str]:
        marks = layout.marked(EXIT)
        if len(marks) > 1:
            yield f'Only the first landmark named "{EXIT}" is used.'
        if marks and not connected_ground(layout).intersects(_edges(layout)[0]):
            yield f'Nobody can reach the edge by the landmark "{EXIT}", so another is used.'

    def zones_open(self, state: State, side: Side) -> tuple[int, ...]:
        free = super().zones_open(state, side)
        return free[:1] if side is RUNNERS else free[-1:]

    def after_event(self, game: Game, event: Event, before: State) -> None:
        if isinstance(event, Fell) and before[event.who] in _still_to_stop(before):
            game.score(GUARDS, POINTS_FOR_STOPPING, SCORE)

    async def on_turn_end(self, game: Game) -> None:
        for runner in game.state.standing(RUNNERS):
            if _in_exit(game.state.layout, runner) and not game.now.engaged(runner.id):
                game.score(RUNNERS, POINTS_FOR_LEAVING, LEAVE, runner.id)
                leave_table(game, runner.id, OffTable.GONE, LEAVE)

    def awards(self, state: State) -> Iterable[Award]:
        too_late = _still_to_stop(state) if state.round >= state.last_round else []
        return [Award(GUARDS, POINTS_FOR_STOPPING, runner.at) for runner in too_late]

    def is_over(self, state: State) -> bool:
        lead = state.score[RUNNERS] - state.score[GUARDS]
        most_to_lose = POINTS_FOR_STOPPING * len(_still_to_stop(state))
        return lead > most_to_lose or super().is_over(state)

    def goals(self, state: State) -> Iterable[MissionGoal]:
        way_out = exit_of(state.layout)
        points = POINTS_FOR_LEAVING, POINTS_FOR_STOPPING
        return [Escape(RUNNERS, way_out.outline, _places(state.layout), *points)]

    def markers(self, position: Position) -> Iterator[MissionMarker]:
        state = position.state
        more = _more_needed(state)
        label = (
            f"Exit: Red needs {more} more out"
            if 0 < more <= len(state.standing(RUNNERS))
            else "Exit"
        )
        way_out = exit_of(state.layout)
        left, top, right, _ = way_out.area.bounds
        yield AreaMarker(way_out.outline, label, label_at=((left + right) / 2, top))

    def move_note(self, position: Position, who: Id, to: Point) -> str | None:
        there = position.supposing(who, at=to)[who]
        leaves = there.side is RUNNERS and _in_exit(position.state.layout, there)
        return f"gets out, and scores {POINTS_FOR_LEAVING}" if leaves else None

    def move_reason(self, position: Position, who: Id, to: Point, last_resort: bool) -> str | None:
        if self.move_note(position, who, to):
            return "that gets it out"
        area, here = exit_of(position.state.layout).area, position[who].centre
        closes = area.distance(shapely.Point(to)) < area.distance(shapely.Point(here))
        wanted = last_resort and position[who].side is RUNNERS
        return "that closes on the exit" if wanted and closes else None

    def score_sentence(self, scored: Scored, before: State) -> str:
        if scored.who is None:
            stopped = scored.points // POINTS_FOR_STOPPING
            return f"{scored.side.label} has stopped {stopped} more, for a total of {scored.score}."
        name, side = before[scored.who].name, scored.side.label
        return f"{name} is through! {side} scores {scored.points}, for a total of {scored.score}."


class ExitStrip(NamedTuple):
    """A strip along part of one of the table's edges."""

    outline: Outline
    area: BaseGeometry


@lru_cache(maxsize=16)
def exit_of(layout: Layout) -> ExitStrip:
    """At an edge, or else in Blue's own zone if no edge lies a short way beyond Blue."""
    way_out = _edge_exit(layout)
    if layout.marked(EXIT) or len(layout.zones) < len(Side):
        return way_out
    grid, (from_red, *_) = walks_from_zones(layout)
    blue = ExitStrip(layout.zones[-1], shapely.Polygon(layout.zones[-1]))
    to_exit, to_blue = (
        float(from_red[grid.within(each.area)].min(initial=inf)) for each in (way_out, blue)
    )
    return way_out if to_blue - EXIT_DEPTH <= to_exit <= to_blue + FURTHEST_BEHIND else blue


def _edge_exit(layout: Layout) -> ExitStrip:
    """On the best edge that can be walked to, about the map's mark or else behind Blue."""
    edges, ground = _edges(layout), connected_ground(layout)
    edge = next((edge for edge in edges if ground.intersects(edge)), edges[0])
    walkable = ground.intersection(edge) or edge
    middle = edge.centroid.x, edge.centroid.y
    wanted = layout.marked(EXIT) or zone_centres(layout)[-1:] or [middle]
    x, y = shapely.shortest_line(walkable, shapely.Point(wanted[0])).coords[0]
    left, top, right, bottom = edge.bounds
    (left, right), (top, bottom) = _stretch(left, right, x), _stretch(top, bottom, y)
    outline = rectangle(left, top, right, bottom)
    return ExitStrip(outline, shapely.Polygon(outline))


def _stretch(start: float, end: float, about: float) -> tuple[float, float]:
    """Up to the exit's width out of an interval, as nearly centred on a spot as will fit."""
    first = max(start, min(about - EXIT_WIDTH / 2, end - EXIT_WIDTH))
    return round(first, 3), round(min(end, first + EXIT_WIDTH), 3)


def _edges(layout: Layout) -> list[shapely.Polygon]:
    """Each edge, the best first: nearest the map's mark, or else most squarely behind Blue."""
    width, height = layout.width, layout.height
    edges = [
        shapely.box(width - EXIT_DEPTH, 0, width, height),
        shapely.box(0, height - EXIT_DEPTH, width, height),
        shapely.box(0, 0, width, EXIT_DEPTH),
        shapely.box(0, 0, EXIT_DEPTH, height),
    ]
    if marks := layout.marked(EXIT):
        return sorted(edges, key=shapely.Point(marks[0]).distance)
    if not layout.zones:
        return edges
    centres = zone_centres(layout)
    red, blue = shapely.Point(centres[0]), shapely.Point(centres[-1])
    return sorted(edges, key=lambda edge: round(edge.distance(blue) - edge.distance(red), 3))


@lru_cache(maxsize=16)
def _places(layout: Layout) -> tuple[Point, ...]:
    """A row of spots down the middle of the exit, no further apart than it is deep."""
    left, top, right, bottom = exit_of(layout).area.bounds
    half = min(right - left, bottom - top) / 2
    ends = (left + half, top + half), (right - half, bottom - half)
    steps = max(1, ceil(dist(*ends) / EXIT_DEPTH))
    line = shapely.LineString(ends)
    spots = (line.interpolate(step / steps, normalized=True) for step in range(steps + 1))
    return tuple((spot.x, spot.y) for spot in spots)


def _in_exit(layout: Layout, miniature: Miniature) -> bool:
    gap = exit_of(layout).area.distance(shapely.Point(miniature.centre)) - miniature.radius
    return round(gap, 3) <= TOUCH


def _still_to_stop(state: State) -> list[Miniature]:
    """The runners on the table for which the guards have yet to score."""
    return [runner for runner in state.standing(RUNNERS) if not runner.has_fallen]


def _more_needed(state: State) -> int:
    """How many more runners must leave for their side to win on points."""
    behind = state.score[GUARDS] - state.score[RUNNERS]
    behind += POINTS_FOR_STOPPING * len(_still_to_stop(state))
    return behind // (POINTS_FOR_LEAVING + POINTS_FOR_STOPPING) + 1


MISSION = RearguardMission()
