"""Appends lines to a recording's file, which only one writer may hold."""

import errno
import os
from contextlib import suppress
from pathlib import Path
from typing import Self

from game.content.whole_files import patiently, write_new
from game.recording.lines import Header, RecordingLine, encode
from game.recording.locks import open_locked
from game.recording.recording import Recording


def encoded(*lines: Header | RecordingLine) -> bytes:
    """Lines as a recording's file holds them."""
    return b"".join(map(encode, lines))


class Writer:
    """An open recording. Every method may raise OSError."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = open_locked(path)

    @classmethod
    def create(cls, wanted: Path, recording: Recording) -> Self:
        """Write a whole recording to a new file, numbering the name if it is taken."""
        path = write_new(wanted, encoded(recording.header, *recording.lines))
        # A scanner, or another window, holds a new file only to glance at it.
        return patiently(lambda: cls(path), busy=OSError)

    @property
    def file_is_there(self) -> bool:
        """Whether the file is still where it was opened. This never raises."""
        return os.access(self.path, os.F_OK)

    def drop_torn_line(self, sound: int) -> None:
        """Cut the file to its sound bytes, ending on a whole line."""
        if self._file.seek(0, os.SEEK_END) > sound:
            self._file.truncate(sound)
        self._file.seek(sound - 1)
        if self._file.read(1) != b"\n":
            self._append(b"\n")

    def write(self, *lines: Header | RecordingLine) -> None:
        """Append lines. If that fails, the file is left as it was and the writer is closed."""
        self._append(encoded(*lines))

    def flush_to_disk(self) -> None:
        """Make what has been written outlast a power cut."""
        os.fsync(self._file.fileno())

    def _append(self, data: bytes) -> None:
        whole = self._file.seek(0, os.SEEK_END)
        try:
            if not self.file_is_there:
                raise FileNotFoundError(errno.ENOENT, "its file has been moved or deleted")
            while data:
                data = data[self._file.write(data) :]
        except OSError:
            with suppress(OSError):  # A reader skips a torn last line anyway.
                self._file.truncate(whole)
            self.close()
            raise

    def close(self) -> None:
        """Let go of the file."""
        self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
