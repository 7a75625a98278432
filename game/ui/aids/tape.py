"""The tape measure."""

import math
from typing import NamedTuple

from game.rules.ids import Rule
from game.rules.position import Position
from game.rules.state import Id
from game.rules.wording import inches
from game.table import Point
from game.table.measure import toward
from game.ui.aids.cursor import Cursor
from game.ui.aids.tool import Guide, Tool
from game.ui.board.marks import Mark, Tape


class TapeEnd(NamedTuple):
    """One end of the tape: a spot, or the edge of a base."""

    centre: Point
    radius: float = 0.0


class TapeMeasure(Tool):
    """Runs from where it was last hooked to the cursor."""

    def __init__(self, position: Position, who: Id | None) -> None:
        super().__init__(position)
        self._start = None if who is None else self._base(who)
        self._end: TapeEnd | None = None

    def point(self, cursor: Cursor) -> None:
        if cursor.at is not None:
            self._end = TapeEnd(cursor.at) if cursor.who is None else self._base(cursor.who)
        if cursor.confirmed:
            self._start = self._end

    def marks(self) -> list[Mark]:
        start, end = self._start, self._end
        if start is None or end is None or start == end:
            return []
        near = toward(start.centre, end.centre, start.radius)
        return [Tape(near, toward(end.centre, start.centre, end.radius), self._reading())]

    def guide(self) -> Guide:
        title = f"Tape measure: {self._reading()}" if self.marks() else "Tape measure"
        words = "Hook it on a spot or a miniature, then point. Bases are measured edge to edge."
        hints = [("Click", "Hook here"), ("tab", "Next"), ("escape", "Put away")]
        return Guide(title, words, hints, Rule.TABLE_MEASURE)

    def _base(self, who: Id) -> TapeEnd:
        return TapeEnd(self.position[who].centre, self.position[who].radius)

    def _reading(self) -> str:
        assert self._start is not None and self._end is not None
        between = math.dist(self._start.centre, self._end.centre)
        return inches(max(0.0, between - self._start.radius - self._end.radius))
