"""How a window is shared out: a bar on top, the table in the middle, and panels beside it."""

from typing import NamedTuple

from game.table import Layout
from game.ui.kit import Box

TOP_BAR, GAP = 48, 8
ROSTERS, COLUMN = (284, 340), (410, 500)
"""The least and the most width, in points."""
PAGE = 380
"""The width of the rosters when a page stands above them."""
ANNEX = 360, 480
"""The least and the most width of a second column, which a very wide window has room for."""


class Frame(NamedTuple):
    """The parts of a screen that shows a game. No two overlap."""

    top: Box
    page: Box
    """Above the rosters, for a lesson's narration. Other screens give it no height."""
    rosters: Box
    table: Box
    column: Box
    """Who decides, and what they can choose."""
    annex: Box | None
    """For the card and the log, which otherwise take what the column has left."""
    under_rosters: Box = Box(0, 0, 0, 0)
    """For a tip, while there is one."""


def frame_for(window: Box, layout: Layout, page_height: float = 0) -> Frame:
    """The table has the full height. The panels widen into whatever it does not need."""
    top, body = window.cut_top(TOP_BAR)
    rosters, column = (PAGE, PAGE) if page_height else ROSTERS, COLUMN
    # A narrow table is given a square, which leaves room to zoom in.
    spare = body.w - body.h * max(1, layout.width / layout.height) - rosters[0] - column[0]
    annex = min(ANNEX[1], max(ANNEX[0], spare - 160)) if spare >= ANNEX[0] else 0
    growth = rosters[1] - rosters[0] + column[1] - column[0]
    grown = max(0, min((spare - annex) / growth, 1))
    left, rest = body.cut_left(round(_between(*rosters, grown)))
    page, under = left.inset(GAP).cut_top(page_height, GAP if page_height else 0)
    far_right, rest = rest.cut_right(round(annex))
    right, table = rest.cut_right(round(_between(*column, grown)))
    second = far_right.inset(GAP).cut_left(-GAP)[1] if annex else None
    return Frame(top, page, under, table, right.inset(GAP), second)


def _between(low: float, high: float, share: float) -> float:
    return low + (high - low) * share
