"""The sidebar: one miniature's card over the battle log."""

from game.rules.state import Id
from game.ui import kit
from game.ui.board.stage import Stage
from game.ui.hud.card import draw_card
from game.ui.hud.log import Log
from game.ui.hud.still import Still
from game.ui.kit import Box, Ui, palette

WIDE, NARROW = 340, 304
LEAST_LOG = 170
"""The height that a long card leaves for what is under it."""


class Sidebar:
    """Draws the card and the log."""

    def __init__(self) -> None:
        self._log = Log()
        self._still = Still[Box]()

    def draw(self, ui: Ui, box: Box, stage: Stage, card: Id | None, *, log: bool) -> Box:
        """Returns the room that is left."""

        def paint() -> Box:
            kit.bar(ui, box)
            ui.fill(box.cut_left(1)[0], palette.fade(palette.GOLD, 0.55))
            room = _inside(box)
            if card is not None:
                used = draw_card(ui, card_room(box), stage.state, card, _status(stage, card))
                room = room.cut_top(used, 14)[1]
            if not log:
                return room
            self._log.draw(ui, room, stage.lines)
            return room.cut_bottom(0)[0]

        shows = stage.state, stage.action, stage.moment, card, log
        return self._still.draw(ui, box, shows, paint)


def card_room(box: Box) -> Box:
    """The most that a card takes of a sidebar."""
    return _inside(box).cut_bottom(LEAST_LOG)[1]


def _inside(box: Box) -> Box:
    return box.inset(17 if box.w == WIDE else 12, 16)


def _status(stage: Stage, id: Id) -> str:
    charge = stage.action.charge
    return "charged" if charge and charge.target == id and not stage.state[id].fleeing else ""
