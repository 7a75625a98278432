"""Notices when a file is saved by another program."""

import threading
from collections.abc import Callable
from pathlib import Path

INTERVAL = 0.4
FileStamp = tuple[int, int] | None


class FileWatcher:
    """Looks at one file's time and size from a thread, so that the window can sleep."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._seen: tuple[Path | None, FileStamp] = None, None
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def changed(self, path: Path | None) -> bool:
        """Whether a file is not as it was when last asked about. It is the one watched from now."""
        before, self._seen = self._seen, (path, _stamp(path))
        return before[0] == path and before != self._seen

    def close(self) -> None:
        """Stop watching."""
        self._stop.set()
        self._thread.join()

    def _run(self) -> None:
        while not self._stop.wait(INTERVAL):
            path, stamp = self._seen
            if _stamp(path) != stamp:
                self._wake()


def _stamp(path: Path | None) -> FileStamp:
    try:
        status = None if path is None else path.stat()
    except OSError:
        return None
    return status and (status.st_mtime_ns, status.st_size)
