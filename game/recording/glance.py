"""What can be told of a recording without reading it through, or loading the rules."""

import mmap
from pathlib import Path
from typing import NamedTuple

import msgspec

SUFFIX = ".jsonl"
LONGEST_HEADER = 8 * 1024 * 1024
# Players' text cannot match these, as its quotes are escaped.
_GAME_ENDED = b'"event":"game-ended"'
_UNDO = b'"line":"undo"'


class Glance(NamedTuple):
    """A recording's game, and how far it has come."""

    game: str
    """The same for every file that one game has gone on in, whatever its format."""
    title: str
    finished: bool
    shared: bool
    """Whether it is between two computers."""


class _HeaderSummary(msgspec.Struct):
    start: msgspec.Raw
    title: str = ""
    created: str = ""
    dice: dict[str, object] = {}
    pact: object = None


def glance_at(path: Path) -> Glance | None:
    """None if it is no recording, or cannot be read."""
    if not path.is_file():
        return None
    try:
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            first_line = file.readline(LONGEST_HEADER).decode("utf-8-sig")
            header = msgspec.json.decode(first_line, type=_HeaderSummary)
            finished = _has_ended(data)
    except (OSError, ValueError, RecursionError, msgspec.MsgspecError):
        return None
    game = repr((header.created, header.title, header.dice, header.pact))
    return Glance(game, header.title, finished, shared=header.pact is not None)


def _has_ended(data: mmap.mmap) -> bool:
    """Whether the game's end is on a whole line, and nothing was taken back after it."""
    end = data.rfind(_GAME_ENDED)
    return end >= 0 and data.find(b"\n", end) >= 0 and data.find(_UNDO, end) < 0
