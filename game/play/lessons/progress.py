"""Which lessons the player has finished."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from game.play.folders import data_folder
from game.play.json_file import JsonFile

FORMAT = 1


class Progress(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Lessons by name. A new field needs a default, so that old files still open."""

    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT
    watched: tuple[str, ...] = ()
    tried: tuple[str, ...] = ()


class ProgressFile(JsonFile[Progress]):
    """Keeps the progress. Trouble comes back as a sentence, and never stops a lesson."""

    def __init__(self, path: Path | None = None) -> None:
        super().__init__(path or data_folder() / "progress.json", Progress)

    def load(self) -> tuple[Progress, str | None]:
        """The saved progress; or none, and what is wrong with the file."""
        progress, problem = self.read()
        return progress, problem and f"No lessons are ticked, as {problem}"

    def add(self, name: str, *, tried: bool) -> str | None:
        """Tick a lesson, first setting an unreadable file aside. Returns what to tell."""
        (progress, _), key = self.read(), "tried" if tried else "watched"
        names = tuple(sorted({*getattr(progress, key), name}))
        try:
            kept = self.set_aside_if_unreadable()
            self.write(msgspec.structs.replace(progress, **{key: names}))
        except OSError as error:
            return f"Your progress cannot be saved in {self.path.parent} ({error.strerror})."
        return None if kept is None else f"The unreadable progress file is kept as {kept}."
