"""What the editors of a profile and of a skill share: a page that is kept or given up whole."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from game.play.builder.pictures import is_picture
from game.ui import kit
from game.ui.app import Screen
from game.ui.kit import Box, Ui, palette
from game.ui.screens.dialogs import Dialog, DialogButton


class EditingPage(Screen, ABC):
    """It hands back its work only when told to, and asks before that work is dropped."""

    @property
    @abstractmethod
    def changed(self) -> bool:
        """Whether there is anything to lose."""

    @property
    @abstractmethod
    def problem(self) -> str:
        """Why the work cannot be kept as it is, if it cannot."""

    @abstractmethod
    def hand_back(self) -> None:
        """Give the work to whoever opened the page."""

    def page(self, ui: Ui, title: str, subtitle: str) -> Box:
        """Draw the backdrop and the title bar, and return the room that is left."""
        body, back = kit.page(ui, title, subtitle)
        if back:
            self.back()
        return body

    def draw_done(self, ui: Ui, box: Box, label: str) -> None:
        """The button that keeps the work."""
        if kit.button(
            ui, box, label, id="done", key="ctrl+s", look="primary", disabled=self.problem
        ):
            self.keep()

    def back(self) -> None:
        if self.changed:
            self._ask(lambda: None)
        else:
            self.app.pop()

    def objects_to_quitting(self) -> bool:
        if self.changed:
            self.app.pop_to(self)
            self._ask(self.app.ask_to_quit)
        return self.changed

    def dropped(self, path: Path) -> None:
        if is_picture(path):
            self.app.toast("Finish here, and then drop the picture on the warband builder.")
        else:
            self.app.toast("Finish here before opening a file.")

    def keep(self) -> None:
        """Close the page, and hand back its work."""
        self.app.pop()
        self.hand_back()

    def _ask(self, then: Callable[[], object]) -> None:
        def leave(how: Callable[[], None]) -> None:
            how()
            then()

        choices = [
            DialogButton("Go on editing"),
            DialogButton("Discard", lambda: leave(self.app.pop)),
        ]
        if self.problem:
            text = f"They cannot be kept as they are. {self.problem}"
        else:
            text = "You have made changes here."
            choices.append(DialogButton("Keep", lambda: leave(self.keep), primary=True))
        self.app.push(Dialog(self.app, "Leave your changes?", text, choices))


def draw_remark(ui: Ui, box: Box, text: str, icon: str, colour: str) -> None:
    """An icon and a few lines, such as why the work cannot be kept."""
    mark, words = box.cut_left(22, 8)
    ui.icon(icon, (mark.cx, mark.y + 11), 20, colour)
    style = kit.BODY.sized(15).tinted(colour)
    kit.paragraph(ui, text, words, style, max_lines=int(box.h // style.line_height))


def draw_problem(ui: Ui, box: Box, problem: str) -> None:
    """Why the work cannot be kept."""
    draw_remark(ui, box, problem, "warning", palette.WARNING)
