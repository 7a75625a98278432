"""The tools that add a miniature or a Control Point."""

from dataclasses import replace as redraft
from functools import partial

from msgspec.structs import replace

from game.play.sandbox import edits, terrain
from game.play.sandbox.snapping import on_grid, snapped
from game.rules.state import Miniature, State
from game.table import CONTROL_POINT_RADIUS, Point, rounded
from game.ui.board import marks
from game.ui.board.marks import Mark
from game.ui.hud.table_view import Pointer, TableView
from game.ui.kit import Ui
from game.ui.screens.sandbox.editor_state import EditorState
from game.ui.screens.sandbox.recruits import Recruits
from game.ui.screens.sandbox.selectables import (
    SelectableControlPoint,
    SelectableMiniature,
    gaps,
    tint,
)
from game.ui.screens.sandbox.tools import EditorTool, verdict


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
