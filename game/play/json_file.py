"""The small JSON files in which a player's settings, progress and last choices are kept."""

from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from game.content.whole_files import patiently, write_atomically
from game.play.folders import unused_path

T = TypeVar("T", bound=msgspec.Struct)


class JsonFile(Generic[T]):
    """One struct in one file. Every field needs a default, so that older files still open."""

    def __init__(self, path: Path, kind: type[T]) -> None:
        self.path, self._kind = path, kind

    def read(self) -> tuple[T, str | None]:
        """What is saved; or the defaults, and why the file is unreadable if there is one."""
        try:
            text = self.path.read_text(encoding="utf-8-sig")
            return msgspec.json.decode(text, type=self._kind), None
        except (FileNotFoundError, NotADirectoryError):
            return self._kind(), None
        except (OSError, UnicodeError, RecursionError, msgspec.DecodeError) as error:
            return self._kind(), f"{self.path} is unreadable: {error}"

    def write(self, value: T) -> None:
        """Save over whatever is there. Raises OSError."""
        write_atomically(self.path, msgspec.json.format(msgspec.json.encode(value)) + b"\n")

    def set_aside_if_unreadable(self) -> Path | None:
        """Rename a file that cannot be read, and give its new path. Raises OSError."""
        if self.read()[1] is None:
            return None
        aside = unused_path(self.path.with_stem(f"{self.path.stem}-unreadable"))
        return patiently(lambda: self.path.rename(aside))
