"""The frames that screens share: a full page, and a dialog's panel."""

from game.ui.kit.box import Box, Spot
from game.ui.kit.buttons import button
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import NAME, SMALL, Style
from game.ui.kit.ornaments import bar, panel
from game.ui.kit.palette import GOLD, INK, Colour, fade, mix
from game.ui.kit.ui import Ui

PAGE_BAR = 64
DIALOG_MARGIN = 32
DIALOG_TITLE = 60


def wordmark(canvas: Canvas, at: Spot, size: float = 15) -> float:
    """The game's name on one line. Returns the x at which it ends."""
    capitals = Style(size, bold=True, spacing=size / 9)
    x = canvas.text("STAND", at, capitals).right + size * 0.45
    x = canvas.text("or", (x, at[1]), Style(size, GOLD, italic=True)).right + size * 0.45
    return canvas.text("FLEE", (x, at[1]), capitals).right


def page(ui: Ui, title: str, subtitle: str = "") -> tuple[Box, bool]:
    """A backdrop and a title bar. Returns the room that is left, and whether to go back."""
    top, body = ui.box.cut_top(PAGE_BAR)
    bands = 16
    for index, band in enumerate(body.rows(bands)):
        ui.fill(band, mix("#151C26", INK, index / bands))
    bar(ui, top)
    ui.fill(top.cut_bottom(1)[0], fade(GOLD, 0.55))
    back = button(ui, Box(20, 13, 142, 38), "Back", id="back", icon="left", key="escape")
    room = Box(186, 0, top.w - 186 - 190, top.h)
    named = ui.text(title, room, NAME.sized(26))
    if subtitle:
        ui.text(subtitle, room.cut_left(named.w, 18)[1].moved(0, 3), SMALL.sized(15))
    wordmark(ui, (top.right - 160, top.cy))
    return body.inset(32, 24), back


def dialog(ui: Ui, title: str, width: float, height: float, accent: Colour = GOLD) -> Box:
    """A titled panel in the middle of the screen. Returns the room inside, of the size asked."""
    ui.block(ui.box)
    box = ui.box.centred(width + 2 * DIALOG_MARGIN, height + 2 * DIALOG_MARGIN + DIALOG_TITLE - 8)
    panel(ui, box, accent, cut=16)
    top, inside = box.inset(DIALOG_MARGIN).moved(0, -8).cut_top(DIALOG_TITLE)
    ui.text(title, top._replace(h=36), NAME.sized(24))
    ui.fill(Box(top.x, top.y + 44, top.w, 1), fade(accent, 0.35))
    return inside._replace(h=height)
