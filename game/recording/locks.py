"""Keeps two windows from writing one file."""

from pathlib import Path

from filelock import FileLock, Timeout


class InUse(OSError):
    """Another window is writing the file."""


def hold(path: Path) -> FileLock:
    """Hold a file. The system lets go if the process dies. Raises OSError."""
    lock = FileLock(path.with_name(f".{path.name}.lock"), blocking=False, thread_local=False)
    try:
        lock.acquire()
    except Timeout as error:
        raise InUse(0, "it is open in another window", str(path)) from error
    return lock


def in_use(path: Path) -> bool:
    """Whether some window is writing a file."""
    try:
        if path.with_name(f".{path.name}.lock").exists():
            hold(path).release()
    except OSError as error:
        return isinstance(error, InUse)
    return False
