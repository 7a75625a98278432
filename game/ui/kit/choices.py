"""Widgets that are given a value and return it, changed or not."""

from collections.abc import Mapping
from typing import TypeVar

from game.ui.kit.box import Box
from game.ui.kit.fonts import BODY, LABEL
from game.ui.kit.ornaments import focus_ring, key_cap
from game.ui.kit.palette import EDGE, FAINT, GOLD, INK, MUTED, TEXT, WHITE, Colour, fade, mix
from game.ui.kit.ui import Ui, WidgetState

T = TypeVar("T")
SLIDER_STEP = 0.05


def toggle(
    ui: Ui,
    box: Box,
    label: str,
    on: bool,
    *,
    id: str,
    key: str = "",
    accent: Colour = GOLD,
    tip: str = "",
    disabled: str = "",
) -> bool:
    """A switch with its label beside it."""
    touch = ui.region(label, box, id=id, key=key, tip=tip, disabled=disabled)
    on ^= touch.clicked
    accent = FAINT if disabled else accent
    track = Box(box.x + 2, box.cy - 13, 48, 26)
    edge = WHITE if touch.lit and not disabled else accent if on else FAINT
    ui.rect(track, accent if on else INK, edge, 1.5, 13)
    knob = (track.right - 13 if on else track.x + 13), track.cy
    ui.circle(knob, 9.5, INK if on else FAINT if disabled else MUTED)
    if on:
        ui.icon("tick", knob, 14, accent)
    room = box.cut_left(62)[1].cut_right(34 if key else 0)[1]
    words = ui.text(label, room, BODY.tinted(FAINT if disabled else TEXT))
    if key:
        key_cap(ui, key, (words.right + 10, box.cy), 22)
    if touch.focused:
        focus_ring(ui, box)
    return on


def segmented(
    ui: Ui,
    box: Box,
    label: str,
    options: Mapping[T, str],
    chosen: T,
    *,
    id: str,
    accent: Colour = GOLD,
    disabled: Mapping[T, str] | None = None,
) -> T:
    """One of a few values, each with its caption. `disabled` maps values to reasons."""
    disabled = disabled or {}
    whole = ui.region(label, box, id=id)
    usable = [value for value in options if value not in disabled]
    if usable and (step := _arrow_step(ui, whole)):
        chosen = _neighbour(usable, chosen, step)
    elif usable and whole.clicked and whole.focused:
        chosen = _neighbour(usable, chosen, 1, wrap=True)
    ui.rect(box, INK, EDGE, 1.5, 7)
    cells = _segments(ui, box.inset(3), list(options.values()))
    for (value, caption), cell in zip(options.items(), cells, strict=True):
        reason = disabled.get(value, "")
        touch = ui.region(caption, cell, id=f"{id}/{value}", disabled=reason, focusable=False)
        if touch.clicked:
            chosen, ui.clicked = value, True
        if value == chosen:
            ui.rect(cell, (mix(accent, WHITE, 0.35), accent), radius=5)
        elif touch.hovered and not reason:
            ui.rect(cell, fade(TEXT, 0.1), radius=5)
        style = LABEL.tinted(INK) if value == chosen else BODY.tinted(FAINT if reason else TEXT)
        ui.text(caption, cell.inset(4, 0), style.sized(15), "centre")
    if whole.focused:
        focus_ring(ui, box)
    return chosen


def _segments(ui: Ui, box: Box, captions: list[str]) -> list[Box]:
    """Equal cells, unless a caption would not fit. Then each is as wide as its share of them."""
    cells = list(box.columns(len(captions), 2))
    widths = [ui.measure(caption, LABEL.sized(15)) + 8 for caption in captions]
    if max(widths) <= cells[0].w:
        return cells
    scale, cells = box.w / sum(widths), []
    for width in widths:
        cell, box = box.cut_left(width * scale)
        cells.append(cell)
    return cells


def stepper(
    ui: Ui,
    box: Box,
    label: str,
    options: Mapping[T, str],
    chosen: T,
    *,
    id: str,
    wrap: bool = False,
) -> T:
    """One of many values, between two arrows that are labelled `Previous …` and `Next …`."""
    whole = ui.region(label, box, id=id)
    values = list(options)
    step = _arrow_step(ui, whole)
    ui.rect(box, INK, EDGE, 1.5, 7)
    less, rest = box.cut_left(box.h)
    more, middle = rest.cut_right(box.h)
    for name, icon, way, cell in (("Previous", "left", -1, less), ("Next", "right", 1, more)):
        touch = ui.region(f"{name} {label}", cell, id=f"{id}/{icon}", focusable=False)
        live = bool(values) and _neighbour(values, chosen, way, wrap) != chosen
        if live and touch.hovered:
            ui.rect(cell.inset(3), fade(TEXT, 0.1), radius=5)
        if live and touch.clicked:
            step, ui.clicked = way, True
        ui.icon(icon, cell.centre, 18, GOLD if live else EDGE)
    if values and step:
        chosen = _neighbour(values, chosen, step, wrap)
    ui.text(options.get(chosen, str(chosen)), middle, LABEL, "centre")
    if whole.focused:
        focus_ring(ui, box)
    return chosen


def number_stepper(
    ui: Ui, box: Box, label: str, value: int, low: int, high: int, *, id: str
) -> int:
    """A whole number from `low` to `high`."""
    return stepper(ui, box, label, {n: str(n) for n in range(low, high + 1)}, value, id=id)


def slider(ui: Ui, box: Box, label: str, value: float, *, id: str) -> float:
    """A share from 0 to 1 that is dragged, or nudged with the arrows, in whole steps."""
    touch = ui.region(label, box, id=id)
    track = box.centred(box.w - 24, 6)
    wanted = None
    if touch.held:
        wanted = (ui.mouse[0] - track.x) / track.w
    elif nudge := _arrow_step(ui, touch):
        wanted = value + nudge * SLIDER_STEP
    if wanted is not None:
        value = max(0, min(1, round(round(wanted / SLIDER_STEP) * SLIDER_STEP, 6)))
    x = track.x + track.w * max(0, min(1, value))
    ui.rect(track, EDGE, radius=3)
    with ui.clipped(box._replace(w=x - box.x)):
        ui.rect(track, GOLD, radius=3)
    ui.circle((x, box.cy), 11 if touch.lit or touch.held else 10, (WHITE, TEXT), INK, 2)
    if touch.focused:
        focus_ring(ui, box)
    return value


def _arrow_step(ui: Ui, touch: WidgetState) -> int:
    return ui.key("right") - ui.key("left") if touch.focused else 0


def _neighbour(values: list[T], value: T, step: int, wrap: bool = False) -> T:
    index = values.index(value) + step if value in values else 0
    return values[index % len(values) if wrap else max(0, min(index, len(values) - 1))]
