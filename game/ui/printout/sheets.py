"""Cards nine to a page, with marks to cut by."""

from collections.abc import Iterator, Sequence
from itertools import product

from reportlab.lib.units import mm

from game.ui.kit.fonts import printable
from game.ui.printout.card import HEIGHT, WIDTH, PrintedCard
from game.ui.printout.lettering import ACCENT, BOLD, HAIRLINE, INK, MUTED, REGULAR, paragraph, run
from game.ui.printout.pages import Pages, frame, line

CUT_WIDTH, CUT_HEIGHT = 63 * mm, 88 * mm
"""The size of a playing card, so that they fit ordinary sleeves."""
ACROSS = DOWN = 3
_BORDER, _PADDING = 2 * mm, (CUT_WIDTH - WIDTH) / 2


def draw_cards(pages: Pages, warband_name: str, cards: Sequence[PrintedCard]) -> None:
    """Every card, and as many more after each as it needs."""
    places = _places(pages)
    for card in cards:
        story = card.story
        while story:
            x, y = next(places)
            _draw_blank(pages, x, y, warband_name)
            top = y + CUT_HEIGHT - _PADDING
            if story := pages.fill(frame(x + _PADDING, top - HEIGHT, WIDTH, HEIGHT), story):
                again = run(card.name, BOLD), run("continued", colour=MUTED, size=6.5)
                story = [paragraph(*again, size=8.5), line(ACCENT, 1), *story]
    pages.canvas.showPage()


def _places(pages: Pages) -> Iterator[tuple[float, float]]:
    """The bottom left corner of each next card. It turns the page when one is full."""
    left = (pages.width - ACROSS * CUT_WIDTH) / 2
    top = (pages.height + DOWN * CUT_HEIGHT) / 2
    while True:
        for row, column in product(range(DOWN), range(ACROSS)):
            yield left + column * CUT_WIDTH, top - (row + 1) * CUT_HEIGHT
        pages.canvas.showPage()


def _draw_blank(pages: Pages, x: float, y: float, warband_name: str) -> None:
    """A card's border, its warband's name, and a cross at each corner to cut by."""
    canvas = pages.canvas
    canvas.setStrokeColor(INK)
    canvas.setLineWidth(0.3)
    for across, up in product((x, x + CUT_WIDTH), (y, y + CUT_HEIGHT)):
        canvas.line(across - 3 * mm, up, across + 3 * mm, up)
        canvas.line(across, up - 3 * mm, across, up + 3 * mm)
    canvas.setStrokeColor(HAIRLINE)
    canvas.setLineWidth(0.6)
    size = CUT_WIDTH - 2 * _BORDER, CUT_HEIGHT - 2 * _BORDER
    canvas.roundRect(x + _BORDER, y + _BORDER, *size, 2 * mm)
    name = printable(warband_name)
    canvas.setFont(REGULAR, WIDTH / max(canvas.stringWidth(name, REGULAR, 1), WIDTH / 5.5))
    canvas.setFillColor(MUTED)
    canvas.drawCentredString(x + CUT_WIDTH / 2, y + _BORDER + 1.5 * mm, name)
