"""The tools that add a miniature, a piece of terrain or a Control Point."""

import math
from dataclasses import replace as redraft
from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from game.play.sandbox import edits, terrain
from game.play.sandbox.snapping import on_grid, snapped
from game.rules.state import Miniature, State
from game.table import CONTROL_POINT_RADIUS, Outline, Piece, Point, Terrain, rectangle, rounded
from game.ui.aids.tool import Hints
from game.ui.board import marks
from game.ui.board.marks import Mark
from game.ui.hud.table_view import Pointer, TableView
from game.ui.kit import Ui, palette
from game.ui.screens.sandbox.editor_state import EditorState
from game.ui.screens.sandbox.recruits import Recruits
from game.ui.screens.sandbox.selectables import (
    SelectableControlPoint,
    SelectableMiniature,
    SelectablePiece,
    exactly,
    gaps,
    tint,
)
from game.ui.screens.sandbox.tools import EditorTool, verdict

ON_A_CORNER = 0.35
"""Inches from the first or last corner within which a click closes an outline."""


class MiniatureTool(EditorTool):
    """Sets down the miniature that is chosen in the sidebar."""

    def __init__(self, editor_state: EditorState, view: TableView, recruits: Recruits) -> None:
        super().__init__(editor_state, view)
        self.recruits = recruits

    @property
    def advice(self) -> str:
        return "Pick a miniature on the right, then a spot"

    @property
    def recruit(self) -> Miniature:
        """The miniature in hand, which is not on the table."""
        return edits.recruit(self.editor_state.state, *self.recruits.chosen, self.recruits.side)

    def act(self, ui: Ui, pointer: Pointer) -> None:
        editor_state, placed = self.editor_state, self._placed()
        if (
            self.cursor.confirmed
            and placed
            and editor_state.attempt(partial(edits.put, editor_state.state, placed))
        ):
            draft, skills = editor_state.sandbox.draft, self.recruits.chosen[1].skills
            editor_state.sandbox.change(redraft(draft, skills={**draft.skills, placed.id: skills}))
            editor_state.selected, self.finished = SelectableMiniature(placed.id), True

    def marks(self) -> list[Mark]:
        editor_state, placed = self.editor_state, self._placed()
        if placed is None:
            return []
        against = verdict(partial(edits.put, editor_state.state, placed), placed.centre)
        ghost = marks.Ghost(placed.id, placed.centre, placed.heading, not against)
        return [ghost, *(against or gaps(editor_state.position.table, placed, placed.centre))]

    def _placed(self) -> Miniature | None:
        at, recruit = self.cursor.at, self.recruit
        if at is None:
            return None
        spot = rounded(at) if self._free else snapped(self.editor_state.position.table, recruit, at)
        return edits.facing_the_enemy(self.editor_state.state, replace(recruit, at=spot))


class ControlPointTool(EditorTool):
    """Sets down a Control Point."""

    @property
    def advice(self) -> str:
        return "Pick a spot for the Control Point"

    def act(self, ui: Ui, pointer: Pointer) -> None:
        editor_state, at = self.editor_state, self.cursor.at
        if self.cursor.confirmed and at and editor_state.attempt(partial(self._placed, at)):
            editor_state.selected = SelectableControlPoint(len(editor_state.state.owners) - 1)
            self.finished = True

    def marks(self) -> list[Mark]:
        if (at := self.cursor.at) is None:
            return []
        against = verdict(partial(self._placed, at), at)
        return [marks.Circle(on_grid(at), CONTROL_POINT_RADIUS, tint(not against)), *against]

    def _placed(self, at: Point) -> State:
        return terrain.with_point(self.editor_state.state, on_grid(at), None)


class TerrainTool(EditorTool):
    """Draws terrain: a rectangle by dragging, or any outline corner by corner."""

    dragging = True

    def __init__(self, editor_state: EditorState, view: TableView, kind: Terrain) -> None:
        super().__init__(editor_state, view)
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
        outline = self._box or terrain.outline_through(path)
        if len(outline) < 3:
            return [*shown, *self.cursor.marks()]
        against = verdict(partial(self._with, outline), at)
        ends = (outline[0], outline[1], outline[2]) if self._box else path[-2:]
        sides = " × ".join(exactly(math.dist(a, b)) for a, b in pairwise(ends))
        size = marks.Callout(at, sides, palette.TEXT, "ruler", 0.4)
        return [*shown, marks.PolygonOutline(outline, tint(not against)), *(against or [size])]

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
            self._finish(terrain.outline_through(self._corners))

    def _with(self, outline: Outline) -> State:
        return terrain.with_piece(self.editor_state.state, Piece(self.kind, outline))

    def _finish(self, outline: Outline) -> None:
        editor_state = self.editor_state
        if editor_state.attempt(partial(self._with, outline)):
            editor_state.selected = SelectablePiece(len(editor_state.state.layout.terrain) - 1)
            self.finished = True


def _box_between(start: Point, end: Point) -> Outline:
    """A drag along a line makes a wall."""
    if min(abs(end[0] - start[0]), abs(end[1] - start[1])) < terrain.WALL / 2:
        return terrain.outline_through([start, end])
    return rectangle(*start, *end)
