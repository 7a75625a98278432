"""What the editor's tools and panels share: the sandbox, the selection and the last objection."""

from collections.abc import Callable

from game.play.sandbox import InvalidEdit, Sandbox
from game.rules.modules import position_of
from game.rules.position import Position
from game.rules.state import State
from game.ui.app import App
from game.ui.kit import Ui
from game.ui.screens.sandbox.selectables import Selectable, selectables_in
from game.ui.sound import Cue

Edit = Callable[[], State]
"""It may raise InvalidEdit."""


def objection_to(edit: Edit) -> InvalidEdit | None:
    """Why an edit could not be made."""
    try:
        edit()
    except InvalidEdit as unfit:
        return unfit
    return None


class EditorState:
    """Edits go through here, so that one that is refused always says why."""

    def __init__(self, app: App, sandbox: Sandbox) -> None:
        self.app, self.sandbox = app, sandbox
        self.unfit: InvalidEdit | None = None
        """Why the last edit was refused. It shows until the next click or key."""
        self.tracing = False
        """Whether the work is the table itself, and the miniatures are there only for scale."""
        self._selected: Selectable | None = None
        self._position = position_of(sandbox.state)

    @property
    def state(self) -> State:
        """The position being edited."""
        return self.sandbox.state

    @property
    def position(self) -> Position:
        """The same, with its geometry."""
        if self._position.state is not self.state:
            self._position = position_of(self.state)
        return self._position

    @property
    def selected(self) -> Selectable | None:
        """What is selected, as long as it is still there."""
        return self._selected if self._selected in selectables_in(self.sandbox.draft) else None

    @selected.setter
    def selected(self, selectable: Selectable | None) -> None:
        self._selected = selectable

    def hear(self, ui: Ui) -> None:
        """Drop the objection at the next click or key, unless that is on the way to its link."""
        on_link = self.unfit and ui.hovered and ui.hovered.label == self.unfit.rule
        keyed = ui.input.key not in ("", "f6") and ui.focus is None
        if keyed or (ui.input.pressed and not on_link):
            self.unfit = None

    def attempt(self, edit: Edit) -> bool:
        """Make an edit, and say whether it could be made."""
        try:
            self.sandbox.edit(edit())
        except InvalidEdit as unfit:
            self.refuse(unfit)
            return False
        return True

    def refuse(self, unfit: InvalidEdit) -> None:
        """Say why something cannot be done."""
        self.unfit = unfit
        self.app.speaker.play(Cue.REFUSE)

    def remove(self) -> None:
        """Take away what is selected."""
        if (selectable := self.selected) is not None:
            self.sandbox.edit(selectable.removed(self.state))
            self.selected = None

    def turn(self, degrees: float) -> None:
        """Turn what is selected."""
        if (selectable := self.selected) is not None:
            self.attempt(lambda: selectable.turned(self.state, degrees))
