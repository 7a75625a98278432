"""The tools that add a miniature, a piece of terrain or a Control Point."""

import math
from dataclasses import replace as redraft
from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from game.play.sandbox import edits, ground
from game.play.sandbox.snapping import on_grid, snapped
from game.rules.state import Miniature, State
from game.table import CONTROL_POINT_RADIUS, Outline, Piece, Point, Terrain, rectangle, rounded
from game.ui.aids.tool import Hints
from game.ui.board import marks
from game.ui.board.marks import Mark
from game.ui.hud.table_view import Pointer, TableView
from game.ui.kit import Ui, palette
from game.ui.screens.sandbox.bench import Bench
from game.ui.screens.sandbox.hand import Hand, verdict
from game.ui.screens.sandbox.recruits import Recruits
from game.ui.screens.sandbox.things import ControlPoint, Figure, Scenery, exactly, gaps, tint

ON_A_CORNER = 0.35
"""Inches from the first or last corner within which a click closes an outline."""


class Recruiting(Hand):
    """Sets down the miniature that is chosen in the sidebar."""

    def __init__(self, bench: Bench, view: TableView, recruits: Recruits) -> None:
        super().__init__(bench, view)
        self.recruits = recruits

    @property
    def advice(self) -> str:
        return "Pick a miniature on the right, then a spot"

    @property
    def recruit(self) -> Miniature:
        """The miniature in hand, which is not on the table."""
        return edits.recruit(self.bench.state, *self.recruits.chosen, self.recruits.side)

    def act(self, ui: Ui, pointer: Pointer) -> None:
        bench, placed = self.bench, self._placed()
        if (
            self.cursor.confirmed
            and placed
            and bench.attempt(partial(edits.put, bench.state, placed))
        ):
            draft, skills = bench.sandbox.draft, self.recruits.chosen[1].skills
            bench.sandbox.change(redraft(draft, skills={**draft.skills, placed.id: skills}))
            bench.selected, self.finished = Figure(placed.id), True

    def marks(self) -> list[Mark]:
        bench, placed = self.bench, self._placed()
        if placed is None:
            return []
        against = verdict(partial(edits.put, bench.state, placed), placed.centre)
        ghost = marks.Ghost(placed.id, placed.centre, placed.heading, not against)
        return [ghost, *(against or gaps(bench.position.table, placed, placed.centre))]

    def _placed(self) -> Miniature | None:
        at, recruit = self.cursor.at, self.recruit
        if at is None:
            return None
        spot = rounded(at) if self._free else snapped(self.bench.position.table, recruit, at)
        return edits.facing_the_enemy(self.bench.state, replace(recruit, at=spot))


class Marking(Hand):
    """Sets down a Control Point."""

    @property
    def advice(self) -> str:
        return "Pick a spot for the Control Point"

    def act(self, ui: Ui, pointer: Pointer) -> None:
        bench, at = self.bench, self.cursor.at
        if self.cursor.confirmed and at and bench.attempt(partial(self._placed, at)):
            bench.selected, self.finished = ControlPoint(len(bench.state.owners) - 1), True

    def marks(self) -> list[Mark]:
        if (at := self.cursor.at) is None:
            return []
        against = verdict(partial(self._placed, at), at)
        return [marks.Circle(on_grid(at), CONTROL_POINT_RADIUS, tint(not against)), *against]

    def _placed(self, at: Point) -> State:
        return ground.with_point(self.bench.state, on_grid(at), None)


class Drawing(Hand):
    """Draws terrain: a rectangle by dragging, or any outline corner by corner."""

    dragging = True

    def __init__(self, bench: Bench, view: TableView, kind: Terrain) -> None:
        super().__init__(bench, view)
        self.kind = kind
        self._corners: list[Point] = []
        self._pressed_at: Point | None = None
        self._box: Outline = ()

    @property
    def advice(self) -> str:
        if len(self._corners) < 2:
            return "Drag a rectangle, or click corner by corner"
        shape = "a wall" if len(self._corners) == 2 else "the outline"
        return f"Add a corner, or click the last again to finish {shape}"

    @property
    def hints(self) -> Hints:
        keys = [("Arrows", "Move"), ("enter", "Corner; twice to finish"), ("escape", "Step back")]
        return [("Drag", "Rectangle"), ("Click", "Corner"), *keys]

    def act(self, ui: Ui, pointer: Pointer) -> None:
        cursor, at, start = self.cursor, self._at, self._pressed_at
        if cursor.pressed:
            self._pressed_at = at
        elif start and at and pointer.touch.dragged and not self._corners:
            self._box = _box_between(start, at)
            if cursor.dropped:
                self._finish(self._box)
        elif at and cursor.confirmed:
            self._corner(at)
        if not pointer.touch.held:
            self._pressed_at, self._box = None, ()
        if cursor.pinned:
            self.back()

    def marks(self) -> list[Mark]:
        at, corners = self._at, self._corners
        shown: list[Mark] = [marks.Circle(each, 0.12, palette.WHITE, "solid") for each in corners]
        if at is None:
            return shown
        path = corners if self._closes(at) else [*corners, at]
        outline = self._box or ground.outline_through(path)
        if len(outline) < 3:
            return [*shown, *self.cursor.marks()]
        against = verdict(partial(self._with, outline), at)
        ends = (outline[0], outline[1], outline[2]) if self._box else path[-2:]
        sides = " × ".join(exactly(math.dist(a, b)) for a, b in pairwise(ends))
        size = marks.Callout(at, sides, palette.TEXT, "ruler", 0.4)
        return [*shown, marks.Outline(outline, tint(not against)), *(against or [size])]

    def back(self) -> bool:
        had, self._corners = self._corners, self._corners[:-1]
        return bool(had)

    @property
    def _at(self) -> Point | None:
        return self.cursor.at and on_grid(self.cursor.at)

    def _closes(self, at: Point) -> bool:
        ends = self._corners[:1] + self._corners[-1:]
        near = 0 if self.cursor.by_keys else ON_A_CORNER
        return any(math.dist(at, end) <= near for end in ends)

    def _corner(self, at: Point) -> None:
        if not self._closes(at):
            self._corners.append(at)
        elif len(self._corners) > 1:
            self._finish(ground.outline_through(self._corners))

    def _with(self, outline: Outline) -> State:
        return ground.with_piece(self.bench.state, Piece(self.kind, outline))

    def _finish(self, outline: Outline) -> None:
        bench = self.bench
        if bench.attempt(partial(self._with, outline)):
            bench.selected, self.finished = Scenery(len(bench.state.layout.terrain) - 1), True


def _box_between(start: Point, end: Point) -> Outline:
    """A drag along a line makes a wall."""
    if min(abs(end[0] - start[0]), abs(end[1] - start[1])) < ground.WALL / 2:
        return ground.outline_through([start, end])
    return rectangle(*start, *end)
