"""`stand-or-flee check`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.output import Exit, fail, say
from game.content.problems import BadFile, Problem

if TYPE_CHECKING:
    from game.play.map_check import Verdict


def check(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Any of the game's files.")
    ],
    picture: Annotated[
        Path | None, typer.Option(metavar="OUT.png", help="Draw a map's art at its own size.")
    ] = None,
    overlay: Annotated[
        bool, typer.Option("--overlay", help="Draw terrain, zones and objectives over that art.")
    ] = False,
) -> None:
    """List every problem in a file, with its place and a remedy. Needs no display."""
    from game.play import checking

    if picture is not None and (len(files) > 1 or picture.suffix.lower() != ".png"):
        fail("--picture draws one map, into a file whose name ends in .png.")
    if overlay and picture is None:
        fail("--overlay draws on a picture. Add --picture OUT.png.")
    problems: list[Problem] = []
    for path in files:
        try:
            _tell(path, checking.examine(path))
        except BadFile as bad:
            problems += bad.problems
    if picture is not None:
        try:
            _draw(files[0], picture, overlay)
        except BadFile as bad:
            problems += bad.problems
    for problem in dict.fromkeys(problems):
        say(str(problem), error=True)
    raise typer.Exit(Exit.BAD_INPUT if problems else Exit.FINE)


def _tell(path: Path, verdict: "Verdict") -> None:
    from game.rules.wording import count

    warnings = len(verdict.warnings)
    ending = f"It can be played, with {count(warnings, 'warning')}" if warnings else "No problems"
    say(f"{path}: {verdict.summary}. {ending}.")
    for line in (*verdict.details, *(f"Warning: {warning}" for warning in verdict.warnings)):
        say(f"  {line}")


def _draw(path: Path, picture: Path, overlay: bool) -> None:
    from game.content.finder import ContentKind, kind_of
    from game.content.maps.reading import images_of
    from game.content.whole_files import failing_to_write, write_atomically
    from game.ui.art.maps.png import map_png, overlay_png

    if kind_of(path) is not ContentKind.MAP:
        raise BadFile(Problem(path, "", "is not a map, so there is no picture to draw."))
    with failing_to_write(picture):
        if picture.exists() and any(map(picture.samefile, images_of(path))):
            why = "is one of the map's own images. Give another name."
            raise BadFile(Problem(picture, "", why))
        write_atomically(picture, overlay_png(path) if overlay else map_png(path))
    say(f"Drew {picture}.")
