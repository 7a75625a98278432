"""The screen on which a position is set up."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.content.shelf import Kind, kind_of
from game.play.folders import Folder
from game.play.headers import art_of, player_shelf
from game.play.sandbox import Draft, Sandbox, read_draft
from game.play.sandbox.files import SUFFIX
from game.recording.lines import new_header
from game.rules.dice import Dice
from game.table import Terrain
from game.ui import kit
from game.ui.aids.cursor import Cursor
from game.ui.aids.toolbox import Toolbox
from game.ui.app import App
from game.ui.hud.table_view import Places, Prompt, TableView
from game.ui.kit import Box, Ui
from game.ui.screens import Screen
from game.ui.screens.dialogs import tell
from game.ui.screens.file_dialog import FileDialog
from game.ui.screens.opening import attempt
from game.ui.screens.sandbox import dice_bar
from game.ui.screens.sandbox.adding import Drawing, Marking, Recruiting
from game.ui.screens.sandbox.bench import Bench
from game.ui.screens.sandbox.filing import ask_to_save, once_safe
from game.ui.screens.sandbox.game_panel import draw_game_panel
from game.ui.screens.sandbox.hand import Arranging, Hand
from game.ui.screens.sandbox.inspector import draw_inspector
from game.ui.screens.sandbox.maps import MapDialog, Maps
from game.ui.screens.sandbox.recruits import Recruits
from game.ui.screens.sandbox.things import Figure
from game.ui.screens.sandbox.toolbar import DOCK, Job, draw_toolbar, draw_undo
from game.ui.screens.sandbox.trial import TrialScreen

TABS = {False: "On the table", True: "Map and rules"}
AID_DOCK = 900


class EditorScreen(Screen):
    """The table, with tools below it and the details of what is selected beside it."""

    smallest = (1440, 810)

    def __init__(self, app: App, sandbox: Sandbox) -> None:
        super().__init__(app)
        self.sandbox, self.bench = sandbox, Bench(app, sandbox)
        self.view = TableView(new_header(sandbox.state, sandbox.draft.dice))
        self.view.board.zones = False
        self.view.frame([m.at for m in sandbox.state.miniatures.values() if m.at], 6, at_once=True)
        self.maps, self.recruits = Maps(self.bench), Recruits(sandbox.shelf)
        self.aids, self._aid_cursor = Toolbox(), Cursor()
        self.job, self.hand = Job.SELECT, self._hand_for(Job.SELECT)
        self._game_tab = False
        self._shown: tuple[object, ...] = ()

    @property
    def animating(self) -> bool:
        return self.view.animating

    def shown(self) -> None:
        state = self.sandbox.state
        if self._shown and self._shown[0] != state:  # Play has made another position the start.
            self.view.reveal(m.at for m in state.miniatures.values() if m.at)

    def update(self, dt: float) -> None:
        self.maps.update()
        self.view.update(dt)

    def draw(self, ui: Ui) -> None:
        self.bench.hear(ui)
        foot, room = ui.box.cut_bottom(dice_bar.HEIGHT)
        places = self._draw_table(ui, room)
        self.maps.draw(ui, places.free)
        draft = self.sandbox.draft
        buttons = dice_bar.draw_dice_bar(
            self.app, ui, foot, draft.dice, draft.state, self._use_dice
        )
        self._draw_files_and_play(ui, buttons)
        self._draw_top_buttons(ui, places.buttons)
        self.view.steer(ui)

    def back(self) -> None:
        if self.ui.focus is not None:
            self.ui.focus = None
        elif not (self.aids.put_away() or self.hand.back()):
            if self.job is Job.SELECT:
                self._leave()
            else:
                self._take_up(Job.SELECT)

    def dropped(self, path: Path) -> None:
        attempt(lambda app, path: self._take(path), self.app, path)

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

    def _draw_table(self, ui: Ui, box: Box) -> Places:
        view, bench, hand = self.view, self.bench, self.hand
        was = bench.selected
        aid = self.aids.in_hand(bench.position, was.id if isinstance(was, Figure) else None)
        self._show()
        pointer = view.listen(ui, box, pan=aid is not None or not hand.dragging)
        if aid is None:
            hand.listen(ui, pointer)
            if hand.finished:
                self._take_up(Job.SELECT)
            self._game_tab &= bench.selected in (None, was)
            self._show()
            marks, dock = self.hand.marks(), DOCK
        else:
            self._aid_cursor.follow(ui, pointer)
            self._aid_cursor.steer(ui, view, aid.stops, aid.home)
            aid.point(self._aid_cursor)
            marks, dock = [*aid.marks(), *self._aid_cursor.marks()], aid.dock(ui, AID_DOCK)
        view.name_terrain = self.job is Job.SELECT and not hand.dragging
        prompt = Prompt(None, self.hand.advice if aid is None else "", "Sandbox")
        places = view.draw(ui, marks, prompt=prompt, dock=dock, card=False, log=False)
        self._draw_sidebar(ui, places.side)
        if aid is not None:
            aid.draw(ui, places.dock)
        elif job := draw_toolbar(ui, places.dock, self.job, self.hand.hints, bench.unfit):
            self._take_up(job)
        return places

    def _show(self) -> None:
        """Put the draft on the view, with any miniature that is in hand."""
        draft, hand = self.sandbox.draft, self.hand
        in_hand = [hand.recruit] if isinstance(hand, Recruiting) else []
        if self._shown != (shown := (draft.state, draft.map, in_hand)):
            self._shown = shown
            self.view.board.art = art_of(draft.map)
            self.view.stage.jump(draft.state.having(*in_hand))

    def _draw_sidebar(self, ui: Ui, box: Box) -> None:
        tabs, room = box.cut_top(36, 8)
        self._game_tab = kit.segmented(ui, tabs, "Sidebar", TABS, self._game_tab)
        if self._game_tab:
            draw_game_panel(ui, room, self.sandbox, self._choose_map)
        elif self.job is not Job.MINIATURE:
            draw_inspector(ui, room, self.bench)
        elif self.recruits.draw(ui, room):
            ui.focus = None
            self.hand.start_by_keys()

    def _draw_files_and_play(self, ui: Ui, box: Box) -> None:
        sandbox, draft = self.sandbox, self.sandbox.draft
        play, rest = box.cut_right(150, 8)
        opener, rest = rest.cut_left(box.h if draft.plays else 117, 8)
        saver, resume = rest.cut_left(opener.w, 8)
        if _file_button(ui, opener, "Open", "folder", "ctrl+o"):
            folder = Folder.SITUATIONS.path if sandbox.path is None else sandbox.path.parent
            self.app.push(FileDialog(self.app, "Open a situation", folder, [SUFFIX], self.dropped))
        if _file_button(ui, saver, "Save", "save", "ctrl+s"):
            ask_to_save(self.app, sandbox)
        if draft.plays and kit.button(
            ui, resume, "Resume", key="r", tip="Go on from where you were"
        ):
            self._play(draft)
        if kit.button(
            ui, play, "Play", icon="play", key="p", look="primary", disabled=draft.hindrance
        ):
            self._play(replace(draft, plays=()))

    def _draw_top_buttons(self, ui: Ui, box: Box) -> None:
        leave, rest = box.cut_right(80, 8)
        self.aids.buttons(ui, draw_undo(ui, rest, self.sandbox))
        if kit.button(ui, leave, "Leave"):
            self._leave()

    def _hand_for(self, job: Job) -> Hand:
        match job:
            case Job.SELECT:
                return Arranging(self.bench, self.view)
            case Job.MINIATURE:
                return Recruiting(self.bench, self.view, self.recruits)
            case Job.CONTROL_POINT:
                return Marking(self.bench, self.view)
        return Drawing(self.bench, self.view, Terrain[job.name])

    def _take_up(self, job: Job) -> None:
        self.job, self.hand, self._game_tab = job, self._hand_for(job), False
        self.ui.focus = None
        if job is Job.SELECT:
            return
        self.bench.selected = None
        self.recruits.wants_focus = bool(self.ui.input.key)
        if self.ui.input.key and job is not Job.MINIATURE:
            self.hand.start_by_keys()

    def _choose_map(self) -> None:
        self.app.push(MapDialog(self.app, self.maps))

    def _use_dice(self, dice: Dice) -> None:
        self.sandbox.change(replace(self.sandbox.draft, dice=dice, plays=()))

    def _play(self, draft: Draft) -> None:
        self._take_up(Job.SELECT)
        self.app.push(TrialScreen(self.app, self.sandbox, draft))

    def _leave(self) -> None:
        once_safe(self.app, self.sandbox, self.app.pop)

    def _take(self, path: Path) -> None:
        """Use a file as what it is: a map, a warband or a situation. Raises BadFile."""
        kind = kind_of(path) if path.suffix.lower() in (SUFFIX, Kind.MAP.suffix) else None
        if kind is Kind.MAP:
            self.maps.use_file(path)
        elif kind is Kind.WARBAND:
            self.recruits.include(path)
            self._take_up(Job.MINIATURE)
        elif kind is Kind.LESSON:
            read_draft(path, self.sandbox.shelf)  # A bad file should not cost a question.
            once_safe(self.app, self.sandbox, lambda: attempt(_reopen, self.app, path))
        else:
            self.app.on_drop(path)


def show_draft(app: App, path: Path, draft: Draft, notices: list[str]) -> None:
    """Open the sandbox on a file that has been read: at the end of its script, if it has one."""
    sandbox = Sandbox(draft, player_shelf(), path)
    app.push(EditorScreen(app, sandbox))
    if draft.plays:
        app.push(TrialScreen(app, sandbox, draft))
    if notices:
        tell(app, "About this situation", "\n".join(notices))


def _reopen(app: App, path: Path) -> None:
    read = read_draft(path, player_shelf())
    app.pop()
    show_draft(app, path, *read)


def _file_button(ui: Ui, box: Box, label: str, icon: str, key: str) -> bool:
    if box.w <= box.h:
        return kit.icon_button(ui, box, label, icon, key=key)
    return kit.button(ui, box, label, icon=icon) or ui.key(key)
