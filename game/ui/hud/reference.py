"""What a player looks things up in: one miniature's card, over the battle log."""

from game.rules.state import Id
from game.ui import kit
from game.ui.board.animator import Animator
from game.ui.hud.cached_panel import CachedPanel
from game.ui.hud.card import FIXED, SMALL_PICTURE, draw_card
from game.ui.hud.frame import GAP
from game.ui.hud.log import Log
from game.ui.kit import Box, Ui, palette

LEAST_CARD = FIXED + SMALL_PICTURE + 70
"""The height at which a card still shows a skill."""
WHOLE_CARD = LEAST_CARD + 130
"""The height at which a card seldom scrolls. One that is only pointed at cannot be scrolled."""
LEAST_LOG, LOG_UNDER_CARD = 52, 110


class Reference:
    """Draws the card and the log, in whatever room the open choice has left."""

    def __init__(self) -> None:
        self._log = Log()
        self._cached_panel, self._cached_card = CachedPanel[None](), CachedPanel[float]()

    def draw_card(self, ui: Ui, box: Box, animator: Animator, card: Id) -> None:
        """A card in a place of its own."""
        shows = animator.state, animator.action.charge, card
        self._cached_card.draw(ui, box, shows, lambda: draw_card_now(ui, box, animator, card))

    def draw(self, ui: Ui, box: Box, animator: Animator, card: Id | None, *, whole: bool) -> None:
        """A card leaves a few lines of the log, unless it is to be seen `whole`."""
        story = animator.story

        def paint() -> None:
            room = box
            if card is not None:
                least = min(box.h, WHOLE_CARD) if whole else LEAST_CARD
                most = max(least, box.h - max(LOG_UNDER_CARD, box.h / 3) - GAP)
                # Room that is too little for a line of the log goes to the card.
                if box.h - most < LEAST_LOG + GAP:
                    used = draw_card_now(ui, box, animator, card, stretch=LEAST_LOG + GAP)
                else:
                    used = draw_card_now(ui, box._replace(h=most), animator, card)
                room = box.cut_top(used, GAP)[1]
            if room.h >= LEAST_LOG:
                kit.panel(ui, room, palette.EDGE, width=1.5, cut=10)
                last_move = story.last_move(animator.state)
                self._log.draw(ui, room.inset(16, 11), story.exchanges, last_move)

        if box.h >= LEAST_LOG:
            self._log.listen(ui, story.exchanges)
            shows = animator.state, animator.action, animator.moment, card, whole, self._log.opened
            self._cached_panel.draw(ui, box, shows, paint)


def draw_card_now(ui: Ui, box: Box, animator: Animator, id: Id, *, stretch: float = 0) -> float:
    """A miniature's card as the table now shows it. Returns the height used."""
    charge, state = animator.action.charge, animator.state
    charged = charge is not None and charge.target == id and not state[id].fleeing
    return draw_card(ui, box, state, id, "charged" if charged else "", stretch=stretch)
