"""Areas and lists that scroll."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.ui.kit.box import Box
from game.ui.kit.fonts import BODY
from game.ui.kit.ornaments import focus_ring
from game.ui.kit.palette import EDGE, FAINT, GOLD, INK, TEXT, WHITE, fade
from game.ui.kit.ui import Ui

GUTTER = 16
"""The width that a scroll area keeps for its bar."""
LINE = 56


@dataclass
class Scroll:
    """How far an area has scrolled."""

    offset: float = 0
    limit: float = 0
    focus: str | None = None
    selected: int | None = None

    def reveal(self, top: float, bottom: float, view: float) -> None:
        """Scroll as little as shows this stretch of the content."""
        self.offset = min(top, max(self.offset, bottom - view))


class Picked(NamedTuple):
    """A list's selected row, and whether it was opened by Enter or a double click."""

    row: int | None
    opened: bool = False


def scroll_of(ui: Ui, id: str) -> Scroll:
    """An area's position, to read or set."""
    return ui.remember(id, Scroll)


@contextmanager
def scroll_area(
    ui: Ui,
    box: Box,
    label: str,
    height: float,
    *,
    id: str,
    follow: bool = False,
    focusable: bool = True,
) -> Iterator[Box]:
    """Yields the box to draw `height` of content in. With `follow` it keeps to the end."""
    scroll = scroll_of(ui, id)
    limit = max(0, height - box.h)
    at_end = follow and scroll.offset >= scroll.limit - 1
    scroll.offset, scroll.limit = limit if at_end else max(0, min(scroll.offset, limit)), limit
    first = len(ui.regions)
    touch = ui.region(label, box, id=id, focusable=focusable and limit > 0)
    if limit:
        _scroll_bar(ui, Box(box.right - 12, box.y, 12, box.h), label, id, scroll)
    drawn_at = scroll.offset
    with ui.clipped(box):
        yield Box(box.x, box.y - drawn_at, box.w - GUTTER, height)
    inside = {region.id for region in ui.regions[first:]}
    hovered = ui.hovered is not None and ui.hovered.id in inside and box.holds(ui.mouse)
    if limit and hovered:
        scroll.offset -= ui.input.wheel * LINE
        ui.input = replace(ui.input, wheel=0)
    if limit and (hovered or ui.focus in inside):
        scroll.offset += (ui.key("pagedown") - ui.key("pageup")) * box.h * 0.9
    if touch.focused:
        scroll.offset += (ui.key("down") - ui.key("up")) * LINE
        scroll.offset += (ui.key("end") - ui.key("home")) * limit
        focus_ring(ui, box)
    elif ui.focus != scroll.focus and ui.focus in inside and ui.focus in ui.stops:
        stop = ui.stops[ui.focus].moved(0, drawn_at - box.y)
        scroll.reveal(stop.y - 8, stop.bottom + 8, box.h)
    scroll.focus = ui.focus
    scroll.offset = max(0, min(scroll.offset, limit))
    ui.stale |= scroll.offset != drawn_at


def list_box(
    ui: Ui,
    box: Box,
    label: str,
    rows: Sequence[str],
    selected: int | None,
    *,
    id: str,
    row_height: float = 36,
    draw_row: Callable[[int, Box], None] | None = None,
    autofocus: bool = False,
) -> Picked:
    """A list with one row selected. `draw_row` draws a row in place of its text."""
    whole = ui.region(label, box, id=id, autofocus=autofocus)
    view = box.inset(5)
    if selected is not None and selected >= len(rows):
        selected = None
    if whole.focused and rows:
        selected = _moved_by_keys(ui, selected, len(rows), int(view.h // row_height))
    opened = whole.focused and whole.clicked and selected is not None
    scroll = scroll_of(ui, f"{id}/rows")
    if selected is not None and selected != scroll.selected:
        scroll.reveal(selected * row_height, (selected + 1) * row_height, view.h)
    scroll.selected = selected
    ui.rect(box, fade(INK, 0.75), EDGE, 1, 7)
    height = len(rows) * row_height
    with scroll_area(
        ui, view, f"{label} rows", height, id=f"{id}/rows", focusable=False
    ) as content:
        width = content.w if scroll.limit else view.w
        first = int(scroll.offset // row_height)
        for index in range(first, min(len(rows), first + int(view.h // row_height) + 2)):
            row = Box(content.x, content.y + index * row_height, width, row_height)
            touch = ui.region(rows[index], row, id=f"{id}/{index}", focusable=False)
            if touch.pressed:
                opened = touch.double_clicked and selected == index
                selected, ui.focus, ui.clicked = index, whole.id, True
            _row_plate(ui, row, index == selected, touch.hovered)
            if draw_row is None:
                ui.text(rows[index], row.inset(12, 0), BODY)
            else:
                draw_row(index, row)
    if whole.focused:
        ui.rect(box, None, WHITE, 2, 7)
    return Picked(selected, opened)


def _row_plate(ui: Ui, row: Box, selected: bool, hovered: bool) -> None:
    if selected:
        ui.rect(row.inset(0, 1), fade(GOLD, 0.2), GOLD, 1.5, 5)
    elif hovered:
        ui.rect(row.inset(0, 1), fade(TEXT, 0.07), radius=5)


def _moved_by_keys(ui: Ui, selected: int | None, count: int, page: int) -> int | None:
    steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -count, "end": count}
    for key, step in steps.items():
        if ui.key(key):
            return max(0, min(count - 1, (-1 if selected is None else selected) + step))
    return selected


def _scroll_bar(ui: Ui, track: Box, label: str, id: str, scroll: Scroll) -> None:
    touch = ui.region(f"{label} scroll bar", track, id=f"{id}/bar", focusable=False)
    length = max(min(32, track.h / 2), track.h**2 / (track.h + scroll.limit))
    per_point = scroll.limit / max(1, track.h - length)
    along = ui.mouse[1] - track.y
    if touch.pressed and not 0 <= along - scroll.offset / per_point <= length:
        scroll.offset = (along - length / 2) * per_point
    scroll.offset = max(0, min(scroll.offset + touch.drag[1] * per_point, scroll.limit))
    thumb = Box(track.x, track.y + scroll.offset / per_point, track.w, length)
    ui.rect(track.inset(3, 0), fade(FAINT, 0.18), radius=3)
    ui.rect(thumb.inset(3, 0), GOLD if touch.hovered or touch.held else FAINT, radius=3)
