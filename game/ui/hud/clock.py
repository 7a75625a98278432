"""A side's clock in the top bar."""

from typing import NamedTuple

from game.play.narration.manners import clock_face
from game.rules.sides import Side
from game.ui.kit import Box, Style, Ui, palette

CLOCK_WIDTH = 66
FACE = Style(17, bold=True)
LOW = 60
"""Seconds, under which a clock warns."""


class ClockReading(NamedTuple):
    """All that is drawn of a clock, so that it changes only once a second."""

    face: str
    low: bool
    running: bool

    @classmethod
    def of(cls, seconds: float, *, running: bool = False) -> "ClockReading":
        """The reading of a clock with so much time left."""
        return cls(clock_face(seconds), seconds <= LOW, running)


def draw_clock(ui: Ui, box: Box, side: Side, reading: ClockReading) -> None:
    """Lit in its side's colour while it runs."""
    team = palette.team(side)
    if reading.running:
        ui.rect(box, palette.fade(team.main, 0.35), team.light, 1.5, 6)
    else:
        ui.rect(box, palette.INK, palette.EDGE, 1, 6)
    usual = palette.TEXT if reading.running else palette.MUTED
    ui.text(
        reading.face, box.centre, FACE.tinted(palette.WARNING if reading.low else usual), "centre"
    )
    tip = f"{side.label}’s time to decide. If it runs out, {side.label} loses."
    ui.region(f"{side.label}’s clock", box, id=f"clock/{side}", tip=tip, focusable=False)
