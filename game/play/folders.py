"""Where a player's files live, and how they are written without ever being half-written."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from platformdirs import user_data_path

from game.recording.locks import numbered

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
    SCENARIOS = "scenarios"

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


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the path's place once it is whole. If anything fails, nothing changes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{uuid4().hex}.tmp")
    try:
        with temporary.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write a whole file, making its folder. On `OSError` the old file is left as it was."""
    with replacing(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)
