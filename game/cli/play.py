"""`stand-or-flee` and `stand-or-flee play`."""

import typer


def title(context: typer.Context) -> None:
    """Open the title screen."""


def play() -> None:
    """Start a game."""
