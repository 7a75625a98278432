"""The screens of the game. Each is imported when it is first opened, to keep launching quick."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.ui.kit import Spot, Ui

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.screens.leaving import SaveGuard


class Screen:
    """One page of the game. Only the top screen is updated and hears the player."""

    overlay = False
    """Whether the screen below shows through."""
    dim = 0.65
    """How much an overlay darkens the screen below."""
    smallest: Spot = (1280, 720)
    """The least room, in points, that the layout needs. It limits the interface scale."""
    guard: "SaveGuard | None" = None
    """Of the game or campaign that would be lost with this screen, were it unsaved."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.ui = Ui()

    @property
    def animating(self) -> bool:
        """Whether to keep drawing while the player does nothing."""
        return False

    @property
    def holds_unsaved_game(self) -> bool:
        """Whether closing the screen would lose a game or campaign."""
        return self.guard is not None and self.guard.work.unsaved

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass."""

    def draw(self, ui: Ui) -> None:
        """Draw everything, and act on what the widgets report."""
        raise NotImplementedError

    def shown(self) -> None:
        """The screen has come to the top, for the first time or again."""

    def objects_to_quitting(self) -> bool:
        """The window is being closed. True keeps it open, for the screen to ask a question."""
        if self.guard is None or not self.holds_unsaved_game:
            return False
        self.guard.before_quitting(self)
        return True

    def rescue(self) -> str:
        """A fault is about to close the screen. Save its work, and say where that is."""
        return ""

    def closed(self) -> None:
        """The screen has left the stack, or the game is quitting."""

    def back(self) -> None:
        """Escape was pressed, and nothing on the screen took it."""
        self.app.pop()

    def dropped(self, path: Path) -> None:
        """A file was dropped on the window."""
        self.app.on_drop(path)

    def followed(self, link: str) -> None:
        """A link was clicked."""
        self.app.on_link(link)
