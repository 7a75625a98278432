"""Choosing a file to open, or a place to save one."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from game.play.folders import data_folder, safe_name
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, Ui, palette
from game.ui.screens.dialogs import confirm, draw_cancel


class FolderEntry(NamedTuple):
    """Something in the folder on show."""

    is_file: bool
    name: str


class FileDialog(Screen):
    """Calls `then` with a file that has one of the suffixes. With `save_as`, it may be new."""

    overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        folder: Path,
        suffixes: Sequence[str],
        then: Callable[[Path], object],
        *,
        save_as: str | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.suffixes, self.then = title, tuple(suffixes), then
        self.saving = save_as is not None
        self.name = save_as or ""
        self.folder = folder
        self.entries: list[FolderEntry] = []
        self.selected: int | None = None
        self.problem = ""
        self._enter(folder)

    def draw(self, ui: Ui) -> None:
        inside = kit.dialog(ui, self.title, 780, 540)
        places, rest = inside.cut_top(38, 12)
        buttons, rest = rest.cut_bottom(44, 16)
        naming, listing = rest.cut_bottom(42, 12)
        self._draw_places(ui, places)
        self._draw_listing(ui, listing)
        hint = "A file name, or a whole path"
        self.name = kit.text_entry(
            ui,
            naming,
            "File name",
            self.name,
            id="file_name",
            placeholder=hint,
            limit=400,
            autofocus=self.saving,
        )
        if ui.input.typed:
            self.problem = ""
        pair, note = buttons.cut_right(300, 16)
        kit.paragraph(ui, self.problem, note, kit.SMALL.tinted(palette.WARNING), max_lines=2)
        accept = draw_cancel(self.app, ui, pair)
        verb = "Save" if self.saving and not self._selected_folder() else "Open"
        if kit.button(ui, accept, verb, id="accept", key="enter", look="primary"):
            self._accept(self._selected_folder() or self.name.strip().strip('"'))

    def dropped(self, path: Path) -> None:
        self._accept(str(path))

    def _draw_places(self, ui: Ui, box: Box) -> None:
        places = [
            ("Up one folder", "up", self.folder.parent),
            ("Home folder", "home", Path.home()),
            ("The game’s folder", "flag", data_folder()),
        ]
        for label, icon, folder in places:
            cell, box = box.cut_left(box.h, 8)
            if kit.icon_button(ui, cell, label, icon, id=f"place/{icon}"):
                self._enter(folder)
        parts = list(self.folder.parts)
        shown = str(self.folder)
        while len(parts) > 1 and ui.measure(shown) > box.w - 8:
            parts.pop(0)
            shown = str(Path("…", *parts))
        ui.text(shown, box.cut_left(8)[1], kit.BODY.tinted(palette.MUTED))

    def _draw_listing(self, ui: Ui, box: Box) -> None:
        def draw_row(index: int, row: Box) -> None:
            is_file, name = self.entries[index]
            icon, colour = ("note", palette.MUTED) if is_file else ("folder", palette.GOLD)
            ui.icon(icon, (row.x + 22, row.cy), 20, colour)
            ui.text(name, row.inset(44, 0))

        names = [entry.name for entry in self.entries]
        row, opened = kit.list_box(
            ui,
            box,
            "Files",
            names,
            self.selected,
            id="files",
            draw_row=draw_row,
            autofocus=not self.saving,
        )
        if not names:
            ui.text(f"No {' or '.join(self.suffixes)} files here", box, kit.SMALL, "centre")
        if row is not None and row != self.selected and self.entries[row].is_file:
            self.name = names[row]
        self.selected = None if ui.focus == "file_name" else row
        if opened and row is not None:
            self._accept(names[row])

    def _selected_folder(self) -> str:
        entry = None if self.selected is None else self.entries[self.selected]
        return "" if entry is None or entry.is_file else entry.name

    def _enter(self, folder: Path) -> None:
        errors: list[OSError] = []
        _, folders, files = next(os.walk(folder, onerror=errors.append), ("", [], []))
        if errors and not isinstance(errors[0], FileNotFoundError):
            self.problem = f"{folder.name} cannot be opened: {errors[0].strerror}."
            return
        found = [FolderEntry(False, name) for name in folders] + [
            FolderEntry(True, name) for name in files
        ]
        self.entries = sorted(
            filter(self._listed, found), key=lambda entry: (entry.is_file, entry.name.casefold())
        )
        self.folder, self.selected, self.problem = folder.resolve(), None, ""
        kit.scroll_of(self.ui, "files/rows").offset = 0

    def _listed(self, entry: FolderEntry) -> bool:
        suits = not entry.is_file or entry.name.lower().endswith(self.suffixes)
        return suits and not entry.name.startswith(".")

    def _accept(self, name: str) -> None:
        if not name:
            self.problem = "Type a name first." if self.saving else "Choose a file first."
            return
        try:
            path = self.folder / Path(name).expanduser()
            is_folder = path.is_dir()
            if self.saving and not is_folder and not path.name.lower().endswith(self.suffixes):
                path = path.with_name(path.name + self.suffixes[0])
            exists = path.exists()
        except (OSError, RuntimeError) as error:  # RuntimeError: `~nobody` has no home
            self.problem = f"That name cannot be used: {getattr(error, 'strerror', error)}"
            return
        if is_folder:
            self._enter(path)
            self.name = "" if name == self.name.strip() else self.name
        elif self.saving:
            self._save_to(path)
        elif exists:
            self._finish(path)
        else:
            self.problem = f"There is no file called {path.name} there."

    def _save_to(self, path: Path) -> None:
        if set(path.name) & set('<>:"|?*\\'):
            self.problem = f"A file name cannot have those signs. Try {safe_name(path.stem)}."
        elif path.parent != self.folder and not path.parent.is_dir():
            self.problem = f"There is no folder called {path.parent.name} there."
        elif path.exists():
            question = f"{path.name} already exists. Replacing it cannot be undone."
            confirm(self.app, "Replace the file?", question, "Replace", lambda: self._finish(path))
        else:
            self._finish(path)

    def _finish(self, path: Path) -> None:
        self.app.pop()
        self.then(path)
