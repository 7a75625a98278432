"""`stand-or-flee sandbox`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.window import show_window
from game.ui.navigation import ToSandbox


def sandbox(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A situation or lesson to start from.")
    ] = None,
) -> None:
    """Set up any position, choose the dice, and play both sides."""
    from game.play.headers import content_finder
    from game.play.sandbox import read_draft

    if file is not None:
        read_draft(file, content_finder())  # A bad file is reported before the window opens.
    show_window(lambda app: app.go(ToSandbox(file)))
