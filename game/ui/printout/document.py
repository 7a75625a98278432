"""The PDF as a whole: the roster, then the cards, then the rules summary."""

from typing import BinaryIO

from reportlab.lib.pagesizes import A4, LETTER

from game.content.warband import Warband
from game.ui.paper import Paper
from game.ui.printout.card import card_of
from game.ui.printout.pages import Pages
from game.ui.printout.roster import draw_roster
from game.ui.printout.sheets import draw_cards
from game.ui.printout.summary import draw_summary

_SIZES = {Paper.A4: A4, Paper.LETTER: LETTER}


def write_document(file: BinaryIO, warband: Warband, paper: Paper) -> None:
    """Write every page."""
    pages = Pages(file, _SIZES[paper], warband.name)
    draw_roster(pages, warband)
    draw_cards(pages, warband.name, [card_of(warband, key) for key in warband.profiles])
    draw_summary(pages)
    pages.canvas.save()
