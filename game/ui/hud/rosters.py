"""Both sides' rosters. A row answers to the mouse as its miniature does."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.recording.lines import Header
from game.rules.sides import Side
from game.rules.state import Id, State
from game.ui import kit
from game.ui.board.action import OngoingAction
from game.ui.hud.cached_panel import CachedPanel
from game.ui.hud.frame import GAP
from game.ui.hud.reference import LEAST_CARD, WHOLE_CARD
from game.ui.hud.roster_row import RosterRow, draw_row, row_for
from game.ui.kit import Box, Style, Ui, WidgetState, palette, vector
from game.ui.kit.ornaments import PANEL_FILL

HEADING, PADDING = 38, 6
TALLEST_ROW, SHORTEST_ROW = 72, 13
ROW_OVER_CARD = 40, 60
"""The least and the most height of rows that leave room for a card under the rosters."""
LEAST_OWN_PLACE = 400
TITLE = Style(17, bold=True)


class RosterLayout(NamedTuple):
    """Where each side's plate goes, and each miniature's row."""

    plates: dict[Side, Box]
    rows: dict[Id, Box]
    card: Box | None
    """The room that small warbands leave for a miniature's card."""


class Rosters:
    """A screen calls `listen`, and then `draw`."""

    def __init__(self, header: Header) -> None:
        self._header = header
        self._cached_panel = CachedPanel[None](interactive=False)

    def listen(self, ui: Ui, box: Box, state: State) -> tuple[Id, WidgetState] | None:
        """The row that the mouse is on, if it is on one."""
        found = None
        for id, row in lay_out_rosters(box, state).rows.items():
            touch = ui.region(f"Roster: {state[id].name}", row, id=f"roster/{id}", focusable=False)
            found = (id, touch) if touch.hovered else found
        return found

    def draw(
        self, ui: Ui, box: Box, state: State, action: OngoingAction, lit: Mapping[Id, str]
    ) -> None:
        """Draw both rosters, with an outline of some colour round each row that is `lit`."""
        layout = lay_out_rosters(box, state)
        rows = [row_for(state, action, miniature) for miniature in state.miniatures.values()]
        self._cached_panel.draw(ui, box, rows, lambda: self._paint(ui, layout, rows))
        for id, colour in lit.items():
            if (row := layout.rows.get(id)) is not None:
                ui.rect(row, palette.fade(colour, 0.1), colour, 2, min(6, row.h / 4))

    def _paint(self, ui: Ui, layout: RosterLayout, rows: list[RosterRow]) -> None:
        for side, plate in layout.plates.items():
            edge = palette.mix(palette.team(side).shade, palette.team(side).main, 0.3)
            outline = vector.chamfered(plate.w, plate.h, 10, 0.75)
            ui.svg(plate, vector.shape(outline, PANEL_FILL, edge, 1.5))
            to_act = sum(row.ready for row in rows if row.side is side)
            self._draw_heading(ui, plate.inset(12, 1).cut_top(HEADING)[0], side, to_act)
        for row in rows:
            place = layout.rows[row.id]
            draw_row(ui, place.inset(0, 1.5 if place.h > 30 else 0.5), row)

    def _draw_heading(self, ui: Ui, box: Box, side: Side, to_act: int) -> None:
        kit.emblem(ui, side, (box.x + 10, box.cy), 22, disc=True)
        style = TITLE.tinted(palette.TEXT if to_act else palette.MUTED)
        count = ui.text(f"{to_act} to act", (box.right, box.cy), style, "right")
        room = box.cut_left(28)[1].cut_right(count.w, 8)[1]
        # A warband's name that would have to be very small gives way to its side's.
        name, style = self._header.seat(side).warband, TITLE.tinted(palette.team(side).light)
        fitting = ui.largest(name, style, range(17, 12, -1), room.w) if name else None
        ui.text(name if fitting else side.label, room, fitting or style)


def card_over_rosters(box: Box, state: State, who: Id) -> Box:
    """Where a card goes with no other room: over the other side's rows, or far from its own."""
    layout = lay_out_rosters(box, state)
    other, row = layout.plates[state[who].side.other].cut_top(HEADING)[1], layout.rows[who]
    if other.h >= LEAST_CARD:
        return other
    if row.cy < box.cy:
        return box.cut_bottom(min(WHOLE_CARD, box.bottom - row.bottom))[0]
    return box.cut_top(min(WHOLE_CARD, row.y - box.y))[0]


def lay_out_rosters(box: Box, state: State) -> RosterLayout:
    """All rows are as tall. The sides have half the height each, unless one needs more."""
    ids = (tuple(m.id for m in state.warband(side)) for side in Side)
    return _lay_out(box, *ids)


def least_rosters_height(state: State) -> float:
    """With less, rows go side by side, and their names are cut short."""
    return len(state.miniatures) * SHORTEST_ROW + GAP + 2 * (HEADING + PADDING)


@lru_cache(maxsize=4)
def _lay_out(box: Box, red: tuple[Id, ...], blue: tuple[Id, ...]) -> RosterLayout:
    trim = HEADING + PADDING
    room = box.h - GAP - 2 * trim
    card, lines = None, max(1, len(red) + len(blue))
    least, most = ROW_OVER_CARD
    pitch = max(least, min((room - WHOLE_CARD - GAP) / lines, most))
    if room - pitch * lines >= LEAST_OWN_PLACE:
        room = pitch * lines
        box, card = box.cut_top(room + GAP + 2 * trim, GAP)
    across = max(1, ceil((len(red) + len(blue)) * SHORTEST_ROW / room))
    red_lines, blue_lines = ceil(len(red) / across), ceil(len(blue) / across)
    pitch = min(TALLEST_ROW, room / max(1, red_lines + blue_lines))
    red_room = min(max(room / 2, red_lines * pitch), room - blue_lines * pitch)
    plates = dict(zip(Side, box.cut_top(red_room + trim, GAP), strict=True))
    rows: dict[Id, Box] = {}
    for plate, ids in zip(plates.values(), (red, blue), strict=True):
        first = plate.inset(PADDING, 0).moved(0, HEADING)._replace(h=pitch).columns(across, 3)
        rows |= {id: first[n % across].moved(0, n // across * pitch) for n, id in enumerate(ids)}
    return RosterLayout(plates, rows, card)
