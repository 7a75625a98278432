"""The player's own pictures, in a warband that is being built."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.content.map_files import PICTURE_SUFFIXES
from game.content.pictures import read_picture
from game.content.problems import BadFile, Problem
from game.content.warband import WarbandSheet, picture_path
from game.content.whole_files import write_atomically
from game.play.folders import safe_name
from game.play.headers import content_finder
from game.rules.profile import Profile

OTHER_SUFFIXES = (".avif", ".bmp", ".gif", ".heic", ".heif", ".svg", ".tif", ".tiff")
"""Pictures that the game cannot use, and should say so."""


def is_picture(path: Path) -> bool:
    """Whether a dropped file is meant as a picture."""
    return path.suffix.lower() in (*PICTURE_SUFFIXES, *OTHER_SUFFIXES)


def add_picture(dropped: Path, folder: Path) -> str:
    """Store a copy for a warband file in the folder, and give its `picture`. Raises BadFile."""
    picture = read_picture(dropped)
    # With its fingerprint in the name, it never takes the place of another picture.
    name = f"pictures/{safe_name(dropped.stem, 'picture')}-{picture.fingerprint[:8]}.png"
    try:
        write_atomically(folder / name, picture.png)
    except OSError as error:
        why = f"cannot be copied to {folder}: {error.strerror}."
        raise BadFile(Problem(dropped, "", why)) from error
    return name


def pictured(profile: Profile, picture: str, folder: Path) -> Profile:
    """The profile as it will be drawn, with an entry's `picture`, if any. Raises BadFile."""
    if not picture:
        return profile
    found = read_picture(picture_path(folder, picture))
    content_finder().keep_picture(found)
    return replace(profile, picture_fingerprint=found.fingerprint)


def carry_pictures(
    sheet: WarbandSheet,
    old_folder: Path,
    new_folder: Path,
    add: Callable[[Path, Path], str] = add_picture,
) -> WarbandSheet:
    """The sheet for a file in another folder, with copies of its pictures there."""
    if old_folder.resolve() == new_folder.resolve():
        return sheet
    entries = dict(sheet.miniatures)
    for key, entry in sheet.miniatures.items():
        if entry.picture:
            with suppress(BadFile):  # It keeps its path, and the builder says what is wrong.
                copy = add(picture_path(old_folder, entry.picture), new_folder)
                entries[key] = replace(entry, picture=copy)
    return replace(sheet, miniatures=entries)
