"""The editor's tools have this in common, and the first of them selects and moves."""

from functools import partial

from game.rules.game import heading
from game.table import Point, rounded
from game.ui.aids.cursor import NUDGES, Cursor
from game.ui.aids.tool import Hints
from game.ui.board import marks
from game.ui.board.marks import Mark
from game.ui.hud.table_view import Pointer, TableView
from game.ui.kit import Ui, palette
from game.ui.screens.sandbox.editor_state import Edit, EditorState, objection_to
from game.ui.screens.sandbox.selectables import (
    TURN_STEP,
    Selectable,
    SelectableControlPoint,
    SelectableMiniature,
    selectable_at,
    selectables_in,
)


class EditorTool:
    """One way of editing with the cursor."""

    dragging = False
    """Whether it needs the left button's drag, which otherwise pans."""
    finished = False
    """Whether it has done its job, so that selecting can take over."""

    def __init__(self, editor_state: EditorState, view: TableView) -> None:
        self.editor_state, self.view, self.cursor = editor_state, view, Cursor()
        self._free = False
        self._last: Point | None = None

    @property
    def advice(self) -> str:
        """What to do with it."""
        raise NotImplementedError

    @property
    def hints(self) -> Hints:
        """Its keys."""
        return [("Click", "Place"), ("Arrows", "Move"), ("enter", "Place"), ("escape", "Cancel")]

    def listen(self, ui: Ui, pointer: Pointer) -> None:
        """Hear the mouse and the keys."""
        cursor, camera = self.cursor, self.view.camera
        cursor.follow(ui, pointer)
        self.take_keys(ui)
        cursor.steer(ui, self.view, tuple, rounded(camera.to_table(camera.box.centre)))
        if cursor.at != self._last:
            # Letting go of Shift to press Enter must not snap what was placed freely.
            self._last, self._free = cursor.at, "shift" in ui.input.modifiers
        self.act(ui, pointer)

    def take_keys(self, ui: Ui) -> None:
        """Take keys before the cursor does."""

    def act(self, ui: Ui, pointer: Pointer) -> None:
        """Act on where the cursor is, and on what was just done with it."""

    def start_by_keys(self) -> None:
        """Put the cursor in the middle of the view, for the arrows to move."""
        camera = self.view.camera
        x, y = camera.to_table(camera.box.centre)
        self.cursor.at, self.cursor.by_keys = (float(round(x)), float(round(y))), True

    def marks(self) -> list[Mark]:
        """What to draw on the table."""
        return []

    def back(self) -> bool:
        """Take one step back, and say whether there was one to take."""
        return False


def verdict(edit: Edit, at: Point) -> list[Mark]:
    """A callout that says why an edit could not be made, or nothing if it could."""
    unfit = objection_to(edit)
    return [] if unfit is None else [marks.Callout(at, str(unfit), palette.BAD, "cross", 1.0)]


class SelectTool(EditorTool):
    """Selects, carries, turns and removes."""

    def __init__(self, editor_state: EditorState, view: TableView) -> None:
        super().__init__(editor_state, view)
        self._grip: Point | None = None
        """From the cursor to the anchor of what is held."""
        self._to: Point | None = None
        """Where it is being carried."""

    @property
    def advice(self) -> str:
        return "Drag anything, or click it to change it. Then Play."

    @property
    def hints(self) -> Hints:
        if self._to is not None:
            drop = [("enter", "Put down")] if self.cursor.by_keys else []
            return [*drop, ("Shift", "Do not snap"), ("escape", "Put back")]
        if self.editor_state.selected is None:
            return [("Drag", "Move, or pan"), ("tab", "Select"), ("f6", "Buttons"), ("m", "Tape")]
        turn = (
            []
            if isinstance(self.editor_state.selected, SelectableControlPoint)
            else [("Q E", "Turn")]
        )
        face = (
            [("Right click", "Face a spot")]
            if isinstance(self.editor_state.selected, SelectableMiniature)
            else []
        )
        rest = [("delete", "Remove"), ("f6", "Its details")]
        return [("tab", "Next"), ("Arrows", "Move"), *turn, *face, *rest]

    def take_keys(self, ui: Ui) -> None:
        editor_state, cursor = self.editor_state, self.cursor
        if self._to is None and (turns := ui.key("e") - ui.key("q")):
            editor_state.turn(turns * TURN_STEP)
        if ui.focus is not None:
            return
        if step := ui.key("tab") - ui.key("shift+tab"):
            self._select_next(step)
        elif ui.key("delete", "backspace"):
            editor_state.remove()
            self._let_go()
        elif ui.input.key.removeprefix("shift+") in NUDGES and self._grip is None:
            if editor_state.selected is None:
                self.view.steer(ui)
            else:
                cursor.at, cursor.by_keys = editor_state.selected.anchor(editor_state.state), True
                self._grip = 0.0, 0.0

    def act(self, ui: Ui, pointer: Pointer) -> None:
        editor_state, cursor = self.editor_state, self.cursor
        selectable = editor_state.selected
        if cursor.pressed and cursor.at is not None:
            self._take_hold(
                cursor.at, selectable_at(editor_state.sandbox.draft, cursor.at, cursor.who)
            )
        elif selectable is not None and self._grip is not None:
            self._carry(selectable, self._grip, pointer)
        elif pointer.clicked:
            editor_state.selected = None
        elif (
            cursor.pinned and cursor.at is not None and isinstance(selectable, SelectableMiniature)
        ):
            facing = heading(selectable.anchor(editor_state.state), cursor.at)
            editor_state.sandbox.edit(editor_state.state.changing(selectable.id, heading=facing))

    def marks(self) -> list[Mark]:
        selectable, position, to = self.editor_state.selected, self.editor_state.position, self._to
        if selectable is None or to is None:
            return [] if selectable is None else selectable.marks(position)
        against = verdict(partial(selectable.moved, position.state, to), to)
        return [*against, *selectable.carried(position, to, not against)]

    def back(self) -> bool:
        had = self.editor_state.selected is not None
        if self._grip is None:
            self.editor_state.selected = None
        self._let_go()
        return had

    def _take_hold(self, at: Point, selectable: Selectable | None) -> None:
        self._let_go()
        if selectable is not None:
            x, y = selectable.anchor(self.editor_state.state)
            self.editor_state.selected = selectable
            self._grip, self.dragging = (x - at[0], y - at[1]), True

    def _carry(self, selectable: Selectable, grip: Point, pointer: Pointer) -> None:
        editor_state, cursor = self.editor_state, self.cursor
        if cursor.at is not None and (cursor.by_keys or pointer.touch.dragged):
            at = cursor.at[0] + grip[0], cursor.at[1] + grip[1]
            self._to = rounded(at) if self._free else selectable.settled(editor_state.position, at)
        if cursor.by_keys:
            if cursor.confirmed and self._put_down(selectable):
                self._let_go()
        elif not pointer.touch.held:
            if cursor.dropped and cursor.at is not None:
                self._put_down(selectable)
            self._let_go()

    def _put_down(self, selectable: Selectable) -> bool:
        to = self._to
        return to is None or self.editor_state.attempt(
            partial(selectable.moved, self.editor_state.state, to)
        )

    def _let_go(self) -> None:
        self._grip = self._to = None
        self.dragging = False

    def _select_next(self, step: int) -> None:
        editor_state = self.editor_state
        selectables = selectables_in(editor_state.sandbox.draft)
        self._let_go()
        if selectables:
            now = editor_state.selected
            index = min(step, 0) if now is None else selectables.index(now) + step
            editor_state.selected = selectables[index % len(selectables)]
