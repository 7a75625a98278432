"""Pages, and how a story of paragraphs and tables flows through the frames on them."""

from collections.abc import Sequence
from typing import Any, BinaryIO

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame, HRFlowable, Table

from game.ui.kit.fonts import printable
from game.ui.printout.lettering import HAIRLINE, MUTED, REGULAR, register_fonts

MARGIN = 15 * mm
Flowables = list[Flowable]


class Pages:
    """A PDF that is being drawn. Its origin is a page's bottom left corner."""

    def __init__(self, file: BinaryIO, size: tuple[float, float], title: str) -> None:
        register_fonts()
        self.width, self.height = size
        # The stubs mistake the font's name for a number.
        self.canvas = Canvas(file, size, initialFontName=REGULAR)  # type: ignore[arg-type]
        self.canvas.setTitle(printable(title))
        self.canvas.setAuthor("")
        self.canvas.setSubject("A warband for Stand or Flee")
        self.canvas.setCreator("Stand or Flee")
        self.canvas.setViewerPreference("PrintScaling", "None")  # The cards must fit sleeves.

    @property
    def text_width(self) -> float:
        """Between the margins."""
        return self.width - 2 * MARGIN

    def body(self) -> Frame:
        """All of a page within its margins."""
        return frame(MARGIN, MARGIN, self.text_width, self.height - 2 * MARGIN)

    def turn(self, footer: str) -> None:
        """Finish a page of text."""
        canvas = self.canvas
        canvas.setFont(REGULAR, 7)
        canvas.setFillColor(MUTED)
        canvas.drawString(MARGIN, 10 * mm, f"Stand or Flee · {footer}")
        canvas.drawRightString(self.width - MARGIN, 10 * mm, str(canvas.getPageNumber()))
        canvas.showPage()

    def fill(self, into: Frame, story: Flowables) -> Flowables:
        """Draw as much of a story as fits, and give the rest.

        A part is cut in two only if it is too tall to be worth moving whole to the next frame.
        """
        for index, part in enumerate(story):
            if into.add(part, self.canvas):
                continue
            tall = height_of([part], into.width) > into.height / 2
            if tall and (pieces := into.split(part, self.canvas)):
                into.add(pieces[0], self.canvas)
                return [*pieces[1:], *story[index + 1 :]]
            return story[index:]
        return []


def frame(x: float, y: float, width: float, height: float) -> Frame:
    """A frame with no padding."""
    return Frame(x, y, width, height, 0, 0, 0, 0)


def height_of(story: Flowables, width: float) -> float:
    """How tall a story is, in one frame."""
    return sum(part.getSpaceBefore() + part.wrap(width, float("inf"))[1] for part in story)


def line(colour: str = HAIRLINE, thickness: float = 0.4, before: float = 2) -> Flowable:
    """A rule across the frame."""
    return HRFlowable("100%", thickness, "butt", colour, spaceBefore=before, spaceAfter=0)


def table(rows: Sequence[Sequence[object]], widths: Sequence[float], *style: Any) -> Table:
    """Cells with no padding, centred from top to bottom. `style` is ReportLab's commands."""
    every = (0, 0), (-1, -1)
    bare = [(f"{side}PADDING", *every, 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")]
    usual = [*bare, ("VALIGN", *every, "MIDDLE"), ("FONTNAME", *every, REGULAR)]
    return Table([list(row) for row in rows], widths, style=[*usual, *style])
