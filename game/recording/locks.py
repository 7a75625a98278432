"""Keeps two windows from writing one file. The system lets go of a lock if its process dies."""

import errno
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from game.content.whole_files import patiently

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        file.seek(2**31 - 2)  # A locked byte cannot be read, so lock one far past the end.
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


class InUse(OSError):
    """Another window is writing the file."""

    def __init__(self, path: Path) -> None:
        super().__init__(errno.EBUSY, "it is open in another window", str(path))


def open_locked(path: Path) -> BinaryIO:
    """Open a file for writing, and hold it until it is closed. Raises OSError."""
    file = path.open("r+b", buffering=0)
    try:
        _lock(file)
    except OSError as error:
        file.close()
        if error.errno in (errno.EAGAIN, errno.EACCES):
            raise InUse(path) from error
        raise
    return file


class FileLock:
    """Holds a file that is saved by replacing it, and so cannot be locked. Raises OSError."""

    def __init__(self, path: Path) -> None:
        self._marker = _marker(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        self._marker.touch()
        self._file = patiently(lambda: open_locked(self._marker))

    def release(self) -> None:
        """Let go, and leave nothing behind."""
        if self._file.closed:
            return
        with suppress(OSError):
            try:
                # While it is still locked, so that no other window takes a marker that is going.
                self._marker.unlink()
            except PermissionError:
                # Windows deletes no open file, which gives the same safety after closing.
                self._file.close()
                patiently(self._marker.unlink)
        self._file.close()


def in_use(path: Path) -> bool:
    """Whether some window is writing a file, in either way."""
    for locked in (path, _marker(path)):
        try:
            open_locked(locked).close()
        except InUse:
            return True
        except OSError:
            continue
    return False


def _marker(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")
