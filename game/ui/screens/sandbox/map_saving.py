"""Saving the sandbox's table as a map."""

from collections.abc import Callable
from pathlib import Path

import PIL.Image
import pygame

from game.content.maps import GameMap
from game.content.problems import BadFile
from game.play.sandbox.map_saving import is_own_path, own_path, saved_as_map, usual_map_path
from game.ui.art.maps.tiled import paint_map
from game.ui.screens.dialogs import tell
from game.ui.screens.file_dialog import FileDialog
from game.ui.screens.menus.problems import prose_of
from game.ui.screens.sandbox.editor_state import EditorState

MapSaved = Callable[[Path], object]


def ask_to_save_map(editor_state: EditorState, then: MapSaved = lambda _: None) -> None:
    """Ask where to save the table."""
    app, path = editor_state.app, usual_map_path(editor_state.sandbox.draft)

    def save(chosen: Path) -> None:
        _save(editor_state, chosen, then)

    app.push(FileDialog(app, "Save as a map", path.parent, [".tmx"], save, save_as=path.name))


def save_map(editor_state: EditorState, then: MapSaved = lambda _: None) -> None:
    """Save the table in the map that it was traced on, or else ask where."""
    if (path := own_path(editor_state.sandbox.draft)) is None:
        ask_to_save_map(editor_state, then)
    else:
        _save(editor_state, path, then)


def _save(editor_state: EditorState, path: Path, then: MapSaved) -> None:
    app, sandbox = editor_state.app, editor_state.sandbox
    try:
        art = None if is_own_path(sandbox.draft, path) else _flattened(sandbox.draft.map)
        sandbox.change(saved_as_map(sandbox.draft, path, art))
    except BadFile as bad:
        tell(app, "The map was not saved", prose_of(bad))
        return
    editor_state.selected = None
    if editor_state.tracing:  # The table was the work, and not the miniatures on it.
        sandbox.give_up()
    app.toast(f"Saved as {path.name}.")
    then(path)


def _flattened(game_map: GameMap | None) -> PIL.Image.Image | None:
    """All of a map's art as one picture."""
    if game_map is None or game_map.art is None:
        return None
    painted = paint_map(game_map.art)
    return PIL.Image.frombytes("RGB", painted.size, pygame.image.tobytes(painted, "RGB"))
