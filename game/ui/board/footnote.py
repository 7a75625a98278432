"""A small titled plate on the table, such as the one that names the last move."""

from dataclasses import dataclass

from game.table import Point
from game.ui.board import paths
from game.ui.board.labels import STAMP, WIDEST
from game.ui.board.marks import Mark
from game.ui.board.pen import Pen
from game.ui.board.placing import Disc, beside_disc
from game.ui.kit import Box, Style, palette
from game.ui.kit.palette import INK, TEXT, Colour

FOOTNOTE = Style(14, TEXT)


@dataclass(frozen=True)
class Footnote(Mark):
    """It stands at least `clear` inches off its point."""

    at: Point
    title: str
    text: str
    colour: Colour
    clear: float


def draw_footnote(pen: Pen, note: Footnote, taken: list[Box], paths_drawn: list[Disc]) -> list[Box]:
    """Draw it clear of the paths and of all that is taken. Returns the room that it took."""
    canvas, title = pen.canvas, note.title.upper()
    disc = Disc(pen.spot(note.at), note.clear * pen.zoom)
    if not canvas.shows(disc.box):
        return []
    width = min(
        2 * WIDEST, max(canvas.measure(title, STAMP), canvas.measure(note.text, FOOTNOTE)) + 1
    )
    size, room = (round(width) + 16, 40), canvas.clip.inset(4)
    box = beside_disc(disc, size, tuple(paths_drawn), tuple(taken), room)
    if disc.gap_to(box) > 3:
        near = Box.around(disc.centre, 0, 0).kept_in(box).centre
        pen.segments([(paths.along((disc.centre, near), disc.radius), near)], note.colour, 1)
    canvas.rect(box, palette.fade(INK, 0.8), note.colour, 1)
    top, bottom = box.inset(7, 3).rows(2)
    canvas.text(title, top, STAMP.tinted(note.colour))
    canvas.text(note.text, bottom, FOOTNOTE)
    return [box]
