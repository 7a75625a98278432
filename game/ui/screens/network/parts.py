"""What these screens share."""

import pygame

from game.play.settings import LONGEST_PLAYER_NAME
from game.rules.sides import Side
from game.ui import kit
from game.ui.app import App
from game.ui.kit import Box, Ui, palette
from game.ui.screens.menus.sides import SidePanels, draw_switch

WORDS = kit.BODY.sized(17)


class TwoComputerSides(SidePanels):
    """The side at this computer has a name and no bot. The other is the friend's."""

    own = Side.RED

    def draw_seat(self, ui: Ui, box: Box, side: Side, bot: str | None) -> None:
        top, rest = box.cut_top(20, 8)
        kit.heading(ui, "Played by you" if side is self.own else "Played by your friend", top)
        if side is not self.own:
            words = "They choose their own warband when they join. It takes this one’s places."
            kit.paragraph(ui, words, rest, kit.SMALL.sized(15))
            return
        self.names[side] = kit.text_entry(
            ui,
            rest.cut_top(40)[0],
            "Your name",
            self.names[side],
            id="name",
            placeholder="Your name, if you like",
            limit=LONGEST_PLAYER_NAME,
        )


def draw_hints_switch(ui: Ui, box: Box, on: bool) -> bool:
    """Whether this player allows hints."""
    about = "The bot gives advice only if you both allow it."
    return draw_switch(ui, box, "Allow hints", about, on, id="hints")


def draw_trouble(ui: Ui, box: Box, words: str) -> None:
    """What has gone wrong, if anything has."""
    if words:
        mark, room = box.cut_left(24, 8)
        ui.icon("warning", (mark.cx, mark.y + 12), 20, palette.WARNING)
        lines = int(box.h // WORDS.line_height)
        kit.paragraph(ui, words, room, WORDS.tinted(palette.WARNING), max_lines=lines)


def copy_invitation(app: App, invitation: object) -> None:
    """Put it on the clipboard, and say so."""
    try:
        pygame.scrap.put_text(str(invitation))
    except pygame.error:
        app.toast(f"There is no clipboard here. The invitation is {invitation}", warning=True)
    else:
        app.toast("The invitation is copied. Send it to your friend alone.")
