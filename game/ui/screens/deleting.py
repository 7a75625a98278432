"""Asks before one of the player's files is deleted."""

from collections.abc import Callable
from pathlib import Path

from game.play import library
from game.ui.app import App
from game.ui.screens.dialogs import confirm, tell


def ask_to_delete(app: App, path: Path, noun: str, words: str, then: Callable[[], object]) -> None:
    """Delete a file once that is confirmed, unless a window holds it. `then` follows either way."""

    def delete() -> None:
        try:
            library.delete(path)
        except OSError as error:
            tell(app, "It was not deleted", f"{path.name}: {error.strerror}.")
        then()

    confirm(app, f"Delete this {noun}?", words, "Delete", delete)
