"""The tools that draw terrain, walls and deployment zones."""

import math
from functools import partial
from itertools import pairwise

from game.play.sandbox import terrain
from game.play.sandbox.snapping import on_grid
from game.rules.state import State
from game.table import Outline, Piece, Point, Terrain, rectangle
from game.ui.aids.tool import Hints
from game.ui.board import marks
from game.ui.board.marks import Mark
from game.ui.hud.table_view import Pointer, TableView
from game.ui.kit import Ui, palette
from game.ui.screens.sandbox.editor_state import EditorState
from game.ui.screens.sandbox.selectables import SelectablePiece, exactly, tint
from game.ui.screens.sandbox.tools import EditorTool, verdict

ON_A_CORNER = 0.35
"""Inches from the first or last corner within which a click closes an outline."""
TRACED = {
    Terrain.IMPASSABLE: palette.DANGER,
    Terrain.OBSTACLE: palette.WARNING,
    Terrain.DIFFICULT: palette.SAFE,
}
MOST_MARKED = 300
"""Of the latest pieces. More would slow every frame."""


def traced_terrain(editor_state: EditorState) -> list[Mark]:
    """Bright outlines while tracing, since a picture looks the same with its terrain or without."""
    game_map = editor_state.sandbox.draft.map
    if not editor_state.tracing or game_map is None or game_map.picture is None:
        return []
    pieces = editor_state.state.layout.terrain[-MOST_MARKED:]
    return [marks.PolygonOutline(piece.polygon, TRACED[piece.kind]) for piece in pieces]


class OutlineTool(EditorTool):
    """Draws a rectangle by dragging, or any outline corner by corner."""

    dragging = True

    def __init__(self, editor_state: EditorState, view: TableView) -> None:
        super().__init__(editor_state, view)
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
        """The state with what was drawn. Raises InvalidEdit."""
        raise NotImplementedError

    def _finish(self, outline: Outline) -> None:
        if self.editor_state.attempt(partial(self._with, outline)):
            self._corners = []
            self._drawn()

    def _drawn(self) -> None:
        """Once an outline has been added. The tool is ready for the next."""


class TerrainTool(OutlineTool):
    """Draws a piece of terrain."""

    def __init__(self, editor_state: EditorState, view: TableView, kind: Terrain) -> None:
        super().__init__(editor_state, view)
        self.kind = kind

    def _with(self, outline: Outline) -> State:
        return _with_terrain(self.editor_state, Piece(self.kind, outline))

    def _drawn(self) -> None:
        editor_state = self.editor_state
        if not editor_state.tracing:
            editor_state.selected = SelectablePiece(len(editor_state.state.layout.terrain) - 1)
            self.finished = True


class ZoneTool(OutlineTool):
    """Draws a deployment zone."""

    @property
    def advice(self) -> str:
        return super().advice if self._corners else "Drag a zone. It replaces the nearest one."

    def _with(self, outline: Outline) -> State:
        return terrain.with_zone(self.editor_state.state, outline)


class WallTool(EditorTool):
    """Draws an impassable wall, a length at each click."""

    def __init__(self, editor_state: EditorState, view: TableView) -> None:
        super().__init__(editor_state, view)
        self._from: Point | None = None

    @property
    def advice(self) -> str:
        if self._from is None:
            return "Click where a wall begins"
        return "Click its next corner, or the last again to end it"

    @property
    def hints(self) -> Hints:
        return [
            ("Click", "Corner"),
            ("Drag", "Pan"),
            ("escape", "End the wall"),
            ("ctrl+z", "Undo"),
        ]

    def act(self, ui: Ui, pointer: Pointer) -> None:
        cursor, start = self.cursor, self._from
        if cursor.pinned:
            self.back()
        elif cursor.confirmed and cursor.at is not None:
            at = on_grid(cursor.at)
            if start is not None and math.dist(start, at) <= ON_A_CORNER:
                self.back()
            elif start is None or self.editor_state.attempt(partial(self._with, start, at)):
                self._from = at

    def marks(self) -> list[Mark]:
        start, at = self._from, self.cursor.at and on_grid(self.cursor.at)
        if start is None or at is None or start == at:
            return self.cursor.marks()
        against = verdict(partial(self._with, start, at), at)
        size = marks.Callout(at, exactly(math.dist(start, at)), palette.TEXT, "ruler", 0.4)
        outline = marks.PolygonOutline(terrain.wall_between(start, at), tint(not against))
        return [outline, *(against or [size])]

    def back(self) -> bool:
        had, self._from = self._from, None
        return had is not None

    def _with(self, start: Point, end: Point) -> State:
        wall = terrain.wall_between(start, end)
        return _with_terrain(self.editor_state, Piece(Terrain.IMPASSABLE, wall))


def _with_terrain(editor_state: EditorState, piece: Piece) -> State:
    add = terrain.with_piece_making_room if editor_state.tracing else terrain.with_piece
    return add(editor_state.state, piece)


def _box_between(start: Point, end: Point) -> Outline:
    """A drag along a line makes a wall."""
    if min(abs(end[0] - start[0]), abs(end[1] - start[1])) < terrain.WALL / 2:
        return terrain.outline_through([start, end])
    return rectangle(*start, *end)
