"""Working files from which a player can start their own."""

import os
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

from game.content.finder import ContentKind
from game.content.limits import read_text
from game.content.maps import read_map
from game.content.maps.random_table.painting import random_map
from game.content.maps.writing import write_map
from game.content.problems import BadFile, Problem
from game.content.random_maps import path_for_seed
from game.content.whole_files import failing_to_write, write_atomically

STARTERS = (ContentKind.MAP, ContentKind.WARBAND, ContentKind.SCENARIO)
_MODEL_MAP = "field.tmx"
_PROJECT = "stand-or-flee.tiled-project"
_GIDS_EACH = 1_000
"""More than any of our tilesets has tiles."""


def new_path(kind: ContentKind, path: Path, name: str) -> Path:
    """The file that a player means by a path: `name`, if it is a folder. Raises BadFile."""
    with failing_to_write(path):
        if path.is_dir():
            path /= name
    if path.suffix.lower() != kind.suffix:
        path = path.with_name(path.name + kind.suffix)
    if os.path.lexists(path):
        raise BadFile(Problem(path, "", "is already there. Choose another name."))
    return path


def write_starter(kind: ContentKind, path: Path) -> Path:
    """Write a new file, and give its path. Nothing is ever overwritten. Raises BadFile."""
    path = new_path(kind, path, f"my-{kind.name.lower()}")
    with failing_to_write(path):
        if kind is ContentKind.MAP:
            _write_map(path)
            _keep_if_same_table(path, kind.built_in / _MODEL_MAP)
        else:
            starter = kind.built_in.with_name("starters") / f"{kind.name.lower()}.toml"
            write_atomically(path, starter.read_bytes())
    return path


def write_random_map(seed: int, path: Path) -> Path:
    """Write a random map, to keep or to edit, and give its path. Raises BadFile."""
    path = new_path(ContentKind.MAP, path, f"table-{seed}")
    with failing_to_write(path):
        _copy_tilesets(path.parent)
        write_map(path, random_map(seed, path.with_name("tilesets")))
        _keep_if_same_table(path, path_for_seed(seed))
    return path


def _keep_if_same_table(path: Path, model: Path) -> None:
    """Tilesets bring the terrain, and one that was in the folder already may not be ours."""
    with suppress(BadFile):
        if read_map(path).layout == read_map(model).layout:
            return
    path.unlink()
    message = (
        "has other tilesets under the names of the game's own, which would spoil the map. "
        "Choose another folder for the map, or rename them."
    )
    raise BadFile(Problem(path.with_name("tilesets"), "", message))


def _copy_tilesets(folder: Path) -> None:
    """Put every tileset in a folder, with the classes for Tiled."""
    ours = ContentKind.MAP.built_in
    for source in [ours / _PROJECT, *(ours / "tilesets").rglob("*.*")]:
        copy = folder / source.relative_to(ours)
        if not copy.exists():
            write_atomically(copy, source.read_bytes())


def _write_map(path: Path) -> None:
    """One of our maps under a new title, with every tileset at hand and the classes for Tiled."""
    ours = ContentKind.MAP.built_in
    _copy_tilesets(path.parent)
    root = ElementTree.fromstring(read_text(ours / _MODEL_MAP))
    title = "".join(filter(str.isprintable, path.stem))
    for each in root.iterfind("properties/property"):
        each.set("value", title if each.get("name") == "title" else "A map of my own.")
    used = root.findall("tileset")
    sources = {f"tilesets/{tileset.name}" for tileset in (ours / "tilesets").glob("*.tsx")}
    last, place = int(used[-1].attrib["firstgid"]), list(root).index(used[-1])
    for number, source_name in enumerate(sorted(sources - {t.attrib["source"] for t in used}), 1):
        attributes = {"firstgid": str(last + number * _GIDS_EACH), "source": source_name}
        root.insert(place + number, ElementTree.Element("tileset", attributes))
    ElementTree.indent(root, " ")
    write_atomically(path, ElementTree.tostring(root, "UTF-8", xml_declaration=True))
