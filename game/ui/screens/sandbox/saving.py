"""Saving the sandbox, and asking before anything is lost."""

from collections.abc import Callable
from pathlib import Path

from game.play.sandbox import Sandbox
from game.play.sandbox.files import SUFFIX
from game.ui.app import App
from game.ui.screens.dialogs import Dialog, DialogButton, tell
from game.ui.screens.file_dialog import FileDialog

SavedCallback = Callable[[], object]


def ask_to_save(app: App, sandbox: Sandbox, then: SavedCallback = lambda: None) -> None:
    """Ask where to save, and go on once that has worked. The dialog asks before it replaces."""

    def save(path: Path) -> None:
        try:
            sandbox.save(path)
        except OSError as error:
            tell(app, "The situation was not saved", f"{path} cannot be written: {error.strerror}.")
        else:
            app.toast(f"Saved as {path.name}.")
            then()

    if not sandbox.state.miniatures:
        tell(app, "There is nothing to save yet", "A situation needs at least one miniature.")
        return
    path = sandbox.usual_path
    app.push(FileDialog(app, "Save the situation", path.parent, [SUFFIX], save, save_as=path.name))


class UnsavedDialog(Dialog):
    """Cancel has the focus, so a stray Enter loses nothing."""

    def __init__(self, app: App, sandbox: Sandbox, then: SavedCallback) -> None:
        def discard() -> None:
            sandbox.give_up()
            then()

        choices = [
            DialogButton("Cancel"),
            DialogButton("Discard", discard),
            DialogButton("Save", lambda: ask_to_save(app, sandbox, then), primary=True),
        ]
        super().__init__(app, "Save this situation?", "The sandbox has unsaved changes.", choices)


def once_safe(app: App, sandbox: Sandbox, then: SavedCallback) -> None:
    """Do something that would lose the sandbox, once it is saved or given up."""
    if not sandbox.unsaved:
        then()
    elif not isinstance(app.top, UnsavedDialog):
        app.push(UnsavedDialog(app, sandbox, then))
