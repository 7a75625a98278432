"""Which lessons the player has finished."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from game.play.folders import data_folder, unused_path, write_atomically

FORMAT = 1


class Progress(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Lessons by name. A new field needs a default, so that old files still open."""

    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT
    watched: tuple[str, ...] = ()
    tried: tuple[str, ...] = ()


class ProgressFile:
    """Keeps the progress. Trouble comes back as a sentence, and never stops a lesson."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / "progress.json"

    def load(self) -> tuple[Progress, str | None]:
        """The saved progress; or none, and what is wrong with the file."""
        try:
            text = self.path.read_text(encoding="utf-8-sig")
            return msgspec.json.decode(text, type=Progress), None
        except (FileNotFoundError, NotADirectoryError):
            return Progress(), None
        except (OSError, UnicodeError, msgspec.DecodeError) as error:
            return Progress(), f"No lessons are ticked, as {self.path} is unreadable: {error}"

    def add(self, name: str, *, tried: bool) -> str | None:
        """Tick a lesson, first setting an unreadable file aside. Returns what to tell."""
        (progress, problem), notice = self.load(), None
        key = "tried" if tried else "watched"
        names = tuple(sorted({*getattr(progress, key), name}))
        saved = msgspec.json.encode(msgspec.structs.replace(progress, **{key: names}))
        try:
            if problem is not None:
                kept = self.path.rename(unused_path(self.path.with_stem("progress-unreadable")))
                notice = f"The unreadable progress file is kept as {kept}."
            write_atomically(self.path, msgspec.json.format(saved) + b"\n")
        except OSError as error:
            return f"Your progress cannot be saved in {self.path.parent} ({error.strerror})."
        return notice
