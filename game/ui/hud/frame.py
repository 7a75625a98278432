"""How a window is shared out: a bar on top, the table in the middle, and panels beside it."""

from typing import NamedTuple

from game.table import Layout
from game.ui.kit import Box

TOP_BAR, GAP = 48, 8
ROSTERS = 236, 270, 340
COLUMN = 384, 410, 500
"""Widths in points: in the smallest window, the least in an ordinary one, and the most."""
SMALLEST, ORDINARY = 1280, 1600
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


def frame_for(window: Box, layout: Layout, page_height: float = 0) -> Frame:
    """The table has the full height. The panels widen into whatever it does not need."""
    top, body = window.cut_top(TOP_BAR)
    roomy = _share(body.w, SMALLEST, ORDINARY)
    rosters, column = _between(*ROSTERS[:2], roomy), _between(*COLUMN[:2], roomy)
    spare = body.w - body.h * layout.width / layout.height - rosters - column
    annex = min(ANNEX[1], max(ANNEX[0], spare - 160)) if spare >= ANNEX[0] + 60 else 0
    grown = _share(spare - annex, 0, ROSTERS[2] - rosters + COLUMN[2] - column)
    left, rest = body.cut_left(PAGE if page_height else round(_between(rosters, ROSTERS[2], grown)))
    page, under = left.inset(GAP).cut_top(page_height, GAP if page_height else 0)
    far_right, rest = rest.cut_right(round(annex))
    right, table = rest.cut_right(round(_between(column, COLUMN[2], grown)))
    second = far_right.inset(GAP).cut_left(-GAP)[1] if annex else None
    return Frame(top, page, under, table, right.inset(GAP), second)


def _share(value: float, low: float, high: float) -> float:
    return max(0, min((value - low) / (high - low), 1))


def _between(low: float, high: float, share: float) -> float:
    return low + (high - low) * share
