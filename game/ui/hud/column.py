"""The column beside the table, in which panels are stacked from the top."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui import kit
from game.ui.hud.frame import GAP
from game.ui.kit import Box, Ui

COLUMN = "column"
MORE_KEY = "g"
"""Turns a page of a stack that scrolls, and from its end goes back to the top."""
RING = 5
"""Room round a panel for the keyboard's ring, which a scrolling stack would cut off."""


class Panel(NamedTuple):
    """Something that stands in the column."""

    height: Callable[[Ui, float], float]
    """How tall it is at a width. With no height it is not drawn."""
    draw: Callable[[Ui, Box], object]


def fixed_panel(height: float, draw: Callable[[Ui, Box], object]) -> Panel:
    """A panel that is as tall at any width."""
    return Panel(lambda ui, width: height, draw)


def stack_height(ui: Ui, width: float, panels: Sequence[Panel]) -> float:
    """The room that panels take, with the gap under each."""
    return sum(height + GAP for panel in panels if (height := panel.height(ui, width)))


def draw_stack(ui: Ui, box: Box, panels: Sequence[Panel], *, id: str = COLUMN) -> Box:
    """Draw panels one under another, scrolling if they do not fit. Returns the room left."""
    if stack_height(ui, box.w, panels) - GAP <= box.h:
        kit.scroll_of(ui, id).offset = 0
        rest = _draw_each(ui, box, panels)
        return rest._replace(h=max(0, rest.h))
    view = box.inset(-RING)
    height = stack_height(ui, box.w - kit.GUTTER + RING, panels) - GAP + 2 * RING
    with kit.scroll_area(ui, view, "Choices", height, id=id, focusable=False) as content:
        _draw_each(ui, content.inset(0, RING).cut_left(RING)[1], panels)
    if ui.key(MORE_KEY):
        scroll = kit.scroll_of(ui, id)
        scroll.offset = 0 if scroll.offset >= scroll.limit else scroll.offset + 0.8 * view.h
        ui.stale = True
    return box.cut_bottom(0)[0]


def scroll_to_top(ui: Ui) -> None:
    """Show the column's first panel again."""
    kit.scroll_of(ui, COLUMN).offset = 0


def _draw_each(ui: Ui, box: Box, panels: Sequence[Panel]) -> Box:
    # All are measured first, since drawing one may answer the Decision that another shows.
    for panel, height in [(panel, panel.height(ui, box.w)) for panel in panels]:
        if height:
            place, box = box.cut_top(height, GAP)
            panel.draw(ui, place)
    return box
