"""Keeps what a Decision is about in view, and gives way to a player who moves the camera."""

from game.ui.hud.table_view import Dock, TableView
from game.ui.prompts.kinds import AnyPrompt

LEAST_MARGIN = 1.0


class Framing:
    """A player's zoom holds for the rest of the round, and a pan for the rest of the turn."""

    def __init__(self, view: TableView) -> None:
        self._view = view
        self._shown: tuple[AnyPrompt, str, Dock | None] | None = None
        self._zoomed_in_round: int | None = None
        self._panned_in_turn: object = None

    def show(self, prompt: AnyPrompt | None, dock: Dock | None) -> None:
        """Move the camera if the question or its dock has changed."""
        self._notice_steering()
        before = self._shown
        self._shown = None if prompt is None else (prompt, prompt.question, dock)
        if prompt is None or self._shown == before:
            return
        same_question = before is not None and before[:2] == (prompt, prompt.question)
        zoomed = self._zoomed_in_round == self._view.animator.state.round
        if prompt.new_scene and not zoomed and self._panned_in_turn != self._turn:
            needed, wanted = prompt.about(), prompt.around()
            self._view.camera.attend(needed, wanted, prompt.margin, wide=prompt.wide)
        elif not same_question:
            self._view.reveal(prompt.about(), LEAST_MARGIN)

    def _notice_steering(self) -> None:
        camera = self._view.camera
        if camera.steered == "zoom":
            self._zoomed_in_round = self._view.animator.state.round
        elif camera.steered == "pan":
            self._panned_in_turn = self._turn
        camera.steered = None

    @property
    def _turn(self) -> object:
        state = self._view.animator.state
        return state.round, state.phase, state.turn
