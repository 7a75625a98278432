"""Each miniature's nameplate, with its emblem and wound pips, and the badges of its condition."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import ceil

from game.rules.modules import hooks_of
from game.rules.state import Id, Miniature, State, Status
from game.ui.board import paths
from game.ui.board.miniatures import RIM, Pose
from game.ui.board.pen import Pen
from game.ui.kit import Box, Canvas, Style, palette, vector
from game.ui.kit.palette import BAD, INK, MUTED, TEXT, WARNING, Colour

LONGEST_ROW = 7
MOST_PIPS = 14
"""More Wounds than this are written as a number."""
SKILL_COLOUR = "#CDB2FF"
PLATE = "#0E1218E6"


def draw_nameplates(pen: Pen, state: State, poses: Mapping[Id, Pose]) -> list[Box]:
    """Draw every nameplate and badge. Returns the boxes that miniatures and nameplates take up."""
    hooks = hooks_of(state.modules)
    pip = max(4, min(9, round(pen.zoom / 6.2)))
    bases = {
        id: Box.around(pen.spot(pose.at), across, across)
        for id, pose in poses.items()
        if (across := state[id].profile.base * pen.zoom)
    }
    taken = [box for id, box in bases.items() if state[id].standing]
    for id, box in bases.items():
        miniature = state[id]
        if not pen.canvas.shows(box.inset(-40)) or poses[id].opacity < 0.5:
            continue
        if miniature.standing:
            health = hooks.health(miniature)
            left, total = health.left, health.full
            front = Box.around(
                paths.ahead(box.centre, poses[id].heading, 0.8 * box.w), 5 * pip, 3 * pip
            )
            facing = [front] if hooks.facing_matters else []
            plate = _place(box, *_size(total, pip), taken + facing)
            _nameplate(pen.canvas, plate, miniature, left, total, pip)
            taken.append(plate)
        for index, (icon, colour) in enumerate(_badges(miniature)):
            spot = paths.ahead(box.centre, 45 - 42 * index, box.w / 2 * RIM)
            pen.canvas.circle(spot, pip + 3, INK, colour, 1.3)
            pen.canvas.icon(icon, spot, 1.4 * pip + 4, colour)
    return taken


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


def _grid(total: int) -> tuple[int, int]:
    rows = 2 if LONGEST_ROW < total <= MOST_PIPS else 1
    return 5 if total > MOST_PIPS else ceil(total / rows), rows


def _size(total: int, pip: int) -> tuple[float, float]:
    columns, rows = _grid(total)
    return pip * (3 + 1.3 * columns), pip * (0.9 + 1.25 * rows)


def _place(base: Box, width: float, height: float, taken: list[Box]) -> Box:
    """Under the base, or wherever else it hides least."""
    down, across = 0.6 * base.h + height / 2, 0.62 * base.w + width / 2
    offsets = ((0, down), (0, -down), (across, 0), (-across, 0))
    near = [box for box in taken if abs(box.y - base.y) < 4 * down]
    hidden = {}
    for dx, dy in offsets:
        place = base.moved(dx, dy).centred(width, height)
        hidden[place] = round(covered(place, near) / (width * height) * 4)
        if not hidden[place]:
            break
    return min(hidden, key=hidden.__getitem__)


def covered(box: Box, others: list[Box]) -> float:
    """How much of the other boxes a box hides."""
    x, y, w, h = box
    return sum(
        (min(x + w, left + width) - max(x, left)) * (min(y + h, top + height) - max(y, top))
        for left, top, width, height in others
        if left < x + w and x < left + width and top < y + h and y < top + height
    )


def _nameplate(
    canvas: Canvas, box: Box, miniature: Miniature, left: int, total: int, pip: int
) -> None:
    canvas.svg(box, _shapes(left, total, pip))
    team = palette.team(miniature.side)
    canvas.icon(team.emblem, (box.x + 1.35 * pip, box.cy), 1.7 * pip, team.main)
    if total > MOST_PIPS:
        style = Style(1.7 * pip, bold=True)
        canvas.text(f"{left}/{total}", (box.cx + pip, box.cy), style, "centre")


@lru_cache(maxsize=256)
def _shapes(left: int, total: int, pip: int) -> str:
    (width, height), (columns, _) = _size(total, pip), _grid(total)
    shapes = vector.shape(vector.rounded(0, 0, width, height, 1.1 * pip), PLATE)
    for index in range(total if total <= MOST_PIPS else 0):
        row, column = divmod(index, columns)
        x, y = pip * (3.05 + 1.3 * column), pip * (1.075 + 1.25 * row)
        if index < left:
            shapes += vector.shape(vector.circle(x, y, 0.5 * pip), TEXT)
        else:
            shapes += vector.shape(vector.circle(x, y, 0.41 * pip), None, palette.FAINT, pip / 6)
    return shapes
