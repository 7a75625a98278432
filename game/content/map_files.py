"""Tells maps, and the files that maps are made of, from all others."""

import os
import re
from enum import Enum, auto
from pathlib import Path

from game.content.problems import BadFile, Problem


class MapFile(Enum):
    """What a file has to do with maps."""

    MAP = auto()
    PART = auto()
    """A tileset or a template."""
    PICTURE = auto()
    UNIVERSAL_VTT = auto()


MAP_SUFFIXES = (".tmx", ".tmj", ".json")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp")
VTT_SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
IMPORTABLE = (MapFile.PICTURE, MapFile.UNIVERSAL_VTT)

_BY_SUFFIX = {
    **dict.fromkeys((".tmx", ".tmj", ".xml"), MapFile.MAP),
    **dict.fromkeys((".tsx", ".tsj", ".tx", ".tj"), MapFile.PART),
    **dict.fromkeys(PICTURE_SUFFIXES, MapFile.PICTURE),
    **dict.fromkeys(VTT_SUFFIXES, MapFile.UNIVERSAL_VTT),
}
_BY_KEY = {
    "encounters": None,  # A saved campaign.
    "layers": MapFile.MAP,
    "pixels_per_grid": MapFile.UNIVERSAL_VTT,
    "tilewidth": MapFile.PART,
    "object": MapFile.PART,
}
"""The first of these keys that a .json file has says what it is, even if it is damaged."""
_KEY = re.compile(f'"({"|".join(_BY_KEY)})"\\s*:'.encode())
_SEARCHED_BYTES = 4 * 1024 * 1024


def map_file(path: Path) -> MapFile | None:
    """By a file's ending or, for .json, by its keys. None if it has nothing to do with maps."""
    if (suffix := path.suffix.lower()) != ".json":
        return _BY_SUFFIX.get(suffix)
    try:
        if not path.is_file():  # Opening a pipe could wait for ever.
            return None
        with path.open("rb") as file:
            keys = set(_KEY.findall(file.read(_SEARCHED_BYTES)))
    except OSError:
        return None  # Reading it will say why.
    return next((kind for key, kind in _BY_KEY.items() if key.encode() in keys), None)


def refuse_map_file(path: Path, *, but: MapFile | None = None) -> None:
    """Raises BadFile, with the step to take, where such a file is given in place of another."""
    if (kind := map_file(path)) in (None, but) or not os.path.lexists(path):
        return
    name, out = as_typed(path), as_typed(Path(f"{path.stem}.tmx"))
    make = f"Make a map of it with `stand-or-flee new map {out} --from {name}`"
    match kind:
        case MapFile.MAP:
            message = f"is a map. Play on it with `stand-or-flee play --map {name}`."
        case MapFile.PART:
            message = "is part of a map: a tileset or a template. Choose a map that uses it."
        case MapFile.PICTURE:
            message = f"is a picture. {make}, or drop it on the window."
        case _:
            message = f"is a Universal VTT file. {make}, or drop it on the window."
    raise BadFile(Problem(path, "", message))


def as_typed(path: Path) -> str:
    """A path as it would be typed in any shell."""
    return str(path) if re.fullmatch(r"[\w./\\:-]+", str(path)) else f'"{path}"'
