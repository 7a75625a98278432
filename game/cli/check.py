"""`stand-or-flee check`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.output import Exit, fail, say
from game.content.problems import BadFile, Problem


def check(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Any of the game's files.")
    ],
    picture: Annotated[
        Path | None, typer.Option(metavar="OUT.png", help="Draw a map's art at its own size.")
    ] = None,
) -> None:
    """List every problem in a file, with its place and a remedy. Needs no display."""
    from game.play import checking

    if picture is not None and (len(files) > 1 or picture.suffix.lower() != ".png"):
        fail("--picture draws one map, into a file whose name ends in .png.")
    problems: list[Problem] = []
    for path in files:
        try:
            say(f"{path}: {checking.check(path)}. No problems.")
        except BadFile as bad:
            problems += bad.problems
    if picture is not None:
        try:
            _draw(files[0], picture)
        except BadFile as bad:
            problems += bad.problems
    for problem in dict.fromkeys(problems):
        say(str(problem), error=True)
    raise typer.Exit(Exit.BAD_INPUT if problems else Exit.FINE)


def _draw(path: Path, picture: Path) -> None:
    from game.content.finder import ContentKind, kind_of
    from game.content.whole_files import write_atomically
    from game.ui.art.maps.png import map_png

    if kind_of(path) is not ContentKind.MAP:
        raise BadFile(Problem(path, "", "is not a map, so there is no picture to draw."))
    try:
        write_atomically(picture, map_png(path))
    except OSError as error:
        raise BadFile(Problem(picture, "", f"cannot be written: {error.strerror}.")) from error
    say(f"Drew {picture}.")
