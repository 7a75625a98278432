"""`stand-or-flee sandbox`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.window import show_window
from game.ui.navigation import ToSandbox


def sandbox(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A situation, lesson or map to start from."),
    ] = None,
) -> None:
    """Set up any position, choose the dice, and play both sides."""
    from game.content.map_files import MapFile, map_file
    from game.play.headers import content_finder
    from game.play.sandbox import draft_on_map, read_draft

    # A bad file is reported before the window opens.
    if file is not None and map_file(file) is MapFile.MAP:
        draft_on_map(file)
    elif file is not None:
        read_draft(file, content_finder())
    show_window(lambda app: app.go(ToSandbox(file)))
