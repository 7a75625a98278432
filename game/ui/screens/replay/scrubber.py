"""The timeline: who leads, with Red's markers above it and Blue's below."""

from textwrap import shorten

from game.recording.timeline import MarkerKind
from game.rules.sides import Side
from game.ui import kit
from game.ui.kit import Box, Ui, palette
from game.ui.screens.replay.analysis import GameAnalysis
from game.ui.screens.replay.plot import Axis, draw_lead, spread

LANE, MARK = 21, 17
ROUND = kit.HEADING.sized(10.5).tinted(palette.TEXT)
ICONS = {
    MarkerKind.CHARGE: "charge",
    MarkerKind.FLIGHT: "flee",
    MarkerKind.FALL: "skull",
    MarkerKind.CAPTURE: "flag",
}


def draw_scrubber(ui: Ui, box: Box, analysis: GameAnalysis, moment: int) -> int | None:
    """Returns the moment that the player has just asked for."""
    timeline = analysis.timeline
    red, rest = box.cut_top(LANE, 3)
    blue, track = rest.cut_bottom(LANE, 3)
    axis = Axis(track, timeline)
    draw_lead(ui, axis, analysis.chances)
    axis.draw_rounds(ui)
    for number, (start, stop) in timeline.rounds.items():
        if axis.x(stop) - axis.x(start) > 70:
            ui.text(f"ROUND {number}", (axis.x(start) + 7, track.y + 9), ROUND)
    ui.rect(track.inset(-1), None, palette.EDGE, 1, 2)
    wanted = axis.scrub(ui, "Timeline", track.inset(-8, -3))
    for side, lane in zip(Side, (red, blue), strict=True):
        marks = [mark for mark in analysis.marks if mark.side is side]
        places = spread([axis.x(mark.moment) for mark in marks], MARK, lane.x, lane.right)
        for mark, x in zip(marks, places, strict=True):
            cell, said = Box.around((x, lane.cy), MARK, LANE), analysis.marks[mark]
            touch = ui.region(said, cell, id=f"marker/{mark.moment}", tip=said, focusable=False)
            colour = palette.WHITE if touch.hovered else palette.team(side).light
            ui.icon(ICONS[mark.marker_kind], cell.centre, MARK - 1, colour)
            wanted = mark.moment if touch.clicked else wanted
    for at, note in timeline.recording.notes.items():
        spot = axis.x(at), track.bottom - 3
        kit.badge(ui, "note", spot, 6, palette.WARNING)
        tip = shorten(note, 140, placeholder="…")
        if ui.region(
            "Note marker", Box.around(spot, 13, 13), id="note_marker", tip=tip, focusable=False
        ).clicked:
            wanted = at
    x = axis.x(moment)
    ui.fill(Box(x - 2, track.y - 3, 4, track.h + 6), palette.INK)
    ui.fill(Box(x - 1, track.y - 3, 2, track.h + 6), palette.WHITE)
    ui.circle((x, track.cy), 7, palette.WHITE, palette.INK, 2)
    return wanted
