"""One miniature's row in its roster: portrait, name, health, and whether it has yet to act."""

from typing import NamedTuple

import pygame

from game.rules.modules import hooks_of
from game.rules.profile import Profile
from game.rules.readiness import still_to_act
from game.rules.sides import Side
from game.rules.state import Id, Miniature, OffTable, State
from game.ui import kit
from game.ui.art.bases import base, role_token
from game.ui.art.grey import greyscale
from game.ui.art.portraits import ASPECT, portrait
from game.ui.board.action import OngoingAction
from game.ui.board.miniatures import role_icon
from game.ui.kit import Box, Style, Ui, palette

TWO_LINES = 38
"""The least height at which health has a line of its own."""
READY, SPENT = "ready", "spent"
SMALLEST_PIP, SMALLEST_NAME = 6, 10


class RosterRow(NamedTuple):
    """All that a row shows, so that an unchanged roster need not be drawn again."""

    id: Id
    name: str
    side: Side
    profile: Profile
    health: int
    full_health: int
    status: str
    ready: bool
    in_play: bool
    fallen: bool
    carrying: bool
    role_icon: str


def row_for(state: State, action: OngoingAction, miniature: Miniature) -> RosterRow:
    """What a miniature's row shows at a moment."""
    health = hooks_of(state.modules).health(miniature)
    return RosterRow(
        miniature.id,
        miniature.name,
        miniature.side,
        miniature.profile,
        health.left,
        health.full,
        _status(state, action, miniature),
        ready=still_to_act(state, miniature.id),
        in_play=miniature.standing,
        fallen=miniature.fallen,
        carrying=bool(state.carried_by(miniature.id)),
        role_icon=role_icon(miniature),
    )


def _status(state: State, action: OngoingAction, miniature: Miniature) -> str:
    if miniature.fallen:
        return miniature.status.capitalize()
    if miniature.off_table is not None:
        return "in reserve" if miniature.off_table is OffTable.RESERVE else "gone"
    if miniature.fleeing:
        return "fleeing"
    if action.charge is not None and miniature.id in (action.charge.who, action.charge.target):
        return "charging" if miniature.id == action.charge.who else "charged"
    if state.active == miniature.id:
        return "acting"
    return READY if still_to_act(state, miniature.id) else SPENT


def draw_row(ui: Ui, box: Box, row: RosterRow) -> None:
    """A ready miniature's row is bright and in colour. Any other is dark and grey."""
    team = palette.team(row.side)
    lit = (
        palette.mix(palette.RAISED, team.shade, 0.42),
        palette.mix(palette.RAISED, team.shade, 0.14),
    )
    ui.rect(box, lit if row.ready else palette.fade(palette.INK, 0.55), radius=min(6, box.h / 5))
    picture, rest = box.cut_left(min(box.h * ASPECT, box.w / 4), 5)
    bust = portrait(row.profile, row.side, round((picture.w / ASPECT - 1) * ui.scale))
    bust = bust if row.ready else _dimmed(bust)
    ui.blit(bust, (picture.cx + 1, box.bottom - bust.height / ui.scale / 2))
    token, rest = rest.cut_right(min(36, box.h + 2), 2)
    _draw_token(ui, token.moved(-2, 0), row)
    if box.h >= TWO_LINES:
        name, under = rest.centred(rest.w, min(box.h - 2, 44)).rows(2)
        _draw_name(ui, name, row, 16.5)
        _draw_health(ui, _draw_status(ui, under, row, 13.5), row, 15)
    else:
        size = min(15, 0.76 * (box.h + 1))
        if row.fallen:
            # It has no health to show, and "Incapacitated" needs the room.
            rest = _draw_status(ui, rest, row, size - 3.5)
        else:
            health, rest = rest.cut_right(size * 2.5, 5)
            _draw_health(ui, health, row, size)
            rest = _draw_status(ui, rest, row, size - 1.5)
        _draw_name(ui, rest, row, size)


def _draw_token(ui: Ui, box: Box, row: RosterRow) -> None:
    """The base as it looks on the table, or a sign of why it is not there."""
    size = min(box.w, box.h)
    if not row.in_play:
        icon = "skull" if row.fallen else "exit" if row.status == "gone" else "wait"
        ui.icon(icon, box.centre, size * 0.68, palette.FAINT)
        return
    pixels = round(size * 0.66 * ui.scale)
    ui.blit(base(row.side, pixels, row.ready), box.centre)
    ui.blit(role_token(row.side, row.role_icon, pixels, row.ready), box.centre)


def _draw_name(ui: Ui, box: Box, row: RosterRow, size: float) -> None:
    if row.carrying:
        badge, box = box.cut_right(size + 4, 3)
        kit.badge(ui, "star", badge.centre, size / 2 + 1, palette.WARNING)
    colour = palette.TEXT if row.ready else palette.MUTED if row.in_play else palette.FAINT
    style = Style(size, colour, bold=True)
    while ui.measure(row.name, style) > box.w and style.size > SMALLEST_NAME:
        style = style.sized(style.size - 1)
    ui.text(row.name, box, style)


def _draw_status(ui: Ui, box: Box, row: RosterRow, size: float) -> Box:
    """From the box's right end. Returns the room that is left."""
    colour = palette.WARNING if row.in_play else palette.MUTED
    colour = {READY: palette.team(row.side).light, SPENT: palette.MUTED}.get(row.status, colour)
    style = Style(size, colour, bold=row.in_play and row.status != SPENT)
    return box.cut_right(ui.text(row.status, (box.right, box.cy), style, "right").w, 6)[1]


def _draw_health(ui: Ui, box: Box, row: RosterRow, size: float) -> None:
    """A number, and then pips if there is room for them."""
    if row.fallen:
        return
    colour = palette.TEXT if row.ready else palette.MUTED
    hurt = palette.BAD if row.health < row.full_health else colour
    figure = ui.text(str(row.health), (box.x, box.cy), Style(size, hurt, bold=True))
    pip = min(10, (box.right - figure.right - 6) / (1.4 * max(1, row.full_health) - 0.4))
    if pip >= SMALLEST_PIP and box.w > 4 * size:
        at = figure.right + 6, box.cy
        kit.wound_pips(ui, at, row.health, row.full_health, size=int(pip), colour=colour)
        return
    out_of, style = f"/{row.full_health}", kit.SMALL.sized(size - 2)
    if figure.right + 1 + ui.measure(out_of, style) <= box.right + 1:
        ui.text(out_of, (figure.right + 1, box.cy), style)


@kit.cached_pictures(megabytes=4)
def _dimmed(picture: pygame.Surface) -> pygame.Surface:
    grey = greyscale(picture)
    grey.fill((150, 156, 168), special_flags=pygame.BLEND_RGB_MULT)
    return grey
