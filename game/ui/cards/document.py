"""The PDF as a whole: the roster, then the cards, then the rules summary."""

from typing import BinaryIO

from reportlab.lib.pagesizes import A4, LETTER

from game.content.warband import Warband
from game.ui.cards.card import card_of
from game.ui.cards.pages import Pages
from game.ui.cards.roster import draw_roster
from game.ui.cards.sheets import draw_cards
from game.ui.cards.summary import draw_summary
from game.ui.paper import Paper

_SIZES = {Paper.A4: A4, Paper.LETTER: LETTER}


def write_document(file: BinaryIO, warband: Warband, paper: Paper) -> None:
    """Write every page."""
    pages = Pages(file, _SIZES[paper], warband.name)
    draw_roster(pages, warband)
    draw_cards(pages, warband.name, [card_of(warband, key) for key in warband.profiles])
    draw_summary(pages)
    pages.canvas.save()
