"""Where a player's files live, and what they are called."""

import os
import re
import unicodedata
from enum import StrEnum
from pathlib import Path

from platformdirs import user_data_path

from game.content.whole_files import numbered

HOME_VARIABLE = "STAND_OR_FLEE_HOME"
LONGEST_NAME = 50
"""Characters: even at four bytes each, a name and its suffix fit any file system."""
WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


class Folder(StrEnum):
    """The folders inside the data folder."""

    RECORDINGS = "recordings"
    CAMPAIGNS = "campaigns"
    SITUATIONS = "situations"
    EXPORTS = "exports"
    FAULTS = "faults"
    MAPS = "maps"
    WARBANDS = "warbands"
    DRAFTS = "drafts"

    @property
    def path(self) -> Path:
        """Where the folder is. It may not exist until something is written there."""
        return data_folder() / self.value


def data_folder() -> Path:
    """The folder that holds everything a player stores."""
    if chosen := os.environ.get(HOME_VARIABLE, "").strip():
        return Path(chosen).expanduser()
    return user_data_path("stand-or-flee", appauthor=False)


def safe_name(text: str, fallback: str = "untitled") -> str:
    """A file name, with no suffix, that means the same on every system and stays in its folder."""
    words = re.findall(r"\w+", unicodedata.normalize("NFC", text))
    name = "-".join(words)[:LONGEST_NAME].rstrip("-") or fallback
    return f"{name}_" if WINDOWS_DEVICES.fullmatch(name) else name


def unused_path(path: Path) -> Path:
    """The path itself if it is free, or else `name-2`, `name-3` and so on."""
    return next(each for each in numbered(path) if not each.exists())


def newest_first(folder: Path, suffix: str) -> list[Path]:
    """A folder's files with a suffix, in capitals or not, less the hidden ones. None is opened."""
    found = (path for path in folder.glob("[!.]*") if path.suffix.lower() == suffix)
    return sorted(found, key=lambda path: (saved_at(path), path), reverse=True)


def saved_at(path: Path) -> float:
    """When a file was last changed, or 0 if that cannot be told."""
    try:
        return path.stat().st_mtime
    except (OSError, ValueError):
        return 0.0
