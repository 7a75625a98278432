"""Keeps what a Decision is about in view."""

from game.ui.hud.table_view import Dock, TableView
from game.ui.kit import Touch, Ui
from game.ui.prompts.kinds import AnyInteraction

ZOOM_KEYS = ("+", "=", "-")
LEAST_MARGIN = 1.5


class Framing:
    """Closes in on each Decision, except for the rest of a round in which the player has zoomed."""

    def __init__(self, view: TableView) -> None:
        self._view = view
        self._shown: tuple[AnyInteraction, str, Dock | None] | None = None
        self._zoomed_in_round: int | None = None

    def listen(self, ui: Ui, table: Touch) -> None:
        """Notice the player's own zooming."""
        if table.wheel or ui.input.symbol in ZOOM_KEYS:
            self._zoomed_in_round = self._view.stage.state.round

    def show(self, interaction: AnyInteraction | None, dock: Dock | None) -> None:
        """Move the camera if the question or its dock has changed."""
        before = self._shown
        self._shown = None if interaction is None else (interaction, interaction.question, dock)
        if interaction is None or self._shown == before:
            return
        new = before is None or before[0] is not interaction
        if new and self._zoomed_in_round != self._view.stage.state.round:
            self._view.frame(interaction.about(), interaction.margin)
        else:
            self._view.reveal(interaction.about(), LEAST_MARGIN)
