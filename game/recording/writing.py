"""Appends lines to a recording's file, which only one writer may hold."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import BinaryIO

from game.recording.lines import Header, Line, encode
from game.recording.locks import hold
from game.recording.recording import Recording


class Writer:
    """An open recording. Every method may raise OSError."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._held = hold(path)
        self._file: BinaryIO | None = None

    @classmethod
    def create(cls, wanted: Path, recording: Recording) -> "Writer":
        """Write a whole recording to a new file, numbering the name if it is taken."""
        wanted.parent.mkdir(parents=True, exist_ok=True)
        names = (wanted if n == 1 else wanted.with_stem(f"{wanted.stem}-{n}") for n in count(1))
        while True:
            path = next(names)
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                continue
            writer = cls(path)
            writer.write(recording.header, *recording.lines)
            return writer

    def drop_torn_line(self, sound: int) -> None:
        """Cut the file to its sound bytes, ending on a whole line."""
        with self.path.open("r+b") as file:
            file.truncate(sound)
            file.seek(sound - 1)
            if file.read(1) != b"\n":
                file.write(b"\n")

    def write(self, *lines: Header | Line) -> None:
        """Append lines. If that fails the writer is closed, so nothing follows a torn line."""
        try:
            self._append(lines)
        except OSError:
            self.close()
            raise

    def _append(self, lines: Iterable[Header | Line]) -> None:
        if self._file is None:
            self._file = self.path.open("ab", buffering=0)
        data = memoryview(b"".join(map(encode, lines)))
        while data:
            data = data[self._file.write(data) :]

    def close(self) -> None:
        """Let go of the file."""
        if self._file is not None:
            self._file.close()
        self._held.release()
