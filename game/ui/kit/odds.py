"""Chances, as numbers and as a bar."""

from collections.abc import Sequence
from typing import NamedTuple, SupportsFloat

from game.ui.kit.box import Box, Spot
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import SMALL, Style
from game.ui.kit.palette import Colour, legible_on

GAP = 2
THINNEST = 4


class Share(NamedTuple):
    """One outcome and its chance."""

    label: str
    chance: SupportsFloat
    colour: Colour


def percent(chance: SupportsFloat) -> str:
    """A chance as a whole percentage, never rounded to certain or to impossible."""
    value = float(chance)
    whole = round(100 * value)
    if whole == 0 and value > 0:
        return "<1%"
    return ">99%" if whole == 100 and value < 1 else f"{whole}%"


def odds_bar(canvas: Canvas, box: Box, shares: Sequence[Share], *, legend: bool = True) -> float:
    """A bar that fills the box, and a legend under it in the same order. Returns the height used.

    A figure that does not fit its part of the bar is given in the legend.
    """
    possible = [share for share in shares if float(share.chance) > 0]
    total = sum(float(share.chance) for share in possible)
    room = box.w + GAP - (GAP + THINNEST) * len(possible)
    x, captions = box.x, []
    for share in possible:
        part = Box(x, box.y, THINNEST + room * float(share.chance) / total, box.h)
        canvas.rect(part, share.colour, radius=4)
        figure = percent(share.chance)
        style = Style(min(14, box.h * 0.7), legible_on(share.colour), bold=True)
        if fits := box.h >= 16 and canvas.measure(figure, style) + 4 <= part.w:
            canvas.text(figure, part.centre, style, "centre")
        captions.append((share.label if fits else f"{share.label} {figure}", share.colour))
        x = part.right + GAP
    if not legend:
        return box.h
    return box.h + 8 + colour_key(canvas, (box.x, box.bottom + 8), box.w, captions)


def colour_key(
    canvas: Canvas, corner: Spot, width: float, entries: Sequence[tuple[str, Colour]]
) -> float:
    """Swatches and their captions, wrapped to a width. Returns the height used."""
    x, y = corner
    for caption, colour in entries:
        if x > corner[0] and x + 17 + canvas.measure(caption, SMALL) > corner[0] + width:
            x, y = corner[0], y + 20
        canvas.rect(Box(x, y + 4.5, 11, 11), colour, radius=2.5)
        x = canvas.text(caption, (x + 17, y + 10), SMALL).right + 20
    return y + 20 - corner[1]
