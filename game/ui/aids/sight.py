"""The sight tool: what a miniature sees, and what is in the way."""

from functools import partial

from game.rules.ids import Rule
from game.rules.position import Position
from game.rules.state import Id
from game.rules.wording import inches
from game.table import Base, Point, Table, rectangle, regions
from game.ui.aids.cursor import Cursor
from game.ui.aids.threat import TROOPER
from game.ui.aids.tool import Guide, Tool
from game.ui.board.marks import Area, Arrow, Callout, Circle, Mark, PolygonOutline, Ring
from game.ui.kit import palette
from game.ui.kit.later import Later

_IMAGINED = " "
"""The id of a base that is only imagined. No miniature's id has a space."""


def sight_marks(table: Table, viewer: Id, other: Id) -> list[Mark]:
    """A clear line between two bases if there is one, and the pieces that hide any of the other."""
    sight, start, end = table.sight(viewer, other), table.bases[viewer], table.bases[other]
    gap, clear = inches(table.gap(viewer, other)), end.radius + 0.2
    drawn: list[Mark] = [
        PolygonOutline(table.layout.terrain[piece].polygon) for piece in sight.blockers
    ]
    if sight.line is None:
        line = Arrow((start.at, end.at), palette.BAD, "dotted", False, (start.radius, end.radius))
        return [*drawn, line, Callout(end.at, f"{gap} · out of sight", palette.BAD, "cross", clear)]
    view = "full view" if table.full_view(viewer, other) else "seen, but partly hidden"
    line = Arrow(sight.line, palette.GOOD, head=False, width=3)
    return [*drawn, line, Callout(end.at, f"{gap} · {view}", palette.GOOD, "eye", clear)]


class SightTool(Tool):
    """Looks from a picked miniature at another, or at a trooper imagined under the cursor."""

    def __init__(self, position: Position, who: Id | None) -> None:
        super().__init__(position)
        self._viewer: Id | None = None
        self._shadow: Later[list[Mark]] = Later(list)
        self._line: list[Mark] = []
        self._look_from(who)

    def point(self, cursor: Cursor) -> None:
        if cursor.confirmed:
            self._look_from(cursor.who)
        viewer, self._line = self._viewer, []
        if viewer is None or cursor.at is None or cursor.who == viewer:
            return
        if cursor.who is not None:
            self._line = sight_marks(self.position.table, viewer, cursor.who)
        else:
            self._line = self._toward(viewer, cursor.at)

    def marks(self) -> list[Mark]:
        ring = [] if self._viewer is None else [Ring(self._viewer, "selected")]
        return [*(self._shadow.get() or ()), *ring, *self._line]

    def guide(self) -> Guide:
        title, words = "Sight", "Pick the miniature that looks."
        if self._viewer is not None:
            title = f"Sight from {self.position.name(self._viewer)}"
            words = "Point at a miniature or a spot. Whatever is in the way is outlined."
        hints = [("Click", "Look from"), ("tab", "Next"), ("escape", "Put away")]
        return Guide(title, words, hints, Rule.TABLE_SIGHT)

    def _look_from(self, who: Id | None) -> None:
        if who is not None:
            self._viewer, self._shadow = who, Later(partial(self._hidden_from, who))

    def _hidden_from(self, who: Id) -> list[Mark]:
        table, layout = self.position.table, self.position.state.layout
        seen = regions.visible_from(table, who, layout.width + layout.height, TROOPER)
        imagined = Base(_IMAGINED, self.position[who].centre, TROOPER, "")
        whole = rectangle(0, 0, layout.width, layout.height)
        hidden = regions.deployable(Table(layout), imagined, whole).difference(seen.buffer(0.02))
        return [Area(hidden, "shadow")]

    def _toward(self, viewer: Id, spot: Point) -> list[Mark]:
        table, imagined = self.position.table, Base(_IMAGINED, spot, TROOPER, "")
        if table.blocked(imagined) is not None:
            return []
        return [Circle(spot, TROOPER), *sight_marks(table.placed(imagined), viewer, _IMAGINED)]
