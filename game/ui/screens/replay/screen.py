"""The replay viewer."""

from pathlib import Path

from game.play.library import save_note, verdict_so_far
from game.play.sandbox import hindrance_to_editing
from game.recording.lines import LONGEST_NOTE, Note
from game.recording.reading import read_recording
from game.recording.recording import Recording
from game.recording.timeline import Timeline
from game.rules.modules import position_of
from game.ui import kit
from game.ui.aids.cursor import Cursor
from game.ui.aids.tool import Tool
from game.ui.aids.toolbox import Toolbox
from game.ui.app import App, Screen
from game.ui.hud.caption import caption_panel
from game.ui.hud.clock import ClockReading
from game.ui.hud.column import Panel, fixed_panel
from game.ui.hud.table_view import BannerText, TableView, ViewLayout
from game.ui.kit import Box, Ui, palette
from game.ui.navigation import ToSandboxFromGame
from game.ui.screens.dialogs import Dialog, DialogButton, TextDialog, tell
from game.ui.screens.exporting import ExportDialog
from game.ui.screens.replay import transport
from game.ui.screens.replay.analysis import GameAnalysis
from game.ui.screens.replay.branching import BranchDialog
from game.ui.screens.replay.mistake import MistakeView
from game.ui.screens.replay.playback import MARGIN, Playback
from game.ui.screens.replay.scrubber import draw_scrubber
from game.ui.screens.replay.sidebar import ReplaySidebar

SCRUBBER, ACTIONS, PADDING = 78, 36, 12


def open_replay(app: App, source: Path | Recording) -> None:
    """Watch a recording as far as it is sound, in place of any being watched. Raises BadFile."""
    if isinstance(source, Recording):
        app.push(ReplayScreen(app, source, None))
        return
    read = read_recording(source)
    screen = ReplayScreen(app, read.recording, read.path)
    if app.screens and isinstance(app.top, ReplayScreen):
        app.replace(screen)
    else:
        app.push(screen)
    if (damage := read.damage) is not None:
        words = f"In {read.path.name}, {damage.place} {damage.message}"
        tell(app, "Part of this recording is damaged", words)


class ReplayScreen(Screen):
    """A recording on the table, with its analysis and its timeline in the column."""

    smallest = (1600, 900)

    def __init__(self, app: App, recording: Recording, path: Path | None) -> None:
        super().__init__(app)
        self.recording, self.path = recording, path
        self.timeline = Timeline(recording)
        self.view = TableView(recording.header, app.speaker.play)
        self.playback = Playback(self.timeline, self.view)
        self.analysis = GameAnalysis(self.timeline, app.wake)
        self.sidebar = ReplaySidebar(self.analysis, self.playback)
        self.aids, self._cursor = Toolbox(), Cursor()
        self._position = position_of(recording.header.start)
        self.mistake_view: MistakeView | None = None
        """The mistake that is about to be made, while the replay is paused there."""

    @property
    def animating(self) -> bool:
        return self.view.animating or not self.playback.settled or self.sidebar.working

    def update(self, dt: float) -> None:
        self.playback.update(dt, self.app.settings.animation_speed)
        self.view.clocks = {
            side: ClockReading.of(left)
            for side, left in self.timeline.time_left(self.playback.moment).items()
        }
        self.analysis.update()
        self.sidebar.update()
        self._show_mistake()

    def _show_mistake(self) -> None:
        playback = self.playback
        mistake = self.analysis.mistake_at(playback.moment) if playback.settled else None
        if mistake is None:
            self.mistake_view = None
        elif self.mistake_view is None or self.mistake_view.mistake is not mistake:
            self.mistake_view = MistakeView(mistake, mistake.choice.decision())
            self.view.frame(self.mistake_view.points, MARGIN)

    def _try_again(self) -> None:
        """From the side's own first choice in it. A mistake may begin with a forced activation."""
        assert self.mistake_view is not None
        made = self.mistake_view.mistake.choice
        for choice in self.timeline.choices:
            if choice.moment >= made.moment and choice.side is made.side:
                self.app.push(BranchDialog(self.app, self.recording, choice))
                return

    def closed(self) -> None:
        self.analysis.close()

    def back(self) -> None:
        if self.ui.focus is not None:
            self.ui.focus = None
        elif self.view.selected is not None:
            self.view.selected = None
        elif not self.aids.put_away():
            self.app.pop()

    def draw(self, ui: Ui) -> None:
        places = self._draw_table(ui)
        self.sidebar.draw(ui, places.rest)
        leave, rest = places.buttons.cut_right(104, 12)
        self.aids.buttons(ui, rest)
        if kit.button(ui, leave, "Leave", id="leave", icon="exit"):
            self.app.pop()
        transport.take_keys(ui, self.playback)
        self.view.steer(ui)

    def _draw_table(self, ui: Ui) -> ViewLayout:
        view, note = self.view, self.playback.note
        tool = self._tool(ui)
        choice_odds = self.sidebar.choice_odds_now
        marks = [] if choice_odds is None else choice_odds.marks
        panel = caption_panel(note)
        if self.mistake_view is not None:
            marks, panel = self.mistake_view.marks, self.mistake_view.panel(self._try_again)
        if tool is not None:
            marks, panel = [*tool.marks(), *self._cursor.marks()], Panel(tool.height, tool.draw)
        controls = SCRUBBER + transport.HEIGHT + 4 + 2 * PADDING
        return view.draw(
            ui,
            marks,
            banner_text=self._banner_text(),
            panels=[panel],
            foot=[
                fixed_panel(controls, self._draw_controls),
                fixed_panel(ACTIONS, self._draw_actions),
            ],
            # The tray would otherwise crowd out the odds of the next choice.
            dice=tool is None and choice_odds is None,
            reference=False,
        )

    def _tool(self, ui: Ui) -> Tool | None:
        """Hear the mouse on the table, and give it to the aid that is in hand, if one is."""
        view, tool = self.view, None
        if self.aids.taken_up:
            self.playback.playing = False
            if self.playback.settled:
                if self._position.state is not view.animator.state:
                    self._position = position_of(view.animator.state)
                tool = self.aids.in_hand(self._position, view.selected)
        pointer = view.listen(ui, pan=tool is None or not tool.dragging)
        if tool is not None:
            self._cursor.follow(ui, pointer)
            self._cursor.steer(ui, view, tool.stops, tool.home)
            tool.point(self._cursor)
        elif pointer.clicked:
            view.selected = None if pointer.who == view.selected else pointer.who
        return tool

    def _banner_text(self) -> BannerText | None:
        moment, choice_odds = self.playback.moment, self.sidebar.choice_odds_now
        if choice_odds is not None and choice_odds.decision is not None:
            return BannerText(choice_odds.choice.side, choice_odds.decision.question)
        if self.view.animator.animating or self.playback.playing:
            return None
        if moment == self.timeline.end:
            return BannerText(None, verdict_so_far(self.recording.state), "The end")
        return (
            None
            if moment
            else BannerText(None, "Press Space to watch, or drag the timeline", "Replay")
        )

    def _draw_controls(self, ui: Ui, box: Box) -> None:
        kit.panel(ui, box, palette.GOLD, width=1.5, cut=10)
        line, controls = box.inset(PADDING + 4, PADDING).cut_top(SCRUBBER, 4)
        was_playing = self.playback.playing
        transport.draw_transport(ui, controls, self.playback)
        if self.playback.playing and not was_playing:
            self.aids.put_away()
        wanted = draw_scrubber(ui, line, self.analysis, self.playback.moment)
        if wanted is not None:
            self.playback.seek(wanted)

    def _draw_actions(self, ui: Ui, box: Box) -> None:
        app, moment = self.app, self.playback.moment
        export, rest = box.cut_right(112, 6)
        note, rest = rest.cut_right(box.h, 6)
        sandbox, branch = rest.cut_right(box.h, 6)
        choices = self.timeline.choices
        choice = self.timeline.choice_at(moment) or next(iter(choices), None)
        none = "" if choices else "Nobody has made a choice yet."
        if choice is not None and self.timeline.state_at(choice.moment).outcome is not None:
            none = "The battle is over. Go back to one of its decisions."
        pressed = kit.button(
            ui, branch, "Play from here", id="play_from_here", key="p", disabled=none
        )
        if pressed and choice is not None:
            self.playback.seek(choice.moment)
            app.push(BranchDialog(app, self.recording, choice))
        state = self.timeline.state_at_step(moment)
        early = hindrance_to_editing(state)
        if kit.icon_button(
            ui, sandbox, "Send to sandbox", "edit", id="send_to_sandbox", key="s", disabled=early
        ):
            self.playback.seek(moment)
            app.go(ToSandboxFromGame(self.recording.header, state))
        if kit.icon_button(ui, note, "Note", "note", id="note", key="n"):
            self.playback.seek(moment)
            self._ask_note(moment, self.recording.notes.get(moment, ""))
        if kit.button(ui, export, "Export", id="export", key="e"):
            self.playback.seek(moment)
            app.push(ExportDialog(app, self.timeline, self.path, moment))

    def _ask_note(self, moment: int, text: str) -> None:
        def written(text: str) -> None:
            if text != self.recording.notes.get(moment, ""):
                self._save(Note(moment, text))

        self.app.push(TextDialog(self.app, "Note on this moment", written, text, LONGEST_NOTE))

    def _save(self, note: Note) -> None:
        try:
            path = save_note(self.recording, self.path, note)
        except OSError as error:
            again = DialogButton(
                "Back to the note", lambda: self._ask_note(note.moment, note.text), True
            )
            words = f"The recording cannot be written to: {error.strerror}."
            self.app.push(
                Dialog(self.app, "The note was not saved", words, [again, DialogButton("Drop it")])
            )
            return
        if path != self.path:
            self.app.toast(f"The note is saved in your own copy, {path.name}.")
        self.path = path
        self.sidebar.notes_changed()
