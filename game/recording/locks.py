"""Keeps two windows from writing one file. The system lets go of a lock if its process dies."""

import errno
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO, wait: bool) -> None:
        file.seek(2**31 - 2)  # A locked byte cannot be read, so lock one far past the end.
        msvcrt.locking(file.fileno(), msvcrt.LK_LOCK if wait else msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: BinaryIO, wait: bool) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))


class InUse(OSError):
    """Another window is writing the file."""

    def __init__(self, path: Path) -> None:
        super().__init__(errno.EBUSY, "it is open in another window", str(path))


def numbered(path: Path) -> Iterator[Path]:
    """The names to try for a new file: the path itself, then `name-2`, `name-3` and so on."""
    return (path if n == 1 else path.with_stem(f"{path.stem}-{n}") for n in count(1))


def open_locked(path: Path, *, new: bool = False) -> BinaryIO:
    """Open a file for writing, and hold it until it is closed. Raises OSError."""
    file = path.open("xb" if new else "r+b", buffering=0)
    try:
        _lock(file, wait=new)  # Others hold a new file only to glance at it.
    except OSError as error:
        file.close()
        if error.errno in (errno.EAGAIN, errno.EACCES):
            raise InUse(path) from error
        raise
    return file


class Hold:
    """Holds a file that is saved by replacing it, and so cannot be locked. Raises OSError."""

    def __init__(self, path: Path) -> None:
        self._marker = _marker(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        self._marker.touch()
        self._file = open_locked(self._marker)

    def release(self) -> None:
        """Let go, and leave nothing behind."""
        if not self._file.closed:
            with suppress(OSError):  # Windows cannot delete it while it is open.
                self._marker.unlink()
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
