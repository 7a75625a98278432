"""The sidebar: one miniature's card over the battle log."""

from game.rules.state import Id
from game.ui import kit
from game.ui.board.animator import Animator
from game.ui.hud.cached_panel import CachedPanel
from game.ui.hud.card import draw_card
from game.ui.hud.log import Log
from game.ui.kit import Box, Ui, palette

WIDE, NARROW = 340, 304
LEAST_LOG = 170
"""The height that a long card leaves for what is under it."""


class Sidebar:
    """Draws the card and the log."""

    def __init__(self) -> None:
        self._log = Log()
        self._cached_panel = CachedPanel[Box]()

    def draw(self, ui: Ui, box: Box, animator: Animator, card: Id | None, *, log: bool) -> Box:
        """Returns the room that is left."""

        def paint() -> Box:
            kit.bar(ui, box)
            ui.fill(box.cut_left(1)[0], palette.fade(palette.GOLD, 0.55))
            room = _inside(box)
            if card is not None:
                used = draw_card(ui, card_room(box), animator.state, card, _status(animator, card))
                room = room.cut_top(used, 14)[1]
            if not log:
                return room
            self._log.draw(ui, room, animator.lines)
            return room.cut_bottom(0)[0]

        shows = animator.state, animator.action, animator.moment, card, log
        return self._cached_panel.draw(ui, box, shows, paint)


def card_room(box: Box) -> Box:
    """The most that a card takes of a sidebar."""
    return _inside(box).cut_bottom(LEAST_LOG)[1]


def _inside(box: Box) -> Box:
    return box.inset(17 if box.w == WIDE else 12, 16)


def _status(animator: Animator, id: Id) -> str:
    charge = animator.action.charge
    return "charged" if charge and charge.target == id and not animator.state[id].fleeing else ""
