"""A warband that is being built: its undo, its file, and the copy that outlives a crash."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated
from uuid import uuid4

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from game.content.finder import ContentKind
from game.content.limits import MAX_TOML_BYTES, read_text
from game.content.problems import BadFile
from game.content.warband import WarbandSheet, read_sheet
from game.content.warband_text import rewritten, warband_text
from game.content.whole_files import patiently, write_atomically, write_new
from game.play.builder.edits import EMPTY
from game.play.builder.pictures import add_picture, carry_pictures
from game.play.folders import Folder, safe_name
from game.play.json_file import JsonFile

FORMAT = 1


class DraftSource(msgspec.Struct, frozen=True):
    """The file that a draft was begun from, or last saved in."""

    text: str = ""
    sheet: WarbandSheet | None = None
    """What the text says."""
    path: str | None = None
    """None unless it is the player's own, and may be saved over."""


class KeptDraft(msgspec.Struct, frozen=True):
    """Unsaved work, as it is kept in the drafts folder."""

    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT
    sheet: WarbandSheet = EMPTY
    source: DraftSource = DraftSource()


class WarbandDraft:
    """Every change is written to the drafts folder at once, and stays there until it is saved."""

    def __init__(
        self,
        sheet: WarbandSheet = EMPTY,
        source: DraftSource | None = None,
        kept: Path | None = None,
    ) -> None:
        self.sheet, self.source = sheet, source or DraftSource()
        self.at_risk = ""
        """Why the latest change is not on the disk, if it is not."""
        self._kept = kept or Folder.DRAFTS.path / f"{uuid4().hex}.json"
        self._untouched = sheet if kept is None else self.source.sheet
        self._undone: list[WarbandSheet] = []
        self._earlier: list[WarbandSheet] = []
        self._typing_in: str | None = None

    @classmethod
    def of_file(cls, path: Path) -> "WarbandDraft":
        """The player's own warband, or a copy of one of the game's. Raises BadFile."""
        text, sheet = read_text(path, MAX_TOML_BYTES), read_sheet(path)
        if path.resolve().parent == ContentKind.WARBAND.built_in.resolve():
            return cls(replace(sheet, name=f"My {sheet.name}"), DraftSource(text, sheet))
        # Through a link, so that saving changes the file and leaves the link.
        own = path.resolve()
        unsaved = (draft for draft in kept_drafts() if draft.path == own)
        return next(unsaved, None) or cls(sheet, DraftSource(text, sheet, str(own)))

    @property
    def path(self) -> Path | None:
        """Its own file, if it has one yet."""
        return None if self.source.path is None else Path(self.source.path)

    @property
    def folder(self) -> Path:
        """Where its file is or will be. Its pictures' paths lead from there."""
        return Folder.WARBANDS.path if self.path is None else self.path.parent

    @property
    def changed(self) -> bool:
        """Whether it holds work that is in no warband file."""
        return self.sheet != self._untouched

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def change(self, sheet: WarbandSheet, typing_in: str | None = None) -> None:
        """Make an edit. Letters that are typed in one place, one after another, are one edit."""
        if sheet == self.sheet:
            return
        if typing_in is None or typing_in != self._typing_in:
            self._earlier.append(self.sheet)
        self._undone.clear()
        self._become(sheet, typing_in)

    def undo(self) -> None:
        """Take back the last edit."""
        self._undone.append(self.sheet)
        self._become(self._earlier.pop())

    def redo(self) -> None:
        """Make the last edit that was taken back."""
        self._earlier.append(self.sheet)
        self._become(self._undone.pop())

    def save(self, *, copy: bool = False) -> Path:
        """Write its file, and give the path. Raises OSError.

        Only its own file is written over, and only if nobody has changed that meanwhile and
        its comments can be kept. Otherwise it gets a new one in the warbands folder.
        """
        path = None if copy or self._changed_on_disk() else self.path
        if path is not None and not self.changed:
            return path
        sheet, text = self.sheet, self._rewritten(self.sheet)
        if path is not None and text is not None:
            write_atomically(path, text)
        else:
            add = cache(add_picture)  # Undo and redo hold the same pictures many times over.
            earlier, (sheet,), undone = (
                [carry_pictures(each, self.folder, Folder.WARBANDS.path, add) for each in sheets]
                for sheets in (self._earlier, [sheet], self._undone)
            )
            text = self._rewritten(sheet) or warband_text(sheet)
            name = safe_name(sheet.name, "warband") + ContentKind.WARBAND.suffix
            path = write_new(Folder.WARBANDS.path / name, text.encode()).resolve()
            self._earlier, self._undone = earlier, undone
        self.source, self._untouched = DraftSource(text, sheet, str(path)), sheet
        self._become(sheet)
        return path

    def keep(self, sheet: WarbandSheet) -> None:
        """Make this what a crash would leave. It may be an edit that is not finished yet."""
        self.at_risk = ""
        if sheet == self._untouched:
            self.discard()
            return
        try:
            JsonFile(self._kept, KeptDraft).write(KeptDraft(FORMAT, sheet, self.source))
        except OSError as error:
            self.at_risk = f"Your changes cannot be kept on the disk: {error.strerror}."

    def discard(self) -> None:
        """Forget the unsaved work. Its warband file, if it has one, stays."""
        with suppress(OSError):
            patiently(self._kept.unlink)

    def _changed_on_disk(self) -> bool:
        try:
            return self.path is not None and read_text(self.path) != self.source.text
        except BadFile:
            return True

    def _become(self, sheet: WarbandSheet, typing_in: str | None = None) -> None:
        self.sheet, self._typing_in = sheet, typing_in
        self.keep(sheet)

    def _rewritten(self, sheet: WarbandSheet) -> str | None:
        source = self.source
        return None if source.sheet is None else rewritten(source.text, source.sheet, sheet)


def kept_drafts(tell: Callable[[str], object] = lambda problem: None) -> list[WarbandDraft]:
    """The work that was left unsaved. A file that cannot be read is told of, and stays."""
    drafts = []
    for path in sorted(Folder.DRAFTS.path.glob("*.json")):
        kept, problem = JsonFile(path, KeptDraft).read()
        if problem is None:
            drafts.append(WarbandDraft(kept.sheet, kept.source, path))
        else:
            tell(problem)
    return drafts
