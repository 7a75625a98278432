"""What the parts of the builder's screen share: the draft, and what is selected."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.content.warband import WarbandSheet
from game.play.builder import edits
from game.play.builder.draft import WarbandDraft
from game.play.builder.review import SheetReview, review_of
from game.rules.names import LONGEST_NAME
from game.rules.profile import Profile
from game.rules.sides import Side
from game.ui import kit
from game.ui.app import App
from game.ui.kit import Box, Ui


class Workbench:
    """The middle of the screen shows a recruit, or else a miniature, or else the whole warband."""

    def __init__(self, app: App, draft: WarbandDraft, side: Side) -> None:
        self.app, self.draft, self.side = app, draft, side
        self.recruit: Profile | None = None
        self._key = next(iter(draft.sheet.miniatures), None)
        self._reviewed = draft.sheet, review_of(draft.sheet, draft.folder)
        self._typed: dict[str, str] = {}

    @property
    def sheet(self) -> WarbandSheet:
        return self.draft.sheet

    @property
    def review(self) -> SheetReview:
        if self._reviewed[0] is not self.sheet:
            self._reviewed = self.sheet, review_of(self.sheet, self.draft.folder)
        return self._reviewed[1]

    @property
    def key(self) -> str | None:
        """The selected miniature's."""
        return self._key if self.recruit is None and self._key in self.sheet.miniatures else None

    def select(self, key: str | None) -> None:
        """Show a miniature, or with None the whole warband."""
        self._key, self.recruit = key, None

    @contextmanager
    def editing(self) -> Iterator[None]:
        """If the block's edit is refused, say why."""
        try:
            yield
        except edits.CannotEdit as why:
            self.app.toast(str(why), warning=True)

    def enlist(self, recruit: Profile) -> None:
        """Add a miniature, and select it."""
        with self.editing():
            sheet, key = edits.recruited(self.sheet, recruit)
            self.draft.change(sheet)
            self.select(key)

    def text_entry(
        self,
        ui: Ui,
        box: Box,
        label: str,
        text: str,
        edit: Callable[[str], WarbandSheet],
        *,
        id: str,
        limit: int = LONGEST_NAME,
        required: bool = True,
    ) -> None:
        """Text that goes into the draft as it is typed, less any spaces at its ends."""
        shown = self._typed.get(id, text) if ui.focus == id else text
        if shown.strip() not in (text, "" if required else text):
            shown = text  # It has been undone.
        typed = kit.text_entry(
            ui, box, label, shown, id=id, placeholder=label, limit=limit, select_on_click=required
        )
        self._typed[id] = typed
        if typed != shown and (typed.strip() or not required):
            self.draft.change(edit(typed.strip()), typing_in=id)
