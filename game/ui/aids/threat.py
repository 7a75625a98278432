"""Threat ranges: where a miniature could move, charge, shoot or spring an Ambush."""

from functools import partial

import shapely
from shapely.geometry.base import BaseGeometry

from game.rules.core.ambush import AMBUSH_GAP, ambush_hindrance
from game.rules.core.charge_route import charge_hindrance, longest_charge
from game.rules.core.shooting import shooting_range
from game.rules.forbidding import forbiddance
from game.rules.modifiers import Forbidden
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


def _no_move(position: Position, who: Id) -> str:
    """Why a miniature cannot Move, or nothing if it can."""
    refusal = forbiddance(position, who, Forbidden.MOVING)
    return "" if refusal is None else refusal.reason


def _no_strike(position: Position, who: Id) -> str:
    """Why a miniature can neither shoot nor charge, or nothing if it can."""
    refusal = forbiddance(position, who, Forbidden.ATTACKING)
    if refusal is None and position.engaged(who):
        return "It is engaged, so it threatens only those that it touches."
    if refusal is None and shooting_range(position, who) is None:
        refusal = charge_hindrance(position, who)
    return "" if refusal is None else refusal.reason


def strike_area(position: Position, who: Id) -> BaseGeometry:
    """Where a trooper could be shot from where a miniature stands, or charged on its best roll."""
    if _no_strike(position, who):
        return shapely.Polygon()
    table, reach = position.table, shooting_range(position, who)
    if reach is not None:
        return regions.visible_from(table, who, reach, TROOPER)
    longest = longest_charge(position, who)
    run = regions.reach(table, position.mover(who, longest))
    seen = regions.visible_from(table, who, longest, TROOPER)
    return run.buffer(position[who].radius + TROOPER).intersection(seen)


def threat_marks(position: Position, who: Id) -> list[Mark]:
    """A miniature's Move, its Charge or shot, and its Ambush line. Slow: keep the result."""
    miniature = position[who]
    mover = position.mover(who, position.profile(who).move)
    move = shapely.Polygon() if _no_move(position, who) else regions.reach(position.table, mover)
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
        else:
            strike = f"Dashed edge: its longest Charge, {inches(longest_charge(position, who))}."
        sentences = (
            _no_move(position, who) or f"Solid edge: its Move, {inches(profile.move)}.",
            _no_strike(position, who) or strike,
        )
        # What stops a Move stops a Charge too, and is said once.
        return f"Threat ranges: {position.name(who)}", " ".join(dict.fromkeys(sentences))
