"""The replay viewer, and the ways into it."""

from pathlib import Path

from game.recording.reading import ReadResult, read_recording
from game.ui.app import App
from game.ui.screens.dialogs import tell
from game.ui.screens.replay.screen import ReplayScreen


def open_replay(app: App, path: Path) -> None:
    """Watch the recording in a file. Raises BadFile."""
    watch(app, read_recording(path))


def watch(app: App, read: ReadResult) -> None:
    """Watch a recording as far as it is sound. It takes the place of one that is being watched."""
    screen = ReplayScreen(app, read.recording, read.path)
    if app.screens and isinstance(app.top, ReplayScreen):
        app.pop()
    app.push(screen)
    if (damage := read.damage) is not None:
        words = f"In {read.path.name}, {damage.place} {damage.message}"
        tell(app, "Part of this recording is damaged", words)
