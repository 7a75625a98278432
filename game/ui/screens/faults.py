"""What happens when the game itself goes wrong: the work is kept, and the player is told where."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from game.content.whole_files import write_atomically
from game.play.folders import Folder, unused_path
from game.ui.app import App
from game.ui.screens.dialogs import Dialog, DialogButton

TITLE = "Something went wrong"


class FaultDialog(Dialog):
    """Says what was kept, above the screen that the game began with."""

    def __init__(self, app: App, words: str) -> None:
        super().__init__(app, TITLE, words, [DialogButton("OK", primary=True)])


def recover(app: App, error: Exception, say: Callable[[str], object]) -> None:
    """Go back to the first screen with nothing lost, or quit if even that cannot be shown."""
    hopeless = not app.screens or isinstance(app.top, FaultDialog)
    errors = [error]
    guards = [screen.guard for screen in app.screens if screen.guard is not None]
    kept = _close_down(app, 0 if hopeless else 1, errors)
    words = ["This is a fault in the game, and nothing that you did.", *kept, _report(errors)]
    say("\n".join([f"{TITLE}.", *words]))
    if hopeless:
        raise SystemExit(1)
    for guard in guards:
        if guard.unsaved:
            guard.offer_to_save()
    app.push(FaultDialog(app, "\n\n".join(words)))


def _close_down(app: App, spared: int, errors: list[Exception]) -> list[str]:
    """Close screens from the top, as each may hand its work to the one below."""
    kept = []
    while len(app.screens) > spared:
        screen = app.screens.pop()
        try:
            kept.append(screen.rescue())
        except Exception as error:
            errors.append(error)
        try:
            screen.closed()
        except Exception as error:
            errors.append(error)
    for screen in app.screens:
        with suppress(Exception):  # The dialog matters more.
            screen.shown()
    return list(filter(None, kept))


def _report(errors: list[Exception]) -> str:
    text = "\n".join("".join(traceback.format_exception(error)) for error in errors)
    try:
        path = unused_path(Folder.FAULTS.path / f"{datetime.now():%Y-%m-%d-%H%M%S}.txt")
        write_atomically(path, text.encode(errors="backslashreplace"))
    except OSError:
        return f"The details, for a bug report:\n{text}"
    return f"The details, for a bug report, are in {path}"
