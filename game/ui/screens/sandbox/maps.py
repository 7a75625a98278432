"""Choosing the sandbox's map, and following its file."""

from pathlib import Path

from game.content.finder import ContentKind
from game.content.map_files import (
    IMPORTABLE,
    MAP_SUFFIXES,
    PICTURE_SUFFIXES,
    VTT_SUFFIXES,
    map_file,
)
from game.content.maps import GameMap, read_map
from game.content.problems import BadFile
from game.play.catalogue import Catalogue
from game.play.folders import Folder
from game.play.headers import art_of
from game.play.importing import import_to_own_maps
from game.play.sandbox import InvalidEdit, terrain
from game.play.sandbox.file_watcher import FileWatcher
from game.table import EMPTY_TABLE
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.hud.column import Panel, fixed_panel
from game.ui.kit import Box, Ui, palette
from game.ui.screens.dialogs import draw_cancel, tell
from game.ui.screens.file_dialog import FileDialog
from game.ui.screens.menus.maps import draw_map
from game.ui.screens.menus.problems import draw_problems, prose_of
from game.ui.screens.sandbox.editor_state import EditorState

BARE = "Bare table"
SUFFIXES = (*MAP_SUFFIXES, *PICTURE_SUFFIXES, *VTT_SUFFIXES)


class Maps:
    """Puts the editor on a map, and again whenever that is saved."""

    def __init__(self, editor_state: EditorState) -> None:
        self.editor_state = editor_state
        self._watcher = FileWatcher(editor_state.app.wake)
        self._broken: BadFile | None = None
        self._broken_path: Path | None = None

    def use(self, game_map: GameMap | None) -> None:
        """Change the map, keeping what stands on it."""
        editor_state = self.editor_state
        try:
            draft, moved = terrain.on_map(editor_state.sandbox.draft, game_map)
        except InvalidEdit as unfit:
            editor_state.refuse(unfit)
            return
        editor_state.sandbox.change(draft)
        editor_state.selected = self._broken = None
        if moved:
            editor_state.app.toast(f"Moved to the nearest free spot: {', '.join(moved)}.")

    def use_file(self, path: Path) -> None:
        """Change to the map in a file, or to one made from a picture, or show its problems."""
        try:
            if map_file(path) in IMPORTABLE:
                self.use(made := import_to_own_maps(path))
                self.editor_state.app.toast(f"“{made.name}” is now among your maps.")
            else:
                self.use(read_map(path))
        except BadFile as bad:
            tell(self.editor_state.app, "That map cannot be opened", prose_of(bad))

    def update(self) -> None:
        """Read the map again if it has been saved. The last good one outlasts a broken save."""
        present = self.editor_state.sandbox.draft.map
        if not self._watcher.changed(None if present is None else present.path) or present is None:
            return
        try:
            saved = read_map(present.path)
        except BadFile as bad:
            self._broken, self._broken_path = bad, present.path
            return
        self._broken = None
        # The fingerprint of a traced map is that of its picture alone.
        if (saved.fingerprint, saved.layout) != (present.fingerprint, present.layout):
            self.editor_state.app.toast(f"{present.path.name} is reloaded.")
            self.use(saved)

    def problems_panel(self) -> Panel:
        """The problems of a broken save, until a good one or another map."""
        present = self.editor_state.sandbox.draft.map
        if present is None or present.path != self._broken_path:  # Undo and Redo change maps too.
            self._broken = None
        broken = self._broken

        def draw(ui: Ui, box: Box) -> None:
            assert broken is not None
            kit.panel(ui, box, palette.WARNING, cut=8)
            note, room = box.inset(18, 14).cut_bottom(22, 6)
            draw_problems(ui, room, broken)
            ui.text("The last good save stays on the table.", note, kit.SMALL)

        return fixed_panel(0 if broken is None else 230, draw)

    def close(self) -> None:
        """Stop following the file."""
        self._watcher.close()


def _listed(name: str) -> str:
    """A map in a content folder by its name, and any other by its file."""
    return Path(name).name if Path(name).is_absolute() else name.replace("-", " ").capitalize()


class MapDialog(Screen):
    """The maps, with a picture of the one that is selected."""

    overlay = True

    def __init__(self, app: App, maps: Maps) -> None:
        super().__init__(app)
        sandbox = maps.editor_state.sandbox
        self.maps, self.catalogue = (
            maps,
            Catalogue[GameMap](sandbox.finder, ContentKind.MAP, read_map),
        )
        self.row = 0
        if sandbox.draft.map is not None:
            name = self.catalogue.include(
                sandbox.finder.name_of(ContentKind.MAP, sandbox.draft.map.path)
            )
            self.row = 1 + self.catalogue.names.index(name)

    def draw(self, ui: Ui) -> None:
        buttons, rest = kit.dialog(ui, "Choose a map", 740, 490).cut_bottom(44, 16)
        picture, listing = rest.cut_right(rest.h, 16)
        names = [BARE, *map(_listed, self.catalogue.names)]
        row, opened = kit.list_box(ui, listing, "Maps", names, self.row, id="maps", autofocus=True)
        self.row = row or 0
        found = self.catalogue.content(self.catalogue.names[self.row - 1]) if self.row else None
        if isinstance(found, BadFile):
            draw_problems(ui, picture, found)
        else:
            draw_map(ui, picture, art_of(found), found.layout if found else EMPTY_TABLE)
        if kit.button(
            ui, buttons._replace(w=listing.w), "Another file", id="another_file", icon="folder"
        ):
            self.app.replace(
                FileDialog(self.app, "Open a map", Folder.MAPS.path, SUFFIXES, self.maps.use_file)
            )
        accept = draw_cancel(self.app, ui, buttons.cut_right(300)[0])
        broken = "This map has problems." if isinstance(found, BadFile) else ""
        chosen = (
            kit.button(ui, accept, "Use it", id="use_it", look="primary", disabled=broken) or opened
        )
        if chosen and not isinstance(found, BadFile):
            self.app.pop()
            self.maps.use(found)
