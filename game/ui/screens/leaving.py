"""Asks before a game or campaign that could not be saved is left behind."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from game.play.headers import usual_path
from game.play.match import Match
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, Ui, palette
from game.ui.screens.dialogs import Dialog, DialogButton, tell
from game.ui.screens.file_dialog import FileDialog

LeaveCallback = Callable[[], object]
WARNING_SIZE = 236, 92


class Saveable(Protocol):
    """A match or a campaign. It saves itself as it goes, which may fail."""

    notices: list[str]

    @property
    def unsaved(self) -> bool: ...

    def save_as(self, path: Path) -> object: ...

    def close(self) -> None: ...


@dataclass(frozen=True)
class SaveGuard:
    """Stands at every way out of the screen that holds some work."""

    app: App
    work: Saveable
    noun: str
    """What the player calls the work."""
    file_name: str
    """The name to offer for a new file."""

    @classmethod
    def of_match(cls, app: App, match: Match) -> "SaveGuard":
        return cls(app, match, "game", usual_path(match.header).name)

    @property
    def unsaved(self) -> bool:
        return self.work.unsaved

    def offer_to_save(self) -> None:
        """Keep hold of the work, whose own screen has been closed by a fault."""
        self.app.push(UnsavedWorkScreen(self))

    def before_leaving(self, leave: LeaveCallback) -> None:
        """Do something that would drop the work, once it is saved or given up."""
        if self.work.unsaved:
            self.app.push(LeavingDialog(self, leave, leave))
        else:
            leave()

    def before_quitting(self, holder: Screen) -> None:
        """Ask about the unsaved work, and then go on to any screen below with its own question."""
        app = self.app

        def discard() -> None:
            app.reset(*app.screens[: app.screens.index(holder)])
            app.ask_to_quit()

        if not isinstance(app.top, LeavingDialog):
            app.push(LeavingDialog(self, app.ask_to_quit, discard))

    def save_elsewhere(self, then: LeaveCallback = lambda: None) -> None:
        """Ask for a new file, and go on once the work is safely in it."""
        app, work = self.app, self.work

        def save(path: Path) -> None:
            work.save_as(path)
            if work.unsaved:
                reasons, work.notices[:] = "\n".join(dict.fromkeys(work.notices)), []
                tell(app, f"The {self.noun} is still not saved", reasons)
            else:
                app.toast(f"The {self.noun} is saved in {path.parent}.")
                then()

        title, suffixes = f"Save the {self.noun}", [Path(self.file_name).suffix]
        app.push(FileDialog(app, title, Path.home(), suffixes, save, save_as=self.file_name))

    def draw_warning(self, ui: Ui, box: Box) -> None:
        """While the work is unsaved, a panel that says so and offers to save it."""
        if not self.work.unsaved:
            return
        kit.panel(ui, box, palette.WARNING, cut=8)
        words, button = box.inset(14, 12).cut_top(26, 6)
        style = kit.LABEL.tinted(palette.WARNING)
        ui.text(f"This {self.noun} is not saved", words, style, "centre")
        if kit.button(ui, button, "Save elsewhere", id="save_elsewhere", icon="save"):
            self.save_elsewhere()


class LeavingDialog(Dialog):
    """Cancel has the focus, so a stray Enter loses nothing."""

    def __init__(self, guard: SaveGuard, saved: LeaveCallback, discarded: LeaveCallback) -> None:
        choices = [
            DialogButton("Cancel"),
            DialogButton("Discard", discarded),
            DialogButton("Save elsewhere", lambda: guard.save_elsewhere(saved), primary=True),
        ]
        words = "What has happened since it was last saved will be lost, unless you save it now."
        super().__init__(guard.app, f"The {guard.noun} is not saved", words, choices)


class UnsavedWorkScreen(Screen):
    """Holds unsaved work whose own screen was closed by a fault, until it is saved or given up."""

    overlay = True

    def __init__(self, guard: SaveGuard) -> None:
        super().__init__(guard.app)
        self.guard: SaveGuard = guard

    def draw(self, ui: Ui) -> None:
        noun = self.guard.noun
        inside = kit.dialog(ui, f"Keep your {noun}?", 560, 112)
        row, words = inside.cut_bottom(44, 20)
        kit.paragraph(ui, f"The {noun} could not be saved. Save it elsewhere to keep it.", words)
        leave, save = row.cut_right(360)[0].columns(2, 12)
        if kit.button(ui, leave, "Leave", id="leave"):
            self.back()
        if kit.button(
            ui, save, "Save elsewhere", id="save_elsewhere", look="primary", autofocus=True
        ):
            self.guard.save_elsewhere(self.app.pop)

    def back(self) -> None:
        self.guard.before_leaving(self.app.pop)

    def closed(self) -> None:
        self.guard.work.close()
