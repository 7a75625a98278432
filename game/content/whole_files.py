"""The one way in which the game writes a file: whole, or not at all."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, TypeVar
from uuid import uuid4

from game.content.problems import BadFile, Problem

T = TypeVar("T")
FileStamp = tuple[int, int] | None

PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
"""The seconds between tries at a file that another program holds."""


def patiently(act: Callable[[], T], busy: type[OSError] = PermissionError) -> T:
    """Do something to a file, trying again for a moment while another program holds it.

    Windows refuses to rename or delete an open file, and a virus scanner opens every new one.
    """
    for pause in PAUSES:
        try:
            return act()
        except busy:
            time.sleep(pause)
    return act()


def file_stamp(path: Path) -> FileStamp:
    """A file's time and size, which tell when it has been written again. None if it has none."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


def numbered(path: Path) -> Iterator[Path]:
    """The names to try for a new file: the path itself, then `name-2`, `name-3` and so on."""
    return (path if n == 1 else path.with_stem(f"{path.stem}-{n}") for n in count(1))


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
        patiently(lambda: temporary.replace(path))
    except BaseException:
        _remove(temporary)
        raise


@contextmanager
def failing_to_write(path: Path) -> Iterator[None]:
    """Turn an `OSError` into a `BadFile` that names the path and the cause."""
    try:
        yield
    except OSError as error:
        raise BadFile(Problem(path, "", f"cannot be written: {error.strerror}.")) from error


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write a whole file, making its folder. On `OSError` the old file is left as it was."""
    with replacing(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)


def write_new(wanted: Path, content: bytes) -> Path:
    """Write a whole new file, numbering the name if it is taken, and give its path."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    path = next(filter(_reserve, numbered(wanted)))
    try:
        write_atomically(path, content)
    except BaseException:
        _remove(path)
        raise
    return path


def _reserve(path: Path) -> bool:
    """Take a name, if it is free, so that no other process can."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def _remove(path: Path) -> None:
    with suppress(OSError):  # The failure that led here is the one to report.
        patiently(lambda: path.unlink() if path.exists() else None)
