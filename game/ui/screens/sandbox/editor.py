"""The screen on which a position is set up."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.content.finder import ContentKind, kind_of
from game.content.map_files import IMPORTABLE, MapFile, map_file
from game.play.folders import Folder
from game.play.headers import art_of, content_finder
from game.play.sandbox import Draft, Sandbox, read_draft
from game.play.sandbox.files import SUFFIX
from game.recording.lines import new_header
from game.rules.dice import Dice
from game.table import Terrain
from game.ui import kit
from game.ui.aids.cursor import Cursor
from game.ui.aids.toolbox import Toolbox
from game.ui.app import App, Screen
from game.ui.hud.column import Panel, fixed_panel
from game.ui.hud.table_view import BannerText, TableView, ViewLayout
from game.ui.kit import Box, Ui
from game.ui.navigation import ToFile, ToSetup
from game.ui.screens.dialogs import tell, telling_of_bad_files
from game.ui.screens.file_dialog import FileDialog
from game.ui.screens.sandbox import dice_bar
from game.ui.screens.sandbox.adding import ControlPointTool, MiniatureTool
from game.ui.screens.sandbox.drawing import TerrainTool, WallTool, ZoneTool, traced_terrain
from game.ui.screens.sandbox.editor_state import EditorState
from game.ui.screens.sandbox.game_panel import draw_game_panel
from game.ui.screens.sandbox.inspector import draw_inspector
from game.ui.screens.sandbox.map_saving import ask_to_save_map, save_map
from game.ui.screens.sandbox.maps import MapDialog, Maps
from game.ui.screens.sandbox.match import SandboxMatchScreen
from game.ui.screens.sandbox.recruits import Recruits
from game.ui.screens.sandbox.saving import ask_to_save, once_safe
from game.ui.screens.sandbox.selectables import SelectableMiniature
from game.ui.screens.sandbox.toolbar import ToolButton, draw_undo, toolbar_panel
from game.ui.screens.sandbox.tools import EditorTool, SelectTool

TABS = {False: "On the table", True: "Map and rules"}


class EditorScreen(Screen):
    """The table, with the tools and the details of what is selected beside it."""

    smallest = (1600, 900)

    def __init__(self, app: App, sandbox: Sandbox) -> None:
        super().__init__(app)
        self.sandbox, self.editor_state = sandbox, EditorState(app, sandbox)
        self.view = TableView(new_header(sandbox.state, sandbox.draft.dice))
        self.view.board.zones = False
        self.maps, self.recruits = Maps(self.editor_state), Recruits(sandbox.finder)
        self.aids, self._aid_cursor = Toolbox(), Cursor()
        self.job, self.tool = ToolButton.SELECT, self._tool_for(ToolButton.SELECT)
        self._game_tab = False
        self._shown: tuple[object, ...] = ()

    @property
    def animating(self) -> bool:
        return self.view.animating

    def update(self, dt: float) -> None:
        self.maps.update()
        self.view.update(dt)

    def draw(self, ui: Ui) -> None:
        self.editor_state.hear(ui)
        places = self._draw_table(ui)
        self._draw_top_buttons(ui, places.buttons)
        self.view.steer(ui)

    def back(self) -> None:
        if self.ui.focus is not None:
            self.ui.focus = None
        elif not (self.aids.put_away() or self.tool.back()):
            if self.job is ToolButton.SELECT:
                self._leave()
            else:
                self._take_up(ToolButton.SELECT)

    def dropped(self, path: Path) -> None:
        with telling_of_bad_files(self.app):
            self._take(path)

    def begin_tracing(self) -> None:
        """Make the table itself the work, and take up the tool that draws walls."""
        self.editor_state.tracing = True
        self._take_up(ToolButton.WALL)

    def objects_to_quitting(self) -> bool:
        if self.sandbox.unsaved:
            once_safe(self.app, self.sandbox, self.app.ask_to_quit)
        return self.sandbox.unsaved

    def rescue(self) -> str:
        try:
            self.sandbox.rescue()
        except OSError as error:
            return f"The situation cannot be saved in {Folder.SITUATIONS.path}: {error.strerror}."
        return f"Your situation is saved in {self.sandbox.path}" if self.sandbox.path else ""

    def closed(self) -> None:
        self.maps.close()
        with suppress(OSError):  # There is no window left in which to say so.
            self.sandbox.rescue()

    def _draw_table(self, ui: Ui) -> ViewLayout:
        view, editor_state, tool = self.view, self.editor_state, self.tool
        was = editor_state.selected
        aid = self.aids.in_hand(
            editor_state.position, was.id if isinstance(was, SelectableMiniature) else None
        )
        self._show()
        pointer = view.listen(
            ui,
            pan=aid is not None or not tool.dragging,
            rows=aid is not None or self.job is ToolButton.SELECT,
        )
        if aid is None:
            tool.listen(ui, pointer)
            if tool.finished:
                self._take_up(ToolButton.SELECT)
            self._game_tab &= editor_state.selected in (None, was)
            self._show()
            marks = [*traced_terrain(editor_state), *self.tool.marks()]
            panel = toolbar_panel(self.job, self.tool.hints, editor_state.unfit, self._take_up)
        else:
            self._aid_cursor.follow(ui, pointer)
            self._aid_cursor.steer(ui, view, aid.stops, aid.home)
            aid.point(self._aid_cursor)
            marks, panel = [*aid.marks(), *self._aid_cursor.marks()], Panel(aid.height, aid.draw)
        selected = editor_state.selected
        view.selected = selected.id if isinstance(selected, SelectableMiniature) else None
        view.name_terrain = self.job is ToolButton.SELECT and not tool.dragging
        banner_text = BannerText(None, self.tool.advice if aid is None else "", "Sandbox")
        panels = [panel, self.maps.problems_panel()]
        draft = self.sandbox.draft
        foot = [
            fixed_panel(38, self._draw_map_buttons)
            if editor_state.tracing
            else dice_bar.next_dice_panel(self.app, draft.dice, draft.state, self._use_dice),
            fixed_panel(38, self._draw_files_and_play),
        ]
        view.board.zones = editor_state.tracing or self.job is ToolButton.ZONE
        places = view.draw(
            ui, marks, banner_text=banner_text, panels=panels, foot=foot, reference=False
        )
        self._draw_sidebar(ui, places.rest)
        return places

    def _show(self) -> None:
        """Put the draft on the view, with any miniature that is in hand."""
        draft, tool = self.sandbox.draft, self.tool
        in_hand = [tool.recruit] if isinstance(tool, MiniatureTool) else []
        if self._shown != (shown := (draft.state, draft.map, in_hand)):
            self._shown = shown
            self.view.board.art = art_of(draft.map)
            self.view.animator.jump(draft.state.having(*in_hand))

    def _draw_sidebar(self, ui: Ui, box: Box) -> None:
        tabs, room = box.cut_top(32, 6)
        self._game_tab = kit.segmented(ui, tabs, "Sidebar", TABS, self._game_tab, id="sidebar")
        if self._game_tab:
            save_as = partial(ask_to_save_map, self.editor_state)
            draw_game_panel(ui, room, self.sandbox, self._choose_map, save_as)
        elif self.job is not ToolButton.MINIATURE:
            draw_inspector(ui, room, self.editor_state)
        elif self.recruits.draw(ui, room):
            ui.focus = None
            self.tool.start_by_keys()

    def _draw_map_buttons(self, ui: Ui, box: Box) -> None:
        saver, starter = box.columns(2, 8)
        if kit.button(ui, saver, "Save map", id="save_map", icon="save"):
            save_map(self.editor_state)
        tip = "Saves the map, and sets up a game on it"
        if kit.button(
            ui, starter, "New game", id="new_game", icon="sword", look="primary", tip=tip
        ):
            save_map(self.editor_state, lambda path: self.app.go(ToSetup(ContentKind.MAP, path)))

    def _draw_files_and_play(self, ui: Ui, box: Box) -> None:
        sandbox, draft = self.sandbox, self.sandbox.draft
        play, rest = box.cut_right(136, 8)
        opener, rest = rest.cut_left(box.h if draft.plays else (rest.w - 8) / 2, 8)
        saver, resume = rest.cut_left(opener.w, 8)
        if _file_button(ui, opener, "Open", "folder", "ctrl+o"):
            folder = Folder.SITUATIONS.path if sandbox.path is None else sandbox.path.parent
            self.app.push(FileDialog(self.app, "Open a situation", folder, [SUFFIX], self.dropped))
        if _file_button(ui, saver, "Save", "save", "ctrl+s"):
            ask_to_save(self.app, sandbox)
        if draft.plays and kit.button(
            ui, resume, "Resume", id="resume", key="r", tip="Go on from where you were"
        ):
            self._play(draft)
        if kit.button(
            ui,
            play,
            "Play",
            id="play",
            icon="play",
            key="p",
            look="plain" if self.editor_state.tracing else "primary",
            disabled=draft.hindrance,
        ):
            self._play(replace(draft, plays=()))

    def _draw_top_buttons(self, ui: Ui, box: Box) -> None:
        leave, rest = box.cut_right(80, 8)
        self.aids.buttons(ui, draw_undo(ui, rest, self.sandbox))
        if kit.button(ui, leave, "Leave", id="leave"):
            self._leave()

    def _tool_for(self, job: ToolButton) -> EditorTool:
        match job:
            case ToolButton.SELECT:
                return SelectTool(self.editor_state, self.view)
            case ToolButton.MINIATURE:
                return MiniatureTool(self.editor_state, self.view, self.recruits)
            case ToolButton.CONTROL_POINT:
                return ControlPointTool(self.editor_state, self.view)
            case ToolButton.WALL:
                return WallTool(self.editor_state, self.view)
            case ToolButton.ZONE:
                return ZoneTool(self.editor_state, self.view)
        return TerrainTool(self.editor_state, self.view, Terrain[job.name])

    def _take_up(self, job: ToolButton) -> None:
        self.job, self.tool, self._game_tab = job, self._tool_for(job), False
        self.ui.focus = None
        if job is ToolButton.SELECT:
            return
        self.editor_state.selected = None
        self.recruits.wants_focus = bool(self.ui.input.key)
        if self.ui.input.key and job is not ToolButton.MINIATURE:
            self.tool.start_by_keys()

    def _choose_map(self) -> None:
        self.app.push(MapDialog(self.app, self.maps))

    def _use_dice(self, dice: Dice) -> None:
        self.sandbox.change(replace(self.sandbox.draft, dice=dice, plays=()))

    def _play(self, draft: Draft) -> None:
        self._take_up(ToolButton.SELECT)
        self.app.push(SandboxMatchScreen(self.app, self.sandbox, draft))

    def _leave(self) -> None:
        once_safe(self.app, self.sandbox, self.app.pop)

    def _take(self, path: Path) -> None:
        """Use a file as what it is: a map, a warband or a situation. Raises BadFile."""
        kind = kind_of(path) if path.suffix.lower() == SUFFIX else None
        if map_file(path) in (MapFile.MAP, *IMPORTABLE):
            self.maps.use_file(path)
            if map_file(path) in IMPORTABLE:
                self.begin_tracing()
        elif kind is ContentKind.WARBAND:
            self.recruits.include(path)
            self._take_up(ToolButton.MINIATURE)
        elif kind is ContentKind.LESSON:
            read_draft(path, self.sandbox.finder)  # A bad file should not cost a question.
            once_safe(self.app, self.sandbox, lambda: _reopen(self.app, path))
        else:
            self.app.go(ToFile(path))


def show_draft(app: App, path: Path, draft: Draft, notices: list[str]) -> None:
    """Open the sandbox on a file that has been read: at the end of its script, if it has one."""
    sandbox = Sandbox(draft, content_finder(), path)
    app.push(EditorScreen(app, sandbox))
    if draft.plays:
        app.push(SandboxMatchScreen(app, sandbox, draft))
    if notices:
        tell(app, "About this situation", "\n".join(notices))


def _reopen(app: App, path: Path) -> None:
    with telling_of_bad_files(app):
        read = read_draft(path, content_finder())
        app.pop()
        show_draft(app, path, *read)


def _file_button(ui: Ui, box: Box, label: str, icon: str, key: str) -> bool:
    if box.w <= box.h:
        return kit.icon_button(ui, box, label, icon, id=f"file/{key}", key=key)
    return kit.button(ui, box, label, id=f"file/{key}", icon=icon) or ui.key(key)
