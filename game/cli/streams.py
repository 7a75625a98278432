"""Standard output and error, made safe for everything that prints to them."""

import errno
import io
import os
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

NOBODY_READS = (errno.EPIPE, errno.EINVAL)
"""How a write to a closed pipe fails. The second is Windows'."""


class SafeStream(io.RawIOBase):
    """Passes bytes to a standard stream, and drops them once that fails.

    So a command runs to its end, and has its true exit code, even if nobody reads what it prints.
    """

    def __init__(self, stream: TextIO | None) -> None:
        # Python gives None for a stream that was closed before it started.
        self._stream = Path(os.devnull).open("w") if stream is None else stream  # noqa: SIM115
        self.failure: OSError | None = None
        """Why output that somebody wanted was lost."""

    def as_text(self) -> TextIO:
        """A terminal keeps its own encoding. A file or a pipe gets UTF-8 on every system."""
        encoding = self._stream.encoding if self.isatty() else "utf-8"
        return io.TextIOWrapper(self, encoding, "backslashreplace", write_through=True)

    @property
    def name(self) -> str:
        return self._stream.name

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self._stream.isatty()

    def fileno(self) -> int:
        return self._stream.fileno()

    def write(self, data: "ReadableBuffer") -> int:
        given = rest = bytes(memoryview(data))
        try:
            while rest:  # An unbuffered stream may take only a part.
                rest = rest[self._stream.buffer.write(rest) :]
            self._stream.buffer.flush()
        except OSError as error:
            if error.errno not in NOBODY_READS:
                self.failure = error
            # Otherwise Python would try the same bytes again as it exits, and complain.
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self.fileno())
        return len(given)
