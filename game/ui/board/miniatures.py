"""Miniatures on the table: base, figure, rings and ghosts."""

from typing import NamedTuple

import pygame

from game.rules.state import Miniature, Status
from game.table import Point
from game.ui.art.bases import base, role_token
from game.ui.art.pictures import TokenLook, picture_of, picture_token
from game.ui.art.sculpts import fallen_figure, figure
from game.ui.board import paths
from game.ui.board.marks import Ghost, RingLook
from game.ui.board.pen import LineStyle, Pen
from game.ui.kit import Box, Spot, cached_pictures, palette
from game.ui.kit.palette import BAD, GOLD, TEXT, WARNING, WHITE, Colour

RIM = 1.44
"""Radii from a base's centre to just beyond its spikes."""
SMALLEST_SCULPT = 22.5
"""Pixels across a base, under which sculpts cannot be told apart and a role token stands in."""
ROLE_ICONS = {
    "leader": "star",
    "brute": "wall",
    "caster": "skill",
    "specialist": "charge",
    "ranged": "shoot",
    "melee": "sword",
}
DRAFTS = (32, 60)
"""Pixels across a base: while the zoom changes, sprites are roughly scaled from these sizes."""
RINGS: dict[RingLook, tuple[Colour, float, LineStyle]] = {
    "ready": (TEXT, 2.6, "dotted"),
    "hovered": (TEXT, 1.5, "solid"),
    "active": (GOLD, 2.6, "solid"),
    "selected": (WHITE, 2.6, "solid"),
    "target": (BAD, 2.6, "solid"),
    "warning": (WARNING, 2.4, "dashed"),
}
"""Of several rings on one miniature, the last here is drawn."""


class Pose(NamedTuple):
    """How a miniature shows at one instant."""

    at: Point
    heading: float
    lean: Point = (0, 0)
    """How far the figure is off the centre of its base, in inches."""
    lift: float = 0
    """How high it is held above the table, in inches."""
    opacity: float = 1
    toppled: float = 0
    """How far a standing miniature has fallen, from 0 to 1."""


def draw_miniature(pen: Pen, miniature: Miniature, pose: Pose, *, facing: bool = False) -> None:
    """A standing miniature on its base, or a fallen one. `facing` marks the way it faces."""
    across = miniature.profile.base * pen.zoom
    x, y = pen.spot(pose.at)
    if not pen.canvas.shows(Box.around((x, y), 2.4 * across, 2.4 * across)):
        return
    side, sculpt, heading = miniature.side, miniature.profile.sculpt, pose.heading
    pixels = size = across * pen.canvas.scale
    if pen.camera.zooming:
        size = next((each for each in DRAFTS if pixels < 1.3 * each), DRAFTS[-1])

    def put(picture: pygame.Surface, spot: Spot, opacity: float) -> None:
        picture = picture if opacity >= 1 else faded(picture, round(opacity, 1))
        rough = size != pixels
        pen.canvas.blit(
            pygame.transform.scale_by(picture, pixels / size) if rough else picture, spot
        )

    own = picture_of(miniature.profile)
    down = pose.toppled if miniature.standing else 1
    if down:
        strength = 0.62 if miniature.status is Status.DEAD else 1
        fallen = (
            fallen_figure(sculpt, side, size, heading)
            if own is None
            else picture_token(own, side, round(size), "fallen")
        )
        put(fallen, (x, y), pose.opacity * down * strength)
    if down < 1:
        opacity, y = pose.opacity * (1 - down), y - pose.lift * pen.zoom
        put(base(side, size, miniature.aggressive), (x, y), opacity)
        spot = x + pose.lean[0] * pen.zoom, y + pose.lean[1] * pen.zoom
        if own is not None:
            look: TokenLook = "ready" if miniature.aggressive else "spent"
            put(picture_token(own, side, round(size), look), spot, opacity)
        elif pixels < SMALLEST_SCULPT:
            token = role_token(
                side, role_icon(miniature), max(4, round(size)), miniature.aggressive
            )
            put(token, spot, opacity)
        else:
            standing = figure(sculpt, side, size, heading)
            put(standing if miniature.aggressive else _shaded(standing), spot, opacity)
        if facing and opacity > 0.5:
            _facing(pen, (x, y), across / 2, heading)


def draw_ring(pen: Pen, miniature: Miniature, at: Point, look: RingLook) -> None:
    """A ring round a base. A target's has cross-hairs, and the active miniature's is double."""
    colour, width, line = RINGS[look]
    centre, radius = pen.spot(at), miniature.radius * pen.zoom * RIM + 3
    pen.ring(centre, radius, colour, width * pen.weight, line)
    if look == "active":
        pen.ring(centre, radius + 4.5 * pen.weight, colour, 1)
    elif look == "target":
        for bearing in range(45, 360, 90):
            pen.head(paths.ahead(centre, bearing, radius), bearing + 180, 13 * pen.weight, colour)


def draw_ghost(pen: Pen, miniature: Miniature, ghost: Ghost) -> None:
    """A see-through miniature in a dashed ring, crossed out where it may not stand."""
    heading = miniature.heading if ghost.heading is None else ghost.heading
    draw_miniature(pen, miniature, Pose(ghost.at, heading, opacity=0.7 if ghost.legal else 0.35))
    centre, radius = pen.spot(ghost.at), miniature.radius * pen.zoom + 2
    pen.ring(centre, radius, WHITE if ghost.legal else BAD, 1.8 * pen.weight, "dashed")
    if not ghost.legal:
        ends = [paths.ahead(centre, bearing, 0.7 * radius) for bearing in (45, 225, 135, 315)]
        pen.segments([(ends[0], ends[1]), (ends[2], ends[3])], BAD, 3 * pen.weight)


def draw_rear(pen: Pen, miniature: Miniature, pose: Pose) -> None:
    """A hatched half ring behind a miniature."""
    centre, inner = pen.spot(pose.at), miniature.radius * pen.zoom
    outer, start = inner + 0.85 * pen.zoom, pose.heading + 90
    rays = [
        (paths.ahead(centre, start + turn, inner), paths.ahead(centre, start + turn, outer))
        for turn in range(0, 181, 15)
    ]
    pen.segments(rays, palette.DANGER, 1.6)
    pen.stroke(paths.arc(centre, outer, start, 180), palette.DANGER, 2.2)


def role_icon(miniature: Miniature) -> str:
    """The sign on its token. A role is free text, so one that is not known goes by its weapon."""
    profile = miniature.profile
    by_weapon = ROLE_ICONS["melee" if profile.range is None else "ranged"]
    return ROLE_ICONS.get(profile.role.strip().casefold(), by_weapon)


@cached_pictures(megabytes=4)
def _shaded(picture: pygame.Surface) -> pygame.Surface:
    """A spent figure stands in shade."""
    copy = picture.copy()
    copy.fill((208, 208, 214), special_flags=pygame.BLEND_RGB_MULT)
    return copy


def _facing(pen: Pen, centre: Spot, radius: float, heading: float) -> None:
    """A point at the front, and a notch on each flank where the rear half begins."""
    size = max(8, 0.62 * radius)
    pen.head(paths.ahead(centre, heading, radius * 1.2 + 0.8 * size), heading, size, WARNING)
    flanks = [
        (paths.ahead(centre, turn, 0.85 * radius), paths.ahead(centre, turn, 1.3 * radius))
        for turn in (heading - 90, heading + 90)
    ]
    pen.segments(flanks, WARNING, 1.6)


@cached_pictures(megabytes=2)
def faded(picture: pygame.Surface, opacity: float) -> pygame.Surface:
    """A see-through copy of a shared picture."""
    copy = picture.copy()
    copy.set_alpha(round(255 * opacity))
    return copy
