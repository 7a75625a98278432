"""The sandbox's screens, and the ways into them."""

from pathlib import Path

from game.play.headers import content_finder
from game.play.sandbox import Sandbox, opening_draft, read_draft
from game.play.sandbox.draft import USUAL_DICE, draft_from_game
from game.recording.lines import Header
from game.rules.state import State
from game.ui.app import App
from game.ui.screens.sandbox.editor import EditorScreen, show_draft
from game.ui.screens.sandbox.selectables import selectables_in

__all__ = ["open_sandbox", "open_situation", "send_to_sandbox", "show_draft"]


def open_sandbox(app: App) -> None:
    """Open the sandbox on a charger and its target."""
    editor = EditorScreen(app, Sandbox(opening_draft(), content_finder()))
    editor.editor_state.selected = selectables_in(editor.sandbox.draft)[0]
    app.push(editor)


def open_situation(app: App, path: Path) -> None:
    """Open a situation file in the sandbox. Raises BadFile."""
    show_draft(app, path, *read_draft(path, content_finder()))


def send_to_sandbox(app: App, header: Header, state: State) -> None:
    """Open the sandbox on a moment of a game. Its dice tell nothing of the game's."""
    finder = content_finder()
    app.push(EditorScreen(app, Sandbox(draft_from_game(header, state, USUAL_DICE, finder), finder)))
