"""`stand-or-flee replay`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.window import show_window


def replay(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="By default, choose from a list.")
    ] = None,
) -> None:
    """Watch and study a recording."""
    from game.recording.reading import read_recording

    read = None if file is None else read_recording(file)

    from game.ui.screens.replay import watch
    from game.ui.screens.title import open_recordings

    show_window(open_recordings if read is None else lambda app: watch(app, read))
