"""One cursor on the table, moved by the mouse or by the keyboard."""

from collections.abc import Callable, Sequence
from math import inf

from game.rules.state import Id
from game.table import Point, rounded
from game.ui.board import marks
from game.ui.hud.table_view import Pointer, TableView
from game.ui.kit import Spot, Ui, palette
from game.ui.kit.later import Later

NUDGES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
STEPS = {"": 0.5, "shift+": 0.1}
"""How many inches an arrow key moves the cursor."""


class Cursor:
    """Where the player points. Tab jumps between stops, arrows nudge and Enter confirms."""

    def __init__(self) -> None:
        self.at: Point | None = None
        self.who: Id | None = None
        self.row: Id | None = None
        """Whose row in the rosters the mouse is on."""
        self.by_keys = False
        self._mouse: Spot | None = None
        self._by_mouse = False
        """Until it moves, the mouse only lies where the last Decision left it."""
        self.confirmed = False
        """By a click, or by Enter."""
        self.pinned = False
        """By a right click, or by W."""
        self.pressed = False
        """The left button has just gone down."""
        self.dropped = False
        """A button has just come up after a drag."""
        self._jump: Later[Point] | None = None
        """Where Tab is taking it. Finding the stops may take a search for each."""

    def follow(self, ui: Ui, pointer: Pointer) -> None:
        """Go where the mouse is, unless the keyboard has the cursor and the mouse lies still."""
        moved, self._mouse = self._mouse not in (None, ui.mouse), ui.mouse
        if moved or ui.input.pressed or pointer.clicked or any(ui.input.motion):
            self.by_keys, self._by_mouse, self._jump = False, True, None
        if self._by_mouse and not self.by_keys:
            self.at, self.who = pointer.at, pointer.who
        self.row = None if self.by_keys else pointer.row
        self.confirmed, self.pinned = pointer.clicked, pointer.right_clicked
        self.pressed = pointer.touch.pressed
        self.dropped = pointer.touch.dragged and ui.input.released is not None

    def steer(
        self, ui: Ui, view: TableView, stops: Callable[[], Sequence[Point]], home: Point
    ) -> None:
        """Take the keys that move the cursor. It sets out from `home`."""
        if self._jump is not None and ui.input.key:
            self._jump.run_until(inf)  # The next key means the place that Tab was going to.
        self._land(view)
        if self.by_keys and self.at is not None:  # An undo or a seek may have changed the table.
            self.who = view.board.miniature_at(view.animator.state, self.at)
        if ui.focus is not None:
            return
        here = self.at if self.by_keys else None
        if self.at is not None and ui.key("w"):
            self.pinned = True
        elif self.by_keys and ui.key("enter", "space"):
            self.confirmed = True
        elif step := ui.key("tab") - ui.key("shift+tab"):
            self._jump = Later(lambda: _next(stops(), here, step) or home)
            self._land(view)
        elif (to := _nudged(ui, here or home)) is not None:
            self._go(view, to)

    def marks(self) -> list[marks.Mark]:
        """The keyboard's cursor, which has no arrow of its own."""
        if not self.by_keys or self.at is None:
            return []
        dot = marks.Circle(self.at, 0.14, palette.WHITE, "solid")
        return [dot] if self.who is None else [dot, marks.Ring(self.who, "hovered")]

    def _land(self, view: TableView) -> None:
        if self._jump is not None and (to := self._jump.get()) is not None:
            self._jump = None
            self._go(view, to)

    def _go(self, view: TableView, to: Point) -> None:
        layout = view.animator.state.layout
        self.at = rounded((min(max(to[0], 0), layout.width), min(max(to[1], 0), layout.height)))
        self.who, self.by_keys = view.board.miniature_at(view.animator.state, self.at), True
        view.selected = self.who or view.selected


def _nudged(ui: Ui, start: Point) -> Point | None:
    for arrow, (dx, dy) in NUDGES.items():
        for held, inches in STEPS.items():
            if ui.key(held + arrow):
                return start[0] + dx * inches, start[1] + dy * inches
    return None


def _next(stops: Sequence[Point], here: Point | None, step: int) -> Point | None:
    stops = list(dict.fromkeys(map(rounded, stops)))
    if here in stops:
        return stops[(stops.index(here) + step) % len(stops)]
    return stops[min(step, 0)] if stops else None
