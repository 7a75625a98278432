"""Threat ranges: where a miniature could move, charge, shoot or spring an Ambush."""

from functools import partial

import shapely
from shapely.geometry.base import BaseGeometry

from game.rules.core.ambush import AMBUSH_GAP, ambush_hindrance
from game.rules.core.charge_route import charge_hindrance, longest_charge
from game.rules.core.shooting import shooting_range
from game.rules.position import Position
from game.rules.state import Id
from game.rules.wording import inches
from game.table import regions
from game.ui.aids.cursor import Cursor
from game.ui.aids.tool import Guide, Tool
from game.ui.board.marks import Area, Circle, Mark, Ring
from game.ui.kit import palette
from game.ui.kit.later import Later

TROOPER = 0.5
"""The radius of the base for whose centre the ranges are drawn."""


def strike_area(position: Position, who: Id) -> BaseGeometry:
    """Where a trooper could be shot from where a miniature stands, or charged on its best roll."""
    table, reach = position.table, shooting_range(position, who)
    if reach is not None:
        return regions.visible_from(table, who, reach, TROOPER)
    if charge_hindrance(position, who) is not None:
        return shapely.Polygon()
    longest = longest_charge(position, who)
    run = regions.reach(table, position.mover(who, longest))
    seen = regions.visible_from(table, who, longest, TROOPER)
    return run.buffer(position[who].radius + TROOPER).intersection(seen)


def threat_marks(position: Position, who: Id) -> list[Mark]:
    """A miniature's Move, its Charge or shot, and its Ambush line. Slow: keep the result."""
    miniature = position[who]
    move = regions.reach(position.table, position.mover(who, position.profile(who).move))
    drawn: list[Mark] = [
        Area(strike_area(position, who), "threat", miniature.side),
        Area(move, "reach", miniature.side),
        Ring(who, "selected"),
    ]
    enemies = position.state.standing(miniature.side.other)
    if any(ambush_hindrance(position, who, enemy.id) is None for enemy in enemies):
        line = miniature.radius + AMBUSH_GAP
        drawn.append(Circle(miniature.centre, line, palette.WARNING, label="Ambush"))
    return drawn


class ThreatTool(Tool):
    """Shows the ranges of each miniature that has been picked."""

    def __init__(self, position: Position, who: Id | None) -> None:
        super().__init__(position)
        self._shown = {} if who is None else {who: Later(partial(threat_marks, position, who))}

    def point(self, cursor: Cursor) -> None:
        who = cursor.who
        if not cursor.confirmed:
            return
        if who is None:
            self._shown.clear()
        elif self._shown.pop(who, None) is None and self.position[who].standing:
            side = self.position[who].side  # Both sides' ranges at once could not be read.
            self._shown = {id: m for id, m in self._shown.items() if self.position[id].side is side}
            self._shown[who] = Later(partial(threat_marks, self.position, who))

    def marks(self) -> list[Mark]:
        drawn: list[Mark] = []
        waiting = False  # They are worked out one at a time.
        for who, coming in self._shown.items():
            marks = coming.result if waiting else coming.get()
            waiting |= marks is None
            drawn += marks or [Ring(who, "selected")]
        return drawn

    def guide(self) -> Guide:
        hints = [("Click", "Show or hide"), ("tab", "Next"), ("escape", "Put away")]
        return Guide(*self._words(), hints)

    def _words(self) -> tuple[str, str]:
        if not self._shown:
            return "Threat ranges", "Pick any miniature, or several of one side."
        position, who = self.position, next(reversed(self._shown))
        profile, reach = position.profile(who), shooting_range(position, who)
        if reach is not None:
            strike = f"Dashed edge: what it can shoot from here, up to {inches(reach)}."
        elif charge_hindrance(position, who) is None:
            strike = f"Dashed edge: its longest Charge, {inches(longest_charge(position, who))}."
        else:
            strike = "It is engaged, so it threatens only those that it touches."
        title = f"Threat ranges: {position.name(who)}"
        return title, f"Solid edge: its Move, {inches(profile.move)}. {strike}"
