"""Draws the marks that are lines: arrows, range rings, tapes and outlines."""

from math import dist

from game.rules.game import heading
from game.rules.wording import inches
from game.ui import kit
from game.ui.board import paths
from game.ui.board.marks import Arrow, Circle, Label, Mark, Origin, PolygonOutline, Tape
from game.ui.board.pen import Pen


def draw_line(pen: Pen, mark: Mark) -> Label | None:
    """Draw a mark, if it is a line. Returns the label that goes with it."""
    match mark:
        case Arrow(path, colour, line, head, (first, last), width) if path:
            spots = pen.spots(paths.stretch(path, first, paths.length(path) - last))
            (pen.arrow if head else pen.stroke)(spots, colour, width * pen.weight, line)
        case Circle(centre, radius, colour, line, label, width):
            pen.ring(pen.spot(centre), radius * pen.zoom, colour, width, line)
            return Label(_on_show(pen, mark), label, colour) if label else None
        case PolygonOutline(polygon, colour) if polygon:
            pen.stroke(pen.spots([*polygon, polygon[0]]), colour, 2.5 * pen.weight)
        case Origin(at, radius, side):
            team = kit.palette.team(side)
            pen.ring(pen.spot(at), radius * pen.zoom, team.light, 1.6)
            pen.canvas.icon(team.emblem, pen.spot(at), 2 * round(radius * pen.zoom / 2), team.light)
        case Tape():
            return _tape(pen, mark)
    return None


def _on_show(pen: Pen, circle: Circle) -> tuple[float, float]:
    """A point of the circle that can be seen, if there is one."""
    points = [paths.ahead(circle.centre, turn, circle.radius) for turn in range(0, 360, 30)]
    room = pen.camera.box.inset(20)
    return next((point for point in points if room.holds(pen.spot(point))), points[0])


def _tape(pen: Pen, tape: Tape) -> Label:
    start, end, long = pen.spot(tape.start), pen.spot(tape.end), dist(tape.start, tape.end)
    bearing = heading(start, end)
    marks = [(paths.ahead(start, bearing, n * pen.zoom), 4) for n in range(1, int(long) + 1)]
    ticks = [
        (paths.ahead(spot, bearing + 90, size), paths.ahead(spot, bearing - 90, size))
        for spot, size in [(start, 9), *marks, (end, 9)]
    ]
    pen.segments([(start, end), *ticks], tape.colour, 2)
    middle = paths.along((tape.start, tape.end), long / 2)
    return Label(middle, tape.text or inches(long), tape.colour, "ruler")
