"""Tooltips and toasts: short words drawn over everything else."""

from dataclasses import dataclass

from game.ui.kit.box import Box
from game.ui.kit.fonts import BODY
from game.ui.kit.palette import GOLD, INK, WARNING, fade
from game.ui.kit.prose import paragraph, paragraph_height, paragraph_width
from game.ui.kit.ui import Ui

TIP_STYLE = BODY.sized(15)
TIP_WIDTH = 344
TOAST_WIDTH = 680
TOAST_LINES = 6
WORKING = "Working it out"


@dataclass(frozen=True)
class Toast:
    """A message that leaves by itself."""

    text: str
    warning: bool
    until: float


def tooltip(ui: Ui, text: str, beside: Box) -> None:
    """Text above a box, or below it if there is no room above."""
    width = paragraph_width(ui, text, TIP_WIDTH, TIP_STYLE) + 24
    height = paragraph_height(ui, text, TIP_WIDTH, TIP_STYLE) + 14
    top = beside.y - height - 8 if beside.y > height + 12 else beside.bottom + 8
    room = ui.box.inset(6)
    if ui.aside is not None and beside.cx > ui.aside.x:
        room = room.cut_left(ui.aside.x - 2 - room.x)[1]
    box = Box(beside.cx - width / 2, top, width, height).kept_in(room)
    ui.rect(box, fade(INK, 0.97), GOLD)
    paragraph(ui, text, Box(box.x + 12, box.y + 7, TIP_WIDTH, 0), TIP_STYLE)


def draw_working(ui: Ui, seconds: float) -> None:
    """Say that a preview is on its way, with three dots that light in turn."""
    width = ui.measure(WORKING, TIP_STYLE) + 66
    box = Box(ui.box.cx - width / 2, ui.box.bottom - 64, width, 34)
    ui.rect(box, fade(INK, 0.97), GOLD)
    ui.text(WORKING, (box.x + 14, box.cy), TIP_STYLE)
    for dot in range(3):
        lit = dot == int(4 * seconds) % 3
        ui.circle((box.right - 38 + 10 * dot, box.cy + 1), 3, fade(GOLD, 1 if lit else 0.35))


def draw_toasts(ui: Ui, toasts: list[Toast]) -> None:
    """Toasts, stacked near the top of the window, or else at the foot of the screen's aside."""
    room = TOAST_WIDTH if ui.aside is None else ui.aside.w - 68
    lines = TOAST_LINES if ui.aside is None else 2 * TOAST_LINES
    heights = [
        min(paragraph_height(ui, toast.text, room), lines * BODY.line_height) + 24
        for toast in toasts
    ]
    top = 140 if ui.aside is None else ui.aside.bottom - sum(heights) - 8 * (len(heights) - 1)
    for toast, height in zip(toasts, heights, strict=True):
        width = paragraph_width(ui, toast.text, room) + 68 if ui.aside is None else ui.aside.w
        box = Box((ui.aside or ui.box).cx - width / 2, top, width, height)
        colour = WARNING if toast.warning else GOLD
        ui.rect(box, fade(INK, 0.97), colour, 1.5, 8)
        ui.icon("warning" if toast.warning else "info", (box.x + 26, box.y + 23), 22, colour)
        paragraph(ui, toast.text, Box(box.x + 48, box.y + 12, room, 0), max_lines=lines)
        top = box.bottom + 8
