"""Reads a recording as far as it is sound. Reading never changes a file."""

from codecs import BOM_UTF8
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from game.content.limits import (
    MAX_LINE_BYTES,
    MAX_RECORDING_BYTES,
    MAX_RECORDING_LINES,
    MEGABYTE,
    read_bytes,
)
from game.content.map_files import refuse_map_file
from game.content.problems import BadFile, Problem
from game.recording.lines import FORMAT, MAGIC, Header, RecordingLine
from game.recording.recording import Recording
from game.recording.upgrades import UPGRADES
from game.recording.validation import validate_line, validate_start

_UNSOUND = (msgspec.MsgspecError, ValueError, LookupError, TypeError, RecursionError)


@dataclass(frozen=True)
class ReadResult:
    """What a file holds."""

    path: Path
    recording: Recording
    line_numbers: tuple[int, ...]
    """Where in the file each of the recording's lines is."""
    damage: Problem | None = None
    """The line at which reading stopped, unless that was only a torn last line."""
    appendable: int | None = None
    """How many of its bytes are sound, if new lines may follow them."""


def read_header(path: Path) -> Header:
    """Raises BadFile just as `read_recording` does, but plays nothing through."""
    return _header(path, _lines(path)[0])[0]


def read_recording(path: Path) -> ReadResult:
    """Raises BadFile if there is not even a sound header."""
    first, *rest = _lines(path)
    header, stored_format = _header(path, first)
    recording, numbers, sound = Recording(header), [], len(first)
    for number, text in enumerate(rest, 2):
        try:
            if text.strip():
                line = msgspec.convert(_upgraded(_json(text), stored_format), RecordingLine)
                validate_line(line, recording)
                recording.add(line)
                numbers.append(number)
        except _UNSOUND as error:
            if any(later.strip() for later in rest[number - 1 :]) or not _is_torn(text):
                message = f"is damaged ({error}). The game plays up to there."
                return ReadResult(
                    path, recording, tuple(numbers), Problem(path, f"line {number}", message)
                )
            break
        sound += len(text)
    return ReadResult(
        path, recording, tuple(numbers), None, sound if stored_format == FORMAT else None
    )


def _lines(path: Path) -> list[bytes]:
    """A file's lines with their endings, and at least one. Raises BadFile."""
    refuse_map_file(path)
    data = read_bytes(path, MAX_RECORDING_BYTES)
    if data.count(b"\n") + data.count(b"\r") - data.count(b"\r\n") > MAX_RECORDING_LINES:
        message = f"has more than the limit of {MAX_RECORDING_LINES:,} lines."
        raise BadFile(Problem(path, "", message))
    lines = data.splitlines(keepends=True) or [b""]
    if max(map(len, lines)) > MAX_LINE_BYTES:
        message = f"has a line longer than the limit of {MAX_LINE_BYTES // MEGABYTE} MB."
        raise BadFile(Problem(path, "", message))
    return lines


def _json(text: bytes) -> Any:
    return msgspec.json.decode(text.decode("utf-8-sig"))


def _is_torn(text: bytes) -> bool:
    """Whether a last line was cut short, as against whole but wrong."""
    try:
        _json(text)
    except _UNSOUND:
        return True
    return False


def _upgraded(raw: Any, stored_format: int) -> Any:
    for older in range(stored_format, FORMAT):
        raw = UPGRADES[older](raw)
    return raw


def _header(path: Path, text: bytes) -> tuple[Header, int]:
    def bad(message: str) -> BadFile:
        return BadFile(Problem(path, "line 1", message))

    if _is_torn(text):
        begun = f'{{"file":"{MAGIC}"'.encode()
        if begun.startswith(text.removeprefix(BOM_UTF8)[: len(begun)]):
            raise bad("the recording has no whole header, so there is no game in it.")
        raise bad("this is not a recording of Stand or Flee, which is JSON Lines in UTF-8.")
    raw = _json(text)
    if not isinstance(raw, dict) or raw.get("file") != MAGIC:
        raise bad("this is not a recording of Stand or Flee.")
    stored_format = raw.get("format")
    if isinstance(stored_format, int) and stored_format > FORMAT:
        raise bad(f"it is in format {stored_format}, newer than this game reads. Update the game.")
    try:
        stored_format = msgspec.convert(stored_format, int)
        header = msgspec.convert(_upgraded(raw, stored_format) | {"format": FORMAT}, Header)
        validate_start(header.start)
    except _UNSOUND as error:
        raise bad(f"the header is damaged ({error}).") from error
    return header, stored_format
