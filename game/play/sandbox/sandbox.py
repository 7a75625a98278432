"""The draft in hand, with its history and its file."""

from dataclasses import replace
from pathlib import Path

from game.content.finder import ContentFinder
from game.play.folders import Folder, safe_name, unused_path
from game.play.sandbox.draft import Draft
from game.play.sandbox.files import SUFFIX, write_draft
from game.play.sandbox.game import with_tokens_dropped
from game.rules.state import State

REMEMBERED = 500


class Sandbox:
    """Every change can be undone, even the dropping of what was played."""

    def __init__(self, draft: Draft, finder: ContentFinder, path: Path | None = None) -> None:
        self.draft, self.finder, self.path = draft, finder, path
        self._saved = draft
        self._past: list[Draft] = []
        self._future: list[Draft] = []

    @property
    def state(self) -> State:
        """The position from which play starts."""
        return self.draft.state

    @property
    def unsaved(self) -> bool:
        """Whether leaving would lose anything."""
        return self.draft != self._saved

    @property
    def can_undo(self) -> bool:
        """Whether there is a change to take back."""
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        """Whether there is a change to make again."""
        return bool(self._future)

    @property
    def usual_path(self) -> Path:
        """Where to offer to save: its own file, or else a new one."""
        name = safe_name(self.draft.title.lower(), "situation") + SUFFIX
        return self.path or unused_path(Folder.SITUATIONS.path / name)

    def change(self, draft: Draft) -> None:
        """Go on to another draft. What was played does not outlast its position."""
        if draft.state != self.state:
            draft = replace(draft, state=with_tokens_dropped(draft.state, self.state), plays=())
        if draft != self.draft:
            self._past, self._future = [*self._past, self.draft][-REMEMBERED:], []
        self.draft = draft

    def edit(self, state: State) -> None:
        """Go on to another position."""
        skills = {id: each for id, each in self.draft.skills.items() if id in state.miniatures}
        self.change(replace(self.draft, state=state, skills=skills))

    def undo(self) -> None:
        """Take back the latest change."""
        if self._past:
            self._future.append(self.draft)
            self.draft = self._past.pop()

    def redo(self) -> None:
        """Make the latest change that was taken back."""
        if self._future:
            self._past.append(self.draft)
            self.draft = self._future.pop()

    def save(self, path: Path) -> None:
        """Write the draft over whatever is at a path. Raises OSError."""
        write_draft(self.draft, path, self.finder)
        self.path, self._saved = path, self.draft

    def give_up(self) -> None:
        """Let the unsaved work go."""
        self._saved = self.draft

    def rescue(self) -> None:
        """Keep unsaved work in a new file, when there is no chance to ask. Raises OSError."""
        if self.unsaved and self.state.miniatures:
            self.save(unused_path(Folder.SITUATIONS.path / f"unsaved{SUFFIX}"))
