"""Who decides: the banner, and the frame and glow in that side's colour."""

from dataclasses import dataclass

import numpy as np
import pygame

from game.recording.lines import Header
from game.rules.sides import Side
from game.rules.state import Phase, State
from game.ui import kit
from game.ui.kit import Box, Style, Ui, palette
from game.ui.kit.palette import INK, Colour

HEIGHT, TAB = 58, 25
FRAME, GLOW = 4, 44
TITLE, QUESTION = Style(30, INK, bold=True, spacing=1), Style(18, INK, bold=True)
SLANT, EMBLEM, RULE = 30, 52, 36


@dataclass(frozen=True)
class BannerText:
    """What the banner says. Without a title, it says that the side decides."""

    side: Side | None
    text: str
    title: str = ""


def banner_boxes(
    ui: Ui, table: Box, banner_text: BannerText | None, state: State, header: Header
) -> list[Box]:
    """What the banner covers: its plate if there is a prompt, then its tab if there is one."""
    boxes, top = [], table.y
    if banner_text is not None:
        width = min(table.w - 24, 2 * (SLANT + 14) + sum(_widths(ui, banner_text, header)))
        boxes.append(Box(table.cx - width / 2, top, width, HEIGHT))
        top += HEIGHT
    if words := _turn_words(banner_text, state, header):
        width = min(table.w - 120, ui.measure("".join(words), kit.LABEL.sized(15)) + 82)
        boxes.append(Box(table.cx - width / 2, top, width, TAB))
    return boxes


def draw_banner(
    ui: Ui, table: Box, banner_text: BannerText | None, state: State, header: Header
) -> None:
    """Draw the banner at the top of the table."""
    boxes = banner_boxes(ui, table, banner_text, state, header)
    if words := _turn_words(banner_text, state, header):
        _tab(ui, boxes[-1], state.turn, words)
    if banner_text is not None:
        _plate(ui, boxes[0], banner_text, header)


def draw_glow(ui: Ui, table: Box, side: Side) -> None:
    """A side's colour, fading inwards from the table's edges."""
    rect, depth = ui.pixels(table), round(GLOW * ui.scale)
    colour = palette.team(side).main
    corners = (
        rect.topleft,
        rect.topleft,
        (rect.x, rect.bottom - depth),
        (rect.right - depth, rect.y),
    )
    for turns, corner in enumerate(corners):
        ui.surface.blit(_glow(colour, rect.h if turns % 2 else rect.w, depth, turns), corner)


def draw_frame(ui: Ui, box: Box, side: Side) -> None:
    """A side's colour round the whole screen."""
    for cut in (box.cut_top, box.cut_bottom, box.cut_left, box.cut_right):
        ui.surface.fill(palette.team(side).main, ui.pixels(cut(FRAME)[0]))


def _title(banner_text: BannerText, header: Header) -> str:
    if banner_text.title or banner_text.side is None:
        return banner_text.title.upper()
    name = header.name_of(banner_text.side)
    return f"{name} decides".upper() if name == banner_text.side.label else f"{name} decides"


def _widths(ui: Ui, banner_text: BannerText, header: Header) -> tuple[float, float, float, float]:
    title = min(
        480, ui.measure(_title(banner_text, header), _title_style(ui, banner_text, header)) + 1
    )
    text = ui.measure(banner_text.text, QUESTION) + 1 if banner_text.text else 0
    return EMBLEM * bool(banner_text.side), title, RULE * bool(text and title > 1), text


def _title_style(ui: Ui, banner_text: BannerText, header: Header) -> Style:
    return TITLE if ui.measure(_title(banner_text, header), TITLE) < 340 else TITLE.sized(21)


def _turn_words(
    banner_text: BannerText | None, state: State, header: Header
) -> tuple[str, str] | None:
    if state.phase is not Phase.TURN or state.outcome is not None:
        return None
    turn = f"{header.name_of(state.turn)}’s turn"
    if banner_text is None:
        return "", turn
    return ("It is still ", turn) if banner_text.side is state.turn.other else None


def _trapezium(box: Box, slant: float) -> list[kit.Spot]:
    return [
        (box.x, box.y),
        (box.right, box.y),
        (box.right - slant, box.bottom),
        (box.x + slant, box.bottom),
    ]


def _plate(ui: Ui, box: Box, banner_text: BannerText, header: Header) -> None:
    team = palette.team(banner_text.side)
    ui.block(box)
    ui.polygon(_trapezium(box, SLANT), (team.light, palette.mix(team.main, team.light, 0.15)))
    inner = Box(box.x + 9, box.y, box.w - 18, box.h - 5)
    left, right, low_right, low_left = _trapezium(inner, SLANT - 3)
    ui.line([left, low_left, low_right, right], palette.mix(team.main, team.shade, 0.5))
    emblem, title, rule, _ = _widths(ui, banner_text, header)
    row = box.inset(SLANT + 14, 0).moved(0, -1)
    if banner_text.side is not None:
        ui.circle((row.x + 18, row.cy), 19, INK)
        ui.icon(team.emblem, (row.x + 18, row.cy), 25, team.light)
    named, row = row.cut_left(emblem)[1].cut_left(title, rule)
    ui.text(_title(banner_text, header), named, _title_style(ui, banner_text, header))
    if rule:
        ui.fill(Box(row.x - rule / 2, row.cy - 15, 1.5, 30), team.shade)
    if ui.measure(banner_text.text, QUESTION) <= row.w + 0.5:
        ui.text(banner_text.text, row, QUESTION)
    else:
        style = QUESTION.sized(15)
        lines = min(2 * style.line_height, kit.paragraph_height(ui, banner_text.text, row.w, style))
        kit.paragraph(ui, banner_text.text, row.centred(row.w, lines), style, max_lines=2)


def _tab(ui: Ui, box: Box, side: Side, words: tuple[str, str]) -> None:
    team = palette.team(side)
    ui.polygon(_trapezium(box, 12), palette.fade(INK, 0.94), team.main, 1.5)
    row = box.inset(39, 0).moved(11, 0)
    kit.emblem(ui, side, (row.x - 13, row.cy), 15)
    lead = ui.text(words[0], row, kit.BODY.sized(15))
    ui.text(words[1], row.cut_left(lead.w)[1], Style(15, team.light, bold=True))


@kit.cached_pictures(megabytes=12)
def _glow(colour: Colour, length: int, depth: int, turns: int) -> pygame.Surface:
    strip = pygame.Surface((length, depth), pygame.SRCALPHA)
    strip.fill(colour)
    pygame.surfarray.pixels_alpha(strip)[:] = 120 * np.linspace(1, 0, depth) ** 2
    return pygame.transform.rotate(strip, 90 * turns)
