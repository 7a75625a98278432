"""Each miniature's nameplate, which gives its health as a number, and the badges of its condition.

A plate is bright while its miniature is ready and dark once it is spent. Red's are square and
Blue's are round, so nothing depends on telling colours apart.
"""

from collections.abc import Iterator, Mapping

from game.rules.modules import hooks_of
from game.rules.sides import Side
from game.rules.state import Id, Miniature, State, Status
from game.ui.board import paths
from game.ui.board.miniatures import RIM, Pose
from game.ui.board.pen import Pen
from game.ui.board.placing import Disc, beside_each
from game.ui.kit import Box, Canvas, Style, palette
from game.ui.kit.palette import BAD, INK, MUTED, TEXT, WARNING, WHITE, Colour

SKILL_COLOUR = "#CDB2FF"
PLATE = "#0E1218"
LEAST, MOST = 18, 28
"""A plate's height in points."""
CLOSE = 48
"""The zoom from which a plate has room for full health too."""
THUMBNAIL = 10
"""The zoom under which the table is only a picture of itself, and has no numbers."""


def draw_nameplates(pen: Pen, state: State, poses: Mapping[Id, Pose]) -> list[Box]:
    """Draw every nameplate and badge. Returns the boxes that they and the miniatures take up."""
    hooks, canvas = hooks_of(state.modules), pen.canvas
    height = max(LEAST, min(MOST, round(0.45 * pen.zoom)))
    style = Style(round(0.8 * height), bold=True)
    bases = {
        id: base
        for id, pose in poses.items()
        if canvas.shows((base := Disc(pen.spot(pose.at), state[id].radius * pen.zoom)).box)
        and pose.opacity >= 0.5
    }
    standing = {id: base for id, base in bases.items() if state[id].standing}
    taken = [box for id, base in bases.items() for box in _draw_badges(pen, state[id], base)]
    fronts = [
        Disc(paths.ahead(base.centre, poses[id].heading, 1.5 * base.radius), 5)
        for id, base in standing.items()
        if hooks.facing_matters
    ]
    texts = {id: _health_text(state, id, pen.zoom) for id in standing if pen.zoom >= THUMBNAIL}
    sizes = tuple(
        (standing[id], (max(height, round(canvas.measure(text, style)) + 8), height))
        for id, text in texts.items()
    )
    plates = beside_each(sizes, (*standing.values(), *fronts), tuple(taken), canvas.clip)
    for id, plate in zip(texts, plates, strict=True):
        if (base := standing[id]).gap_to(plate) > 3:
            edge = paths.along((base.centre, plate.centre), base.radius)
            pen.segments([(edge, plate.centre)], palette.team(state[id].side).light, 1.5)
    for (id, text), plate in zip(texts.items(), plates, strict=True):
        _draw_plate(canvas, plate, state[id], text, style)
    return [*taken, *plates, *(base.box for base in standing.values())]


def _health_text(state: State, id: Id, zoom: float) -> str:
    health = hooks_of(state.modules).health(state[id])
    return f"{health.left}/{health.full}" if zoom >= CLOSE else str(health.left)


def _draw_plate(canvas: Canvas, box: Box, miniature: Miniature, text: str, style: Style) -> None:
    team = palette.team(miniature.side)
    radius = 2 if miniature.side is Side.RED else box.h / 2
    if miniature.aggressive:
        canvas.rect(box, palette.mix(team.light, WHITE, 0.55), INK, 1.3, radius)
    else:
        canvas.rect(box, PLATE, team.main, 1.3, radius)
    canvas.text(text, box.centre, style.tinted(INK if miniature.aggressive else TEXT), "centre")


def _draw_badges(pen: Pen, miniature: Miniature, base: Disc) -> list[Box]:
    radius, boxes = max(7, min(12, round(pen.zoom / 6.2) + 3)), []
    for index, (icon, colour) in enumerate(_badges(miniature)):
        spot = paths.ahead(base.centre, 45 - 52 * index, base.radius * RIM)
        pen.canvas.circle(spot, radius, INK, colour, 1.3)
        pen.canvas.icon(icon, spot, 1.4 * radius, colour)
        boxes.append(Disc(spot, radius).box)
    return boxes


def _badges(miniature: Miniature) -> Iterator[tuple[str, Colour]]:
    if miniature.status is Status.DEAD:
        yield "skull", MUTED
    elif miniature.status is Status.INCAPACITATED:
        yield "heart", WARNING
    if not miniature.standing:
        return
    if miniature.fleeing:
        yield "flee", WARNING
    if miniature.withdrew:
        yield ("withdraw" if miniature.guard is None else "hold"), TEXT
    if miniature.active_skills:
        yield "skill", SKILL_COLOUR
    if any(point.controller for point in miniature.ff):
        yield "eye", BAD
