"""Dice, emblems, Soul dice and wound pips."""

from functools import lru_cache
from typing import Literal

from game.ui.kit.box import Box, Spot
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import Style
from game.ui.kit.palette import (
    FAINT,
    INK,
    MUTED,
    RED,
    TEXT,
    WARNING,
    WHITE,
    Colour,
    Team,
    mix,
    team,
)
from game.ui.kit.vector import circle, polygon, rounded, shape

DieLook = Literal["plain", "success", "bonus", "failed", "cancelled"]
SPENT = Team("#39434F", "#2A323D", "#151A21", "")
SHEET = 140
"""A die is drawn 100 across on a sheet that leaves room for it to turn."""
CORNERS = [(-24, -24), (24, 24), (24, -24), (-24, 24), (-24, 0), (24, 0)]
KITE = [(0, -54), (52, -12), (52, 16), (0, 52), (-52, 16), (-52, -12)]
FACET = [(0, -54), (34, 16), (0, 34), (-34, 16)]


def die(
    canvas: Canvas,
    centre: Spot,
    face: int,
    side: str | None = None,
    *,
    size: float = 44,
    sides: int = 6,
    look: DieLook = "plain",
    angle: float = 0,
    worth: int = 1,
) -> None:
    """A D6 or D10. A success has a tick, a bonus a star; a failure is hollow and small.

    A cancelled die is struck through, and one `worth` several successes says how many.
    `angle` is in degrees, clockwise.
    """
    colours = SPENT if look in ("failed", "cancelled") else team(side)
    size *= 0.86 if look == "failed" else 1
    ink = MUTED if colours is SPENT else TEXT if colours is RED else INK
    sheet = Box.around(centre, size * SHEET / 100, size * SHEET / 100)
    body = _die_shapes(face, sides, colours, ink, look, round(angle / 3) * 3 % 360)
    canvas.svg(sheet, body, (SHEET, SHEET))
    if sides != 6:
        canvas.text(str(face), centre, Style(size * 0.38, ink, bold=True), "centre")
    if look == "cancelled":
        slash = 'path d="M24 116L116 24" stroke-linecap="round"'
        canvas.svg(sheet, shape(slash, None, INK, 16) + shape(slash, None, TEXT, 8), (SHEET, SHEET))
    elif look in ("success", "bonus"):
        corner = centre[0] + size * 0.45, centre[1] - size * 0.45
        canvas.circle(corner, size * 0.2, WARNING if look == "bonus" else TEXT, INK, size / 28)
        canvas.icon("star" if look == "bonus" else "tick", corner, size * 0.3, INK)
    if worth > 1:
        foot = centre[0] + size * 0.4, centre[1] + size * 0.44
        canvas.circle(foot, size * 0.29, INK, TEXT, size / 34)
        canvas.text(f"×{worth}", foot, Style(size * 0.35, TEXT, bold=True), "centre")


def emblem(
    canvas: Canvas, side: str, centre: Spot, size: float = 16, *, disc: bool = False
) -> None:
    """Red's triangle or Blue's crescent: in the side's colour, or dark on a disc of it."""
    colours = team(side)
    if disc:
        canvas.circle(centre, size / 2, (mix(colours.main, colours.light, 0.4), colours.main))
        canvas.icon(colours.emblem, centre, size * 0.68, INK)
    else:
        canvas.icon(colours.emblem, centre, size, colours.main)


def soul_dice(
    canvas: Canvas, at: Spot, side: str, count: int, *, slots: int = 1, size: float = 22
) -> Box:
    """A side's Soul dice from a spot rightwards; past five, one die and a number."""
    colours, pitch = team(side), size * 1.18
    drawn = max(count, slots) if count <= 5 else 1
    for index in range(drawn):
        box = Box(at[0] + index * pitch, at[1] - size / 2, size, size)
        if index < count:
            canvas.rect(
                box, (colours.light, mix(colours.light, colours.main, 0.5)), radius=size / 4
            )
            canvas.icon("soul", box.centre, size * 0.76, INK)
        else:
            outline = rounded(1, 1, 20, 20, 5) + ' stroke-dasharray="3 3"'
            canvas.svg(box, shape(outline, None, FAINT, 1.2), (22, 22))
    right = at[0] + drawn * pitch - (pitch - size)
    if count > drawn:
        style = Style(size * 0.78, colours.light, bold=True)
        right = canvas.text(f"× {count}", (right + 6, at[1]), style).right
    return Box(at[0], at[1] - size / 2, right - at[0], size)


def wound_pips(
    canvas: Canvas, at: Spot, left: int, total: int, *, size: float = 12, colour: Colour = TEXT
) -> Box:
    """A pip for each Wound from a spot rightwards; a hollow pip is a Wound lost."""
    pitch, rim = size * 1.4, max(1, size / 9)
    for index in range(total):
        centre = at[0] + size / 2 + index * pitch, at[1]
        canvas.circle(centre, (size - rim) / 2, colour if index < left else None, colour, rim)
    return Box(at[0], at[1] - size / 2, total * pitch - (pitch - size), size)


@lru_cache(maxsize=512)
def _die_shapes(face: int, sides: int, colours: Team, ink: Colour, look: str, angle: int) -> str:
    rim = FAINT if colours is SPENT else WARNING if look == "bonus" else colours.light
    top = mix(colours.main, colours.light, 0.3), colours.main
    if sides == 6:
        outline = rounded(-48, -48, 96, 92, 20)
        pips = CORNERS[: face - face % 2] + [(0, 0)] * (face % 2)
        hollow = look == "failed"
        marks = "".join(
            shape(circle(x, y - 2, 8), None if hollow else ink, ink, 3.5) for x, y in pips
        )
    else:
        outline = polygon(KITE)
        ridges = 'path d="M34 16L52 16M-34 16L-52 16M0 34L0 52"'
        marks = shape(polygon(FACET), WHITE + "22", rim, 2.5) + shape(ridges, None, rim, 2.5)
    turned = f'<g transform="translate(70 {{}}) rotate({angle})">{{}}</g>'
    edge = turned.format(77, shape(outline, colours.shade, colours.shade, 4))
    return edge + turned.format(70, shape(outline, top, rim, 7 if look == "bonus" else 3) + marks)
