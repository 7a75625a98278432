"""`stand-or-flee new`."""

from os.path import isfile
from pathlib import Path
from typing import Annotated

import typer

from game.cli.choices import one_of
from game.cli.output import fail, say, tidy_when_terminated


def new(
    kind: Annotated[str, typer.Argument(metavar="map|warband|scenario")],
    path: Annotated[Path, typer.Argument(metavar="PATH", help="The file to write.")],
    source: Annotated[
        Path | None,
        typer.Option(
            "--from", metavar="FILE", help="A picture or a Universal VTT file, or else random."
        ),
    ] = None,
    inches: Annotated[
        float | None,
        typer.Option(
            metavar="WIDTH", help="The table's width. By default 36, or an inch for each square."
        ),
    ] = None,
) -> None:
    """Write a working map, warband or scenario to start your own from. Needs no display."""
    from game.content.finder import ContentKind
    from game.content.random_maps import random_map_path, seed_of
    from game.content.starters import STARTERS, write_random_map, write_starter
    from game.play.folders import data_folder

    kinds = {each.name.lower(): each for each in STARTERS}
    chosen = kinds[one_of(kind, kinds, "starter")]
    # `Path.is_file` would raise for a path that cannot be looked at. Reading it will say why.
    is_name = source is not None and not isfile(source)  # noqa: PTH113
    random = random_map_path(str(source)) if is_name else None
    seed = seed_of(random) if random and chosen is ContentKind.MAP else None
    if source is not None and seed is None and chosen is ContentKind.MAP:
        _import(source, path, inches)
        return
    if seed is not None and inches is not None:
        fail("Every random map is the standard size. Leave out --inches.")
    if (source is not None and seed is None) or inches is not None:
        fail("--from and --inches are for a map: new map OUT.tmx --from FILE --inches WIDTH.")
    with tidy_when_terminated():
        written = write_starter(chosen, path) if seed is None else write_random_map(seed, path)
    say(f"Wrote {written}.")
    if chosen is ContentKind.MAP:
        say("In Tiled, open stand-or-flee.tiled-project beside it, and then the map.")
    say("After each change, run `stand-or-flee check` on it.")
    say(f"To play it, drop it on the window, or keep it in {data_folder() / chosen.folder}.")


def _import(source: Path, path: Path, inches: float | None) -> None:
    from game.content.finder import ContentKind
    from game.content.map_files import as_typed
    from game.content.maps.importing import import_map, size_and_terrain
    from game.content.starters import new_path

    with tidy_when_terminated():
        made = import_map(source, new_path(ContentKind.MAP, path, source.stem), inches)
    say(f"Wrote {made.path}: {size_and_terrain(made)}.")
    if made.art is not None:
        say("Keep its picture, which lies beside it, in the same folder.")
    say(f"To trace terrain over it: stand-or-flee sandbox {as_typed(made.path)}")
    say(f"To play on it: stand-or-flee play --map {as_typed(made.path)}")
