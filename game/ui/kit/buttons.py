"""Buttons, and cards that act as buttons."""

from typing import Literal

from game.ui.kit.box import Box
from game.ui.kit.canvas import SHARE_BEFORE, Align, Canvas
from game.ui.kit.fonts import LABEL, Style
from game.ui.kit.keys import key_label
from game.ui.kit.ornaments import PANEL_FILL, key_cap, key_cap_width, panel
from game.ui.kit.palette import FAINT, GOLD, INK, PANEL, TEXT, WHITE, Colour, fade, mix
from game.ui.kit.ui import Ui, WidgetState
from game.ui.kit.vector import Fill, chamfered, shape

ButtonLook = Literal["plain", "primary", "quiet"]
PADDING = 14
GAP = 10


def button(
    ui: Ui,
    box: Box,
    label: str,
    *,
    id: str,
    icon: str = "",
    key: str = "",
    look: ButtonLook = "plain",
    accent: Colour = GOLD,
    selected: bool = False,
    tip: str = "",
    disabled: str = "",
    style: Style = LABEL,
    align: Align = "centre",
    autofocus: bool = False,
) -> bool:
    """Whether the button was pressed. `disabled` greys it out, and is shown as the reason."""
    touch = ui.region(label, box, id=id, key=key, tip=tip, disabled=disabled, autofocus=autofocus)
    ink = _plate(ui, box, touch, look, accent, selected, bool(disabled))
    room = box.inset(
        min(PADDING, max(4, (box.w - _content_width(ui, label, icon, key, style)) / 2)), 0
    )
    if key:
        cap = key_cap(ui, key, (room.right, room.cy), 22, "right")
        room = room.cut_right(cap.w, GAP)[1]
        if disabled:
            ui.rect(cap, fade(PANEL, 0.6), radius=4)
    spare = max(0, room.w - _content_width(ui, label, icon, "", style))
    room = room.cut_left(spare * SHARE_BEFORE[align])[1]
    if icon:
        place, room = room.cut_left(style.size * 1.25, GAP)
        ui.icon(icon, place.centre, place.w, accent if ink == TEXT else ink)
    ui.text(label, room, style.tinted(ink))
    return touch.clicked


def button_width(
    canvas: Canvas, label: str, *, icon: str = "", key: str = "", style: Style = LABEL
) -> float:
    """The width at which a button shows all of its label."""
    return _content_width(canvas, label, icon, key, style) + 2 * PADDING


def icon_button(
    ui: Ui,
    box: Box,
    label: str,
    icon: str,
    *,
    id: str,
    key: str = "",
    look: ButtonLook = "plain",
    accent: Colour = GOLD,
    selected: bool = False,
    disabled: str = "",
) -> bool:
    """A button that shows only an icon, with its label and key as a tooltip."""
    tip = f"{label} ({key_label(key)})" if key else label
    touch = ui.region(label, box, id=id, key=key, tip=tip, disabled=disabled)
    ink = _plate(ui, box, touch, look, accent, selected, bool(disabled))
    ui.icon(icon, box.centre, min(box.w, box.h) * 0.56, ink)
    return touch.clicked


def card(
    ui: Ui,
    box: Box,
    label: str,
    *,
    id: str,
    key: str = "",
    accent: Colour = GOLD,
    autofocus: bool = False,
    tip: str = "",
) -> WidgetState:
    """An empty panel that can be clicked. Draw its contents afterwards; `label` is not drawn."""
    touch = ui.region(label, box, id=id, key=key, tip=tip, autofocus=autofocus)
    region = ui.regions.pop()
    if touch.lit:
        fill = (mix(PANEL_FILL[0], accent, 0.14), PANEL_FILL[1])
        panel(ui, box, mix(accent, WHITE, 0.4), fill=fill, width=3)
    else:
        panel(ui, box, mix(accent, PANEL, 0.4))
    ui.regions.append(region)  # above the panel, which would shield it
    if touch.focused:
        _chamfered_ring(ui, box, 12)
    return touch


def _content_width(canvas: Canvas, label: str, icon: str, key: str, style: Style) -> float:
    width = canvas.measure(label, style)
    width += style.size * 1.25 + GAP if icon else 0
    return width + (key_cap_width(canvas, key, 22) + GAP if key else 0)


def _plate(
    ui: Ui,
    box: Box,
    touch: WidgetState,
    look: ButtonLook,
    accent: Colour,
    selected: bool,
    disabled: bool,
) -> Colour:
    """Draw a button's background, and return the colour for what is written on it."""
    glow = 0 if disabled or touch.held else 0.16 * touch.lit
    fill: Fill
    edge: Colour | None
    if disabled:
        fill, edge, ink = fade(PANEL, 0.85), None if look == "quiet" else "#2B3441", FAINT
    elif look == "primary" or selected:
        fill = mix(accent, WHITE, 0.35 + glow), mix(accent, WHITE, glow)
        edge, ink = mix(accent, WHITE, 0.55), INK
    elif look == "quiet":
        fill, edge, ink = fade(TEXT, 0.1 * touch.lit), None, TEXT
    else:
        fill = mix("#2B3747", accent, glow), mix("#1A212B", accent, glow / 2)
        edge, ink = accent if touch.lit else "#4A5668", TEXT
    cut = min(8, box.h / 5)
    ui.svg(box, shape(chamfered(box.w, box.h, cut, 0.75), fill, edge, 1.5))
    if touch.focused:
        _chamfered_ring(ui, box, cut)
    return ink


def _chamfered_ring(ui: Ui, box: Box, cut: float) -> None:
    ring = box.inset(-4)
    ui.svg(ring, shape(chamfered(ring.w, ring.h, cut + 2.3, 1), None, WHITE, 2))
