"""Keeps a click or a key that was meant to skip an animation from answering what follows."""

from game.ui.kit import Ui, WidgetState

GRACE = 0.25
"""Seconds after an animation in which nothing is answered."""


class InputGuard:
    """Says, for each drawing, whether the player's input may count as an answer."""

    def __init__(self) -> None:
        self.deaf = False
        self._left = 0.0
        self._heard_press = False
        self._moved_on = False
        """Whether the game has moved on since the last press."""

    @property
    def waiting(self) -> bool:
        """Whether an animation runs, or has only just ended."""
        return self._left > 0

    def update(self, dt: float, busy: bool) -> None:
        """Let `dt` seconds pass."""
        self._left = GRACE if busy else max(0.0, self._left - dt)

    def reset(self, busy: bool) -> None:
        """The game has moved on, with or without an animation."""
        self._left, self._moved_on = GRACE * busy, True

    def listen(self, ui: Ui, table: WidgetState) -> None:
        """A click counts only if it began in time."""
        if ui.input.pressed:
            # The first half of a double click has had its effect, so the second means nothing.
            spare = table.double_clicked or (ui.input.double and self._moved_on)
            self._heard_press, self._moved_on = not self.waiting and not spare, False
        self.deaf = self.waiting or (ui.input.released is not None and not self._heard_press)
