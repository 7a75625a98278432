"""`stand-or-flee new`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.choices import one_of
from game.cli.output import say, tidy_when_terminated


def new(
    kind: Annotated[str, typer.Argument(metavar="map|warband|scenario")],
    path: Annotated[Path, typer.Argument(metavar="PATH", help="The file to write.")],
) -> None:
    """Write a working map, warband or scenario to start your own from. Needs no display."""
    from game.content.finder import ContentKind
    from game.content.starters import STARTERS, write_starter
    from game.play.folders import data_folder

    kinds = {each.name.lower(): each for each in STARTERS}
    chosen = kinds[one_of(kind, kinds, "starter")]
    with tidy_when_terminated():
        written = write_starter(chosen, path)
    say(f"Wrote {written}.")
    if chosen is ContentKind.MAP:
        say("In Tiled, open stand-or-flee.tiled-project beside it, and then the map.")
    say("After each change, run `stand-or-flee check` on it.")
    say(f"To play it, drop it on the window, or keep it in {data_folder() / chosen.folder}.")
