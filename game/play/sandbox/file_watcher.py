"""Notices when a file is saved by another program."""

import threading
from collections.abc import Callable
from pathlib import Path

from game.content.whole_files import FileStamp, file_stamp

INTERVAL = 0.4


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
        before, self._seen = self._seen, (path, None if path is None else file_stamp(path))
        return before[0] == path and before != self._seen

    def close(self) -> None:
        """Stop watching."""
        self._stop.set()
        self._thread.join()

    def _run(self) -> None:
        while not self._stop.wait(INTERVAL):
            path, stamp = self._seen
            if path is not None and file_stamp(path) != stamp:
                self._wake()
