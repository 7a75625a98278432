"""Tooltips and toasts: short words drawn over everything else."""

from dataclasses import dataclass

from game.ui.kit.box import Box
from game.ui.kit.fonts import BODY
from game.ui.kit.palette import GOLD, INK, WARNING, fade
from game.ui.kit.prose import paragraph, paragraph_height, paragraph_width
from game.ui.kit.ui import Ui

TIP_STYLE = BODY.sized(15)
TIP_WIDTH = 360
TOAST_WIDTH = 680
TOAST_LINES = 6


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
    box = Box(beside.cx - width / 2, top, width, height).kept_in(ui.box.inset(6))
    ui.rect(box, fade(INK, 0.97), GOLD)
    paragraph(ui, text, Box(box.x + 12, box.y + 7, TIP_WIDTH, 0), TIP_STYLE)


def draw_toasts(ui: Ui, toasts: list[Toast]) -> None:
    """Toasts, stacked under the place where a game's banner hangs."""
    top = 140.0
    for toast in toasts:
        width = paragraph_width(ui, toast.text, TOAST_WIDTH) + 68
        height = min(paragraph_height(ui, toast.text, TOAST_WIDTH), TOAST_LINES * BODY.line_height)
        box = Box(ui.box.cx - width / 2, top, width, height + 24)
        colour = WARNING if toast.warning else GOLD
        ui.rect(box, fade(INK, 0.97), colour, 1.5, 8)
        ui.icon("warning" if toast.warning else "info", (box.x + 26, box.y + 23), 22, colour)
        words = Box(box.x + 48, box.y + 12, TOAST_WIDTH, 0)
        paragraph(ui, toast.text, words, max_lines=TOAST_LINES)
        top = box.bottom + 8
