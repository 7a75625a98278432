"""Dialogs that tell the player something, ask a question, or ask for a line of text."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from game.content.problems import BadFile
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, Prose, Ui
from game.ui.screens.menus.problems import prose_of

WIDTH = 560
TALLEST_TEXT = 420
BUTTON_HEIGHT = 44


@dataclass(frozen=True)
class DialogButton:
    """A dialog's button. The dialog closes before `then` is called."""

    label: str
    then: Callable[[], object] | None = None
    primary: bool = False


class Dialog(Screen):
    """Some text above a row of buttons. The first has the focus; Escape just closes it."""

    overlay = True

    def __init__(self, app: App, title: str, text: Prose, choices: Sequence[DialogButton]) -> None:
        super().__init__(app)
        self.title, self.text, self.choices = title, text, choices

    def draw(self, ui: Ui) -> None:
        widths = [max(120, kit.button_width(ui, choice.label) + 12) for choice in self.choices]
        width = max(WIDTH, sum(widths) + 12 * len(widths))
        height = kit.paragraph_height(ui, self.text, width - kit.GUTTER)
        inside = kit.dialog(ui, self.title, width, min(height, TALLEST_TEXT) + 24 + BUTTON_HEIGHT)
        row, words = inside.cut_bottom(BUTTON_HEIGHT, 23)
        with kit.scroll_area(ui, words, "Message", height, id="message") as content:
            kit.paragraph(ui, self.text, content)
        x = row.right - sum(widths) - 12 * (len(widths) - 1)
        for index, (choice, w) in enumerate(zip(self.choices, widths, strict=True)):
            box, x = Box(x, row.y, w, row.h), x + w + 12
            look: kit.ButtonLook = "primary" if choice.primary else "plain"
            if kit.button(
                ui, box, choice.label, id=f"button/{index}", look=look, autofocus=index == 0
            ):
                self.app.pop()
                if choice.then is not None:
                    choice.then()


class TextDialog(Screen):
    """Asks for one line of text."""

    overlay = True

    def __init__(
        self, app: App, title: str, then: Callable[[str], object], text: str = "", limit: int = 200
    ) -> None:
        super().__init__(app)
        self.title, self.then, self.text, self.limit = title, then, text, limit

    def draw(self, ui: Ui) -> None:
        entry, row = kit.dialog(ui, self.title, WIDTH, 2 * BUTTON_HEIGHT + 24).rows(2, 24)
        self.text = kit.text_entry(
            ui, entry, self.title, self.text, id="text", limit=self.limit, autofocus=True
        )
        accept = draw_cancel(self.app, ui, row.cut_right(292)[0])
        if kit.button(ui, accept, "OK", id="ok", key="enter", look="primary"):
            self.app.pop()
            self.then(self.text.strip())


def draw_cancel(app: App, ui: Ui, box: Box) -> Box:
    """Cancel, which closes the dialog, in the left half of a box. Returns the other half."""
    cancel, rest = box.columns(2, 12)
    if kit.button(ui, cancel, "Cancel", id="cancel", key="escape"):
        app.pop()
    return rest


def tell(app: App, title: str, text: Prose) -> None:
    """Show a message until it is dismissed."""
    app.push(Dialog(app, title, text, [DialogButton("OK", primary=True)]))


@contextmanager
def telling_of_bad_files(app: App) -> Iterator[None]:
    """If the block raises BadFile, show its problems."""
    try:
        yield
    except BadFile as bad:
        tell(app, "That file cannot be opened", prose_of(bad))


def confirm(app: App, title: str, text: Prose, verb: str, then: Callable[[], object]) -> None:
    """Ask before doing something. Cancel has the focus, so a stray Enter loses nothing."""
    app.push(
        Dialog(app, title, text, [DialogButton("Cancel"), DialogButton(verb, then, primary=True)])
    )
