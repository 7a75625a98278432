"""Imitations of a full disk, and of how Windows treats files."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.content import whole_files

posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows has no such thing")


@contextmanager
def room_for(size):
    """No file of this process may grow past a size."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def link(path, target):
    """Make a symbolic link, or skip the test where that takes a privilege, as on Windows."""
    try:
        path.symlink_to(target)
    except OSError as error:
        pytest.skip(f"no symbolic links here: {error.strerror}")


class WindowsFiles:
    """Refuses to delete, rename or replace a file that is open, or that a scanner is reading."""

    def __init__(self, monkeypatch):
        self.scans = 0
        """How many more times a scanner will be found holding a file."""
        self._opened = []
        really_open = Path.open

        def noting(path, *given, **named):
            file = really_open(path, *given, **named)
            self._opened.append((path, file))
            return file

        monkeypatch.setattr(Path, "open", noting)
        for name in ("unlink", "rename", "replace"):
            monkeypatch.setattr(Path, name, self._refusing(getattr(Path, name)))
        monkeypatch.setattr(whole_files, "PAUSES", (0,) * len(whole_files.PAUSES))

    def _refusing(self, act):
        def refusing(*paths, **named):
            scanned, self.scans = self.scans > 0, max(0, self.scans - 1)
            if scanned or any(path in paths and not file.closed for path, file in self._opened):
                raise PermissionError(errno.EACCES, "It is being used by another process")
            return act(*paths, **named)

        return refusing
