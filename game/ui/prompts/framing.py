"""Keeps what a Decision is about in view, and gives way to a player who moves the camera."""

from game.ui.hud.table_view import Dock, TableView
from game.ui.prompts.kinds import AnyInteraction

LEAST_MARGIN = 1.0


class Framing:
    """A player's zoom holds for the rest of the round, and a pan for the rest of the turn."""

    def __init__(self, view: TableView) -> None:
        self._view = view
        self._shown: tuple[AnyInteraction, str, Dock | None] | None = None
        self._zoomed_in_round: int | None = None
        self._panned_in_turn: object = None

    def show(self, interaction: AnyInteraction | None, dock: Dock | None) -> None:
        """Move the camera if the question or its dock has changed."""
        self._notice_steering()
        before = self._shown
        self._shown = None if interaction is None else (interaction, interaction.question, dock)
        if interaction is None or self._shown == before:
            return
        same_question = before is not None and before[:2] == (interaction, interaction.question)
        zoomed = self._zoomed_in_round == self._view.stage.state.round
        if interaction.new_scene and not zoomed and self._panned_in_turn != self._turn:
            needed, wanted = interaction.about(), interaction.around()
            self._view.camera.attend(needed, wanted, interaction.margin, wide=interaction.wide)
        elif not same_question:
            self._view.reveal(interaction.about(), LEAST_MARGIN)

    def _notice_steering(self) -> None:
        camera = self._view.camera
        if camera.steered == "zoom":
            self._zoomed_in_round = self._view.stage.state.round
        elif camera.steered == "pan":
            self._panned_in_turn = self._turn
        camera.steered = None

    @property
    def _turn(self) -> object:
        state = self._view.stage.state
        return state.round, state.phase, state.turn
