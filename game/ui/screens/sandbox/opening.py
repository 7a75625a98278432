"""The ways into the sandbox."""

from pathlib import Path

from game.content.map_files import MapFile, map_file
from game.play.headers import content_finder
from game.play.sandbox import Sandbox, draft_on_map, opening_draft, read_draft
from game.play.sandbox.draft import USUAL_DICE, draft_from_game
from game.recording.lines import Header
from game.rules.state import State
from game.ui.app import App
from game.ui.screens.sandbox.editor import EditorScreen, show_draft
from game.ui.screens.sandbox.selectables import selectables_in


def open_sandbox(app: App, path: Path | None) -> None:
    """Open the sandbox on a file, or else on a charger and its target. Raises BadFile."""
    if path is not None and map_file(path) is MapFile.MAP:
        editor = EditorScreen(app, Sandbox(draft_on_map(path), content_finder()))
        app.push(editor)
        editor.begin_tracing()
        return
    if path is not None:
        show_draft(app, path, *read_draft(path, content_finder()))
        return
    editor = EditorScreen(app, Sandbox(opening_draft(), content_finder()))
    editor.editor_state.selected = selectables_in(editor.sandbox.draft)[0]
    app.push(editor)


def open_sandbox_from_game(app: App, header: Header, state: State) -> None:
    """Open the sandbox on a moment of a game. Its dice tell nothing of the game's."""
    finder = content_finder()
    app.push(EditorScreen(app, Sandbox(draft_from_game(header, state, USUAL_DICE, finder), finder)))
