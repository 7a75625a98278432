"""Which lessons the player has finished, and which tips they have been told."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from game.play.folders import data_folder
from game.play.json_file import JsonFile

FORMAT = 1


class Progress(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Lessons and tips by name. A new field needs a default, so that old files still open."""

    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT
    watched: tuple[str, ...] = ()
    tried: tuple[str, ...] = ()
    tips: tuple[str, ...] = ()


class ProgressFile(JsonFile[Progress]):
    """Keeps the progress. Trouble comes back as a sentence, and never stops a lesson."""

    def __init__(self, path: Path | None = None) -> None:
        super().__init__(path or data_folder() / "progress.json", Progress)

    def load(self) -> tuple[Progress, str | None]:
        """The saved progress; or none, and what is wrong with the file."""
        progress, problem = self.read()
        return progress, problem and f"No lessons are ticked, as {problem}"

    def add(self, name: str, *, tried: bool) -> str | None:
        """Tick a lesson. Returns what to tell."""
        return self._add("tried" if tried else "watched", name)

    def add_tip(self, name: str) -> str | None:
        """Note that a tip has been told. Returns what to tell."""
        return self._add("tips", name)

    def forget_tips(self) -> str | None:
        """Have every tip told again. Returns what to tell."""
        return self._save(replace(self.read()[0], tips=()))

    def _add(self, key: str, name: str) -> str | None:
        progress, _ = self.read()
        names = tuple(sorted({*getattr(progress, key), name}))
        return self._save(replace(progress, **{key: names}))

    def _save(self, progress: Progress) -> str | None:
        try:
            kept = self.set_aside_if_unreadable()
            self.write(progress)
        except OSError as error:
            return f"Your progress cannot be saved in {self.path.parent} ({error.strerror})."
        return None if kept is None else f"The unreadable progress file is kept as {kept}."
