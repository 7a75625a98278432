"""The three aids that a player takes up and puts away."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.position import Position
from game.rules.state import Id
from game.ui import kit
from game.ui.aids.sight import SightTool
from game.ui.aids.tape import TapeMeasure
from game.ui.aids.threat import ThreatTool
from game.ui.aids.tool import Tool
from game.ui.kit import Box, Ui

BUTTON, GAP = 36, 6


class Aid(NamedTuple):
    """An aid's button, and how it is made for a position and the selected miniature."""

    label: str
    icon: str
    key: str
    make: Callable[[Position, Id | None], Tool]


AIDS = (
    Aid("Threat ranges", "threat", "t", ThreatTool),
    Aid("Sight", "eye", "v", SightTool),
    Aid("Tape measure", "ruler", "m", TapeMeasure),
)


class Toolbox:
    """Keeps which aid is in hand, and makes it anew when the position changes."""

    def __init__(self) -> None:
        self._aid: Aid | None = None
        self._tool: Tool | None = None

    @property
    def taken_up(self) -> bool:
        """Whether an aid is in use."""
        return self._aid is not None

    def in_hand(self, position: Position, selected: Id | None = None) -> Tool | None:
        """The aid in use, if any. It starts on the selected miniature."""
        if self._aid is None:
            return None
        if self._tool is None or self._tool.position.state is not position.state:
            there = selected is not None and position[selected].at and position[selected].standing
            self._tool = self._aid.make(position, selected if there else None)
        return self._tool

    def put_away(self) -> bool:
        """Stop using any aid, and say whether one was in use."""
        was, self._aid, self._tool = self._aid, None, None
        return was is not None

    def buttons(self, ui: Ui, box: Box) -> Box:
        """A button for each aid, from the box's right end. Returns the room that is left."""
        row, rest = box.cut_right(len(AIDS) * (BUTTON + GAP) - GAP, GAP)
        for aid, place in zip(AIDS, row.columns(len(AIDS), GAP), strict=True):
            taken = aid is self._aid
            if kit.icon_button(
                ui, place, aid.label, aid.icon, id=f"aid/{aid.key}", key=aid.key, selected=taken
            ):
                self._aid, self._tool, ui.focus = None if taken else aid, None, None
        return rest
