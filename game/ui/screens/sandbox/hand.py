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
from game.ui.screens.sandbox.bench import Bench, Edit, objection_to
from game.ui.screens.sandbox.things import (
    TURN_STEP,
    ControlPoint,
    Figure,
    Thing,
    thing_at,
    things_in,
)


class Hand:
    """One way of editing with the cursor."""

    dragging = False
    """Whether it needs the left button's drag, which otherwise pans."""
    finished = False
    """Whether it has done its job, so that selecting can take over."""

    def __init__(self, bench: Bench, view: TableView) -> None:
        self.bench, self.view, self.cursor = bench, view, Cursor()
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
        cursor.steer(ui, self.view, tuple, rounded(camera.to_table(camera.clear.centre)))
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
        x, y = camera.to_table(camera.clear.centre)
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


class Arranging(Hand):
    """Selects, carries, turns and removes."""

    def __init__(self, bench: Bench, view: TableView) -> None:
        super().__init__(bench, view)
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
            drop = [("enter", "Put down")] * self.cursor.by_keys
            return [*drop, ("Shift", "Do not snap"), ("escape", "Put back")]
        if self.bench.selected is None:
            return [("Drag", "Move, or pan"), ("tab", "Select"), ("f6", "Buttons"), ("m", "Tape")]
        turn = [("Q E", "Turn")] * (not isinstance(self.bench.selected, ControlPoint))
        face = [("Right click", "Face a spot")] * isinstance(self.bench.selected, Figure)
        rest = [("delete", "Remove"), ("f6", "Its details")]
        return [("tab", "Next"), ("Arrows", "Move"), *turn, *face, *rest]

    def take_keys(self, ui: Ui) -> None:
        bench, cursor = self.bench, self.cursor
        if self._to is None and (turns := ui.key("e") - ui.key("q")):
            bench.turn(turns * TURN_STEP)
        if ui.focus is not None:
            return
        if step := ui.key("tab") - ui.key("shift+tab"):
            self._select_next(step)
        elif ui.key("delete", "backspace"):
            bench.remove()
            self._let_go()
        elif ui.input.key.removeprefix("shift+") in NUDGES and self._grip is None:
            if bench.selected is None:
                self.view.steer(ui)
            else:
                cursor.at, cursor.by_keys = bench.selected.anchor(bench.state), True
                self._grip = 0.0, 0.0

    def act(self, ui: Ui, pointer: Pointer) -> None:
        bench, cursor, thing = self.bench, self.cursor, self.bench.selected
        if cursor.pressed and cursor.at is not None:
            self._take_hold(cursor.at, thing_at(bench.sandbox.draft, cursor.at, cursor.who))
        elif thing is not None and self._grip is not None:
            self._carry(thing, self._grip, pointer)
        elif pointer.clicked:
            bench.selected = None
        elif cursor.pinned and cursor.at is not None and isinstance(thing, Figure):
            facing = heading(thing.anchor(bench.state), cursor.at)
            bench.sandbox.edit(bench.state.changing(thing.id, heading=facing))

    def marks(self) -> list[Mark]:
        thing, position, to = self.bench.selected, self.bench.position, self._to
        if thing is None or to is None:
            return [] if thing is None else thing.marks(position)
        against = verdict(partial(thing.moved, position.state, to), to)
        return [*against, *thing.carried(position, to, not against)]

    def back(self) -> bool:
        had = self.bench.selected is not None
        if self._grip is None:
            self.bench.selected = None
        self._let_go()
        return had

    def _take_hold(self, at: Point, thing: Thing | None) -> None:
        self._let_go()
        if thing is not None:
            x, y = thing.anchor(self.bench.state)
            self.bench.selected, self._grip, self.dragging = thing, (x - at[0], y - at[1]), True

    def _carry(self, thing: Thing, grip: Point, pointer: Pointer) -> None:
        bench, cursor = self.bench, self.cursor
        if cursor.at is not None and (cursor.by_keys or pointer.touch.dragged):
            at = cursor.at[0] + grip[0], cursor.at[1] + grip[1]
            self._to = rounded(at) if self._free else thing.settled(bench.position, at)
        if cursor.by_keys:
            if cursor.confirmed and self._put_down(thing):
                self._let_go()
        elif not pointer.touch.held:
            if cursor.dropped and cursor.at is not None:
                self._put_down(thing)
            self._let_go()

    def _put_down(self, thing: Thing) -> bool:
        to = self._to
        return to is None or self.bench.attempt(partial(thing.moved, self.bench.state, to))

    def _let_go(self) -> None:
        self._grip = self._to = None
        self.dragging = False

    def _select_next(self, step: int) -> None:
        bench, things = self.bench, things_in(self.bench.sandbox.draft)
        self._let_go()
        if things:
            now = bench.selected
            index = min(step, 0) if now is None else things.index(now) + step
            bench.selected = thing = things[index % len(things)]
            self.view.reveal([thing.anchor(bench.state)])
