"""`stand-or-flee sandbox`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.window import show_window


def sandbox(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A situation or lesson to start from.")
    ] = None,
) -> None:
    """Set up any position, choose the dice, and play both sides."""
    from game.play.headers import content_finder
    from game.play.sandbox import read_draft

    read = None if file is None else (file, *read_draft(file, content_finder()))

    from game.ui.screens.sandbox import open_sandbox, show_draft

    show_window(open_sandbox if read is None else lambda app: show_draft(app, *read))
