"""Appends lines to a recording's file, which only one writer may hold."""

import errno
import os
from pathlib import Path
from typing import Self

from game.recording.lines import Header, Line, encode
from game.recording.locks import numbered, open_locked
from game.recording.recording import Recording


class Writer:
    """An open recording. Every method may raise OSError."""

    def __init__(self, path: Path, *, new: bool = False) -> None:
        self.path = path
        self._file = open_locked(path, new=new)

    @classmethod
    def create(cls, wanted: Path, recording: Recording) -> Self:
        """Write a whole recording to a new file, numbering the name if it is taken."""
        wanted.parent.mkdir(parents=True, exist_ok=True)
        names = numbered(wanted)
        while True:
            try:
                writer = cls(next(names), new=True)
            except FileExistsError:
                continue
            try:
                writer.write(recording.header, *recording.lines)
            except OSError:
                writer.path.unlink()
                raise
            return writer

    def drop_torn_line(self, sound: int) -> None:
        """Cut the file to its sound bytes, ending on a whole line."""
        if self._file.seek(0, os.SEEK_END) > sound:
            self._file.truncate(sound)
        self._file.seek(sound - 1)
        if self._file.read(1) != b"\n":
            self._append(b"\n")

    def write(self, *lines: Header | Line) -> None:
        """Append lines. If that fails the writer is closed, so nothing follows a torn line."""
        self._append(b"".join(map(encode, lines)))

    def _append(self, data: bytes) -> None:
        try:
            if not self.path.exists():
                raise FileNotFoundError(errno.ENOENT, "its file has been moved or deleted")
            self._file.seek(0, os.SEEK_END)
            while data:
                data = data[self._file.write(data) :]
        except OSError:
            self.close()
            raise

    def close(self) -> None:
        """Let go of the file."""
        self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
