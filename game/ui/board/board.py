"""The table with all that lies on it, drawn from the ground up."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import dist
from typing import TypeVar

import shapely

from game.recording.lines import MapArt
from game.rules.mission import AreaMarker, ControlPointMarker, MissionMarker
from game.rules.missions import mission_of
from game.rules.modules import hooks_of, position_of
from game.rules.state import Id, Phase, State
from game.table import CONTROL_POINT_RADIUS, Layout, Outline, Piece, Point, Terrain
from game.ui.board import miniatures, paths
from game.ui.board.animator import Animator
from game.ui.board.areas import Areas
from game.ui.board.backdrop import draw_table_backdrop
from game.ui.board.camera import Camera
from game.ui.board.control_points import draw_control_points, draw_tallies
from game.ui.board.footnote import Footnote, draw_footnote
from game.ui.board.ground import ground_picture
from game.ui.board.labels import draw_labels
from game.ui.board.last_move import last_move_marks
from game.ui.board.lines import draw_line
from game.ui.board.marks import (
    Area,
    Arrow,
    Callout,
    Ghost,
    Hidden,
    Label,
    Mark,
    Rear,
    Ring,
    Zone,
)
from game.ui.board.miniatures import RINGS, Pose
from game.ui.board.nameplates import THUMBNAIL, draw_nameplates
from game.ui.board.pen import Pen
from game.ui.board.placing import Disc
from game.ui.board.tokens import draw_carried_tokens, draw_lying_tokens
from game.ui.board.viewport import Viewport
from game.ui.kit import Box, Canvas, palette

REACH = 1.3
"""Radii from a miniature's centre within which the mouse is on it."""
M = TypeVar("M", bound=Mark)


class Board:
    """Draws a state through its camera."""

    def __init__(self, art: MapArt | None = None) -> None:
        self.art = art
        self.camera = Camera()
        self.zones: bool | None = None
        """Whether the deployment zones show. With None, they do until both sides have deployed."""
        self.last_move = True
        """Whether the other side's last move stays drawn."""
        self._areas = Areas()
        self._viewport: Viewport | None = None
        self._ground_for: tuple[Layout, MapArt | None] | None = None
        self._marked: tuple[State | None, list[MissionMarker]] = None, []

    def forget_pictures(self) -> None:
        """Free the ground's tiles and the areas now, without waiting for the garbage collector."""
        self._areas, self._viewport = Areas(), None

    def miniature_at(self, state: State, point: Point) -> Id | None:
        """The miniature at a point: the nearest, and one that stands before one that lies."""
        found = [
            (gap > m.radius, not m.standing, gap, m.id)
            for m in state.miniatures.values()
            if m.at is not None and (gap := dist(m.at, point)) <= REACH * m.radius
        ]
        return min(found)[-1] if found else None

    def terrain_at(self, state: State, point: Point) -> Piece | None:
        """The piece of terrain at a point, the most hindering if there are several."""
        pieces = [p for p in state.layout.terrain if shapely.contains_xy(_shape(p.polygon), *point)]
        return min(pieces, key=lambda piece: list(Terrain).index(piece.kind), default=None)

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        state: State,
        marks: Iterable[Mark] = (),
        animator: Animator | None = None,
    ) -> None:
        """Draw in a box."""
        self.camera.place(box, state.layout)
        last_move = list(self._last_move(animator))
        marks = [*last_move, *marks, *(animator.marks() if animator else ())]
        marks += self._zones(state, _only(Zone, marks))
        markers = self._markers(state)
        points = [m for m in markers if isinstance(m, ControlPointMarker)]
        marks += [mark for m in markers if isinstance(m, AreaMarker) for mark in _area_marks(m)]
        poses = {id: Pose(m.at, m.heading) for id, m in state.miniatures.items() if m.at}
        poses |= animator.poses() if animator else {}
        for hidden in _only(Hidden, marks):
            poses.pop(hidden.who, None)
        with canvas.clipped(box):
            pen = Pen(canvas, self.camera)
            self._ground(pen, state)
            self._areas.draw(canvas, self.camera, _only(Area, marks))
            draw_control_points(pen, points)
            draw_lying_tokens(pen, state)
            captions = [label for mark in marks if (label := draw_line(pen, mark))]
            _miniatures(pen, state, poses, marks)
            draw_carried_tokens(pen, state, poses)
            taken = draw_nameplates(pen, state, poses)
            if pen.zoom >= THUMBNAIL:
                taken += draw_tallies(pen, points, taken)
            for note in _only(Footnote, last_move):
                taken += draw_footnote(pen, note, taken, [*_in_the_way(pen, last_move, points)])
            for ghost in _only(Ghost, marks):
                miniatures.draw_ghost(pen, state[ghost.who], ghost)
            labels = [mark for mark in marks if isinstance(mark, Label | Callout)]
            draw_labels(pen, [*labels, *captions], taken)
            if animator:
                animator.draw_effects(pen)

    def _last_move(self, animator: Animator | None) -> Iterable[Mark]:
        """It gives way to a Charge or an attack, which has arrows of its own."""
        if not self.last_move or animator is None:
            return ()
        move, action = animator.story.last_move(animator.state), animator.action
        if move is None or action.charge is not None or action.attack is not None:
            return ()
        return last_move_marks(move, animator.state)

    def _markers(self, state: State) -> list[MissionMarker]:
        if self._marked[0] is not state:
            self._marked = state, list(mission_of(state).markers(position_of(state)))
        return self._marked[1]

    def _ground(self, pen: Pen, state: State) -> None:
        canvas, layout = pen.canvas, state.layout
        table = Box(*pen.spot((0, 0)), layout.width * pen.zoom, layout.height * pen.zoom)
        pixels = canvas.pixels(table)
        # The size must not flicker by a pixel in a pan, or every tile would be made again.
        pixels.size = round(table.w * canvas.scale), round(table.h * canvas.scale)
        if self._viewport is None or self._ground_for != (layout, self.art):
            self._ground_for = layout, self.art
            self._viewport = Viewport(ground_picture(layout, self.art))
        draw_table_backdrop(canvas, table, pen.zoom, self._viewport.smallest)
        self._viewport.draw(canvas, self.camera, pixels)

    def _zones(self, state: State, picked: list[Zone]) -> Iterator[Mark]:
        before_play = state.round == 1 and state.phase in (
            Phase.OPENING,
            Phase.GATHER,
            Phase.DEPLOY,
        )
        waiting = any(m.at is None and m.standing for m in state.miniatures.values())
        shown = before_play and waiting if self.zones is None else self.zones
        zones = {n: Zone(n) for n in range(len(state.layout.zones)) if shown}
        for zone in (zones | {zone.index: zone for zone in picked}).values():
            shape = _shape(state.layout.zones[zone.index])
            colour = palette.team(zone.side).light
            yield Area(
                shape, "safe" if zone.lit else "threat", zone.side, None if zone.side else colour
            )
            if zone.label:
                yield Label((shape.centroid.x, shape.centroid.y), zone.label, colour)


def _in_the_way(pen: Pen, marks: list[Mark], points: list[ControlPointMarker]) -> Iterator[Disc]:
    """The Control Points, and the arrows as beads an inch apart."""
    for point in points:
        yield Disc(pen.spot(point.at), CONTROL_POINT_RADIUS * pen.zoom)
    for arrow in _only(Arrow, marks):
        for inch in range(1, int(paths.length(arrow.path))):
            yield Disc(pen.spot(paths.along(arrow.path, inch)), 4)


def _area_marks(marker: AreaMarker) -> tuple[Mark, Mark]:
    shape, colour = _shape(marker.outline), palette.team(marker.side).light
    label = Label(
        marker.label_at or (shape.centroid.x, shape.centroid.y), marker.label, colour, "flag"
    )
    return Area(shape, "objective", marker.side), label


def _miniatures(pen: Pen, state: State, poses: dict[Id, Pose], marks: list[Mark]) -> None:
    for rear in _only(Rear, marks):
        if rear.who in poses:
            miniatures.draw_rear(pen, state[rear.who], poses[rear.who])
    rings = sorted(_only(Ring, marks), key=lambda ring: list(RINGS).index(ring.look))
    for id, look in {ring.who: ring.look for ring in rings if ring.who in poses}.items():
        miniatures.draw_ring(pen, state[id], poses[id].at, look)
    facing = hooks_of(state.modules).facing_matters
    for id in sorted(poses, key=lambda id: (state[id].standing, poses[id].lift, poses[id].at[1])):
        miniatures.draw_miniature(pen, state[id], poses[id], facing=facing)


def _only(kind: type[M], marks: list[Mark]) -> list[M]:
    return [mark for mark in marks if isinstance(mark, kind)]


@lru_cache(maxsize=1024)
def _shape(outline: Outline) -> shapely.Polygon:
    return shapely.Polygon(outline)
