"""Where the dock and the dice tray go, along the foot of the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.events.rounds import Rolled
from game.rules.state import State
from game.ui import kit
from game.ui.hud import dice_tray
from game.ui.kit import Box, Ui, palette
from game.ui.kit.palette import Colour

MARGIN, GAP, INSET = 16, 10, 20


@dataclass(frozen=True)
class Dock:
    """The room that a screen wants. With `panel`, it shares a panel with the dice."""

    width: float
    height: float
    panel: bool = False


class DockLayout(NamedTuple):
    """The foot of the table, laid out."""

    dock: Box
    dice: Box
    rolls: Sequence[Rolled]
    plates: list[Box]
    """The panels to draw."""
    top: float
    """Where the table ceases to be clear."""


def lay_out_dock(
    ui: Ui, table: Box, dock: Dock | None, state: State, rolls: Sequence[Rolled]
) -> DockLayout:
    """Put the dice in the dock's panel if it has one with room; else beside it, or above."""
    room = table.inset(MARGIN)
    if dock is None:
        rolls, width = dice_tray.fitting(ui, state, rolls, room.w)
        dice = room.cut_bottom(dice_tray.HEIGHT)[0].centred(width, dice_tray.HEIGHT)
        top = dice.y if rolls else table.bottom
        return DockLayout(
            Box(room.cx, room.bottom, 0, 0), dice, rolls, [dice] if rolls else [], top
        )
    width = min(room.w, dock.width + 2 * INSET * dock.panel)
    rolls, needed = dice_tray.fitting(ui, state, rolls, room.w)
    pools = [roll for roll in rolls if roll.target is not None]
    if dock.panel and pools and width + needed > room.w:
        # A second storey would cover more of the table than a combat's lesser rolls are worth.
        rolls, needed = dice_tray.fitting(ui, state, pools, room.w)
    if dock.panel and rolls and width + needed <= room.w:
        height = max(dock.height, dice_tray.HEIGHT)
        plate = room.cut_bottom(height)[0].centred(width + needed, height)
        dice, rest = plate.cut_left(needed)
        return DockLayout(
            rest.centred(rest.w - 2 * INSET, dock.height), dice, rolls, [plate], plate.y
        )
    box = room.cut_bottom(dock.height)[0].centred(width, dock.height)
    beside = needed + GAP + width <= room.w
    if beside and rolls:
        box = box._replace(x=max(box.x, room.x + needed + GAP))
    left, bottom = (box.x - GAP - needed, room.bottom) if beside else (room.x, box.y - GAP)
    dice = Box(left, bottom - dice_tray.HEIGHT, needed, dice_tray.HEIGHT)
    plates = [box] if dock.panel else []
    if rolls:
        plates.append(dice)
    top = min(box.y, dice.y) if rolls else box.y
    return DockLayout(box.inset(INSET * dock.panel, 0), dice, rolls, plates, top)


def draw_dock(ui: Ui, foot: DockLayout, state: State, edge: Colour, thrown: float) -> None:
    """Draw the panels and the dice."""
    for plate in foot.plates:
        kit.panel(ui, plate, palette.EDGE if plate == foot.dice else edge)
    dice_tray.draw_rolls(ui, foot.dice, state, foot.rolls, thrown)
    if foot.rolls and foot.dice not in foot.plates:
        ui.fill(Box(foot.dice.right, foot.dice.cy - 38, 1, 76), palette.EDGE)
