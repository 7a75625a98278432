"""`stand-or-flee replay`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.window import show_window
from game.ui.navigation import ToRecordings, ToReplay


def replay(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="By default, choose from a list.")
    ] = None,
) -> None:
    """Watch and study a recording."""
    from game.recording.reading import read_header

    if file is not None:
        read_header(file)  # A bad file is reported before the window opens.
    show_window(lambda app: app.go(ToRecordings() if file is None else ToReplay(file)))
