"""One option of a Decision, as a card that gives its result first."""

from dataclasses import dataclass

from game.ui import kit
from game.ui.kit import Box, Ui, WidgetState, palette
from game.ui.prompts.results import Result
from game.ui.prompts.wording import CardText

MARGIN = 14, 9
HEAD, UNDER_HEAD = 28, 5


@dataclass(frozen=True)
class Card:
    """What is shown of an option."""

    words: CardText
    heading: str
    """Its title, with whatever tells it from the other cards."""
    result: Result
    refused: bool = False

    def height(self, ui: Ui, width: float) -> float:
        """How tall it must be."""
        return 2 * MARGIN[1] + HEAD + UNDER_HEAD + self.result.height(ui, width - 2 * MARGIN[0])

    def draw(self, ui: Ui, box: Box, label: str, side: str) -> WidgetState:
        """Draw it as a button."""
        words, accent = self.words, palette.FAINT if self.refused else palette.team(side).main
        touch = kit.card(ui, box, label, id=f"card/{words.key}", key=words.key, accent=accent)
        head, body = box.inset(*MARGIN).cut_top(HEAD, UNDER_HEAD)
        self._draw_head(ui, head, accent)
        self.result.draw(ui, body)
        return touch

    def _draw_head(self, ui: Ui, box: Box, accent: str) -> None:
        badge, room = box.cut_left(box.h, 9)
        kit.badge(ui, self.words.icon, badge.centre, badge.w / 2, accent)
        if self.words.key:
            cap = kit.key_cap(ui, self.words.key, (room.right, room.cy), 24, "right")
            room = room.cut_right(cap.w, 6)[1]
        style = kit.NAME.tinted(palette.MUTED if self.refused else palette.TEXT)
        fitting = ui.largest(self.heading, style, range(20, 13, -1), room.w)
        ui.text(self.heading, room, fitting or style.sized(13))
