"""The list of recordings: the player's own, and then the examples."""

import time
from pathlib import Path

from game.content.problems import BadFile
from game.play import library
from game.play.folders import Folder
from game.play.library import RecordingSummary
from game.play.unfinished import campaign_of
from game.recording.glance import SUFFIX
from game.recording.reading import read_recording
from game.recording.timeline import Timeline
from game.rules.sides import Side
from game.rules.state import Ending
from game.rules.wording import count
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.board.board import Board
from game.ui.kit import Box, Ui, palette
from game.ui.navigation import ToReplay, ToUnfinished
from game.ui.screens.deleting import ask_to_delete
from game.ui.screens.dialogs import telling_of_bad_files
from game.ui.screens.exporting import ExportDialog
from game.ui.screens.file_dialog import FileDialog
from game.ui.screens.menus.problems import prose_of

ROW, DETAIL = 64, 420
READING_A_FRAME = 0.015
LINGER = 0.25
"""Seconds on a row before its table is painted, which is too slow to do in passing."""
COLUMNS = {"Date": 0.13, "Game and map": 0.25, "Sides": 0.34, "Result": 0.28}
SUDDEN_ENDINGS = {
    Ending.WIPE_OUT: "Wipe-out · ",
    Ending.CONCEDED: "Conceded · ",
    Ending.OUT_OF_TIME: "On time · ",
}


class LibraryScreen(Screen):
    """Only the rows that show are read, a few in each frame, however many files there are."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.paths: list[Path] = []
        self.row: int | None = 0
        self.summaries: dict[Path, RecordingSummary | BadFile] = {}
        self._wanted: list[Path] = []
        self._board = Board()
        self._lingered = 0.0

    def shown(self) -> None:
        chosen = self.chosen
        self.paths = library.saved_games() + library.examples()
        self.summaries.clear()
        row = self.paths.index(chosen) if chosen in self.paths else self.row or 0
        self.row = min(row, len(self.paths) - 1) if self.paths else None

    @property
    def chosen(self) -> Path | None:
        """The file of the selected row."""
        return self.paths[self.row] if self.row is not None and self.paths else None

    @property
    def animating(self) -> bool:
        return bool(self._wanted) or self._lingered < LINGER

    def update(self, dt: float) -> None:
        self._lingered += dt
        until = time.monotonic() + READING_A_FRAME
        while self._wanted and time.monotonic() < until:
            path = self._wanted.pop(0)
            self.summaries[path] = library.summarise(path)

    def draw(self, ui: Ui) -> None:
        self._wanted = []
        body, back = kit.page(ui, "Recordings", "Every game is saved as it is played")
        detail, listing = body.cut_right(DETAIL, 24)
        self._draw_list(ui, listing)
        kit.panel(ui, detail)
        if (path := self.chosen) is not None:
            buttons, about = detail.inset(20).cut_bottom(100, 12)
            self._draw_detail(ui, about, path)
            self._draw_buttons(ui, buttons, path)
        if back:
            self.back()

    def _summary(self, path: Path) -> RecordingSummary | BadFile | None:
        if path not in self.summaries and path not in self._wanted:
            self._wanted.append(path)
        return self.summaries.get(path)

    def _draw_list(self, ui: Ui, box: Box) -> None:
        foot, box = box.cut_bottom(44, 14)
        head, box = box.cut_top(20, 6)
        for name, cell in zip(COLUMNS, _cells(head.inset(5, 0)), strict=True):
            ui.text(name.upper(), cell, kit.HEADING.tinted(palette.GOLD))

        def draw_row(index: int, row: Box) -> None:
            path = self.paths[index]
            _draw_row(ui, row._replace(w=box.w - 10), path, self._summary(path))

        names = [path.name for path in self.paths]
        row, opened = kit.list_box(
            ui,
            box,
            "Recordings",
            names,
            self.row,
            id="recordings",
            row_height=ROW,
            draw_row=draw_row,
            autofocus=True,
        )
        if row != self.row:
            self.row, self._lingered = row, 0
        if opened and self.chosen is not None:
            self.app.go(ToReplay(self.chosen))
        other, where = foot.cut_left(230, 18)
        ui.text("Or drop a recording on this window.", where, kit.SMALL.sized(15))
        if kit.button(ui, other, "Open a file…", id="open_a_file", icon="folder", key="o"):
            folder = Folder.RECORDINGS.path
            self.app.push(FileDialog(self.app, "Open a recording", folder, [SUFFIX], self.dropped))

    def _draw_detail(self, ui: Ui, box: Box, path: Path) -> None:
        summary = self._summary(path)
        if isinstance(summary, BadFile):
            kit.paragraph(ui, prose_of(summary), box, max_lines=12)
        if not isinstance(summary, RecordingSummary):
            return
        header = summary.header
        picture, rest = box.cut_top(min(box.w, box.h - 170), 12)
        ui.fill(picture, palette.INK)
        if self._lingered >= LINGER:
            self._board.art = header.map
            self._board.camera.fit(at_once=True)
            self._board.draw(ui, picture, summary.state)
        title, rest = rest.cut_top(32)
        name, rest = rest.cut_top(20, 8)
        ui.text(header.title or "Untitled", title, kit.NAME.sized(24))
        ui.text(path.name, name, kit.SMALL.sized(13))
        words = summary.damage or next(iter(summary.notes), library.verdict_so_far(summary.state))
        style = kit.BODY.sized(15).tinted(palette.WARNING if summary.damage else palette.TEXT)
        kit.paragraph(ui, words, rest, style, max_lines=int(rest.h // style.line_height))

    def _draw_buttons(self, ui: Ui, box: Box, path: Path) -> None:
        summary = self.summaries.get(path)
        unreadable = "It cannot be read." if isinstance(summary, BadFile) else ""
        over = isinstance(summary, RecordingSummary) and summary.state.outcome is not None
        (watch, resume), (export, delete) = (row.columns(2, 10) for row in box.rows(2, 10))
        if kit.button(
            ui,
            watch,
            "Watch",
            id="watch",
            icon="replay",
            key="w",
            look="primary",
            disabled=unreadable,
        ):
            self.app.go(ToReplay(path))
        ended = "This game is over. Watch it, and play on from any decision." if over else ""
        if kit.button(
            ui,
            resume,
            "Continue",
            id="continue",
            icon="play",
            key="c",
            disabled=unreadable or ended,
        ):
            self.app.go(ToUnfinished(path))
        if kit.button(
            ui, export, "Export", id="export", icon="export", key="e", disabled=unreadable
        ):
            with telling_of_bad_files(self.app):
                _export(self.app, path)
        kept = "The examples come with the game." if library.is_example(path) else ""
        pressed = kit.button(
            ui, delete, "Delete", id="delete", icon="trash", key="delete", disabled=kept
        )
        if pressed or (not kept and ui.key("backspace")):  # which a Mac labels "delete"
            words = f"{path.name} will be deleted, with its notes. This cannot be undone."
            if campaign_of(path) is not None:
                words += " It is an encounter of a saved campaign."
            ask_to_delete(self.app, path, "recording", words, self.shown)


def _export(app: App, path: Path) -> None:
    timeline = Timeline(read_recording(path).recording)
    app.push(ExportDialog(app, timeline, path, timeline.end))


def _cells(row: Box) -> list[Box]:
    row, cells = row.inset(14, 0), []
    x = row.x
    for share in COLUMNS.values():
        cells.append(Box(x, row.y, row.w * share - 14, row.h))
        x += row.w * share
    return cells


def _draw_row(ui: Ui, row: Box, path: Path, summary: RecordingSummary | BadFile | None) -> None:
    date, game, sides, result = (cell.inset(0, 10).rows(2) for cell in _cells(row))
    ui.fill(row.inset(12, 0).cut_bottom(1)[0], palette.fade(palette.EDGE, 0.45))
    if not isinstance(summary, RecordingSummary):
        wide = result[0].right - game[0].x
        ui.text(path.name, game[0]._replace(w=wide), kit.BODY.tinted(palette.MUTED))
        if summary is not None:
            ui.text("Unreadable", date[0], kit.LABEL.tinted(palette.WARNING))
            ui.text(summary.problems[0].message, game[1]._replace(w=wide), kit.SMALL)
        return
    header, state = summary.header, summary.state
    if library.is_example(path):
        ui.text("Example", date[0], kit.LABEL.tinted(palette.GOLD))
        ui.text(count(len(summary.notes), "note"), date[1], kit.SMALL)
    else:
        ui.text(str(header.created.date()), date[0], kit.BODY.sized(15))
        ui.text(f"{header.created:%H:%M}", date[1], kit.SMALL)
    ui.text(header.title or "Untitled", game[0], kit.LABEL)
    ui.text("A plain table" if header.map is None else header.map.title, game[1], kit.SMALL)
    for side, cell in zip(Side, sides, strict=True):
        kit.emblem(ui, side, (cell.x + 7, cell.cy), 14)
        words = " · ".join(filter(None, (header.name_of(side), header.seat(side).warband)))
        ui.text(words, cell.cut_left(22)[1], kit.BODY.sized(14))
    winner = None if state.outcome is None else state.outcome.winner
    if state.outcome is None:
        verdict, more = "Unfinished", f"Round {state.round} of {state.last_round} · "
    else:
        verdict = "No winner" if winner is None else f"{winner.label} wins"
        more = SUDDEN_ENDINGS.get(state.outcome.ending, "")
    colour = palette.WARNING if state.outcome is None else palette.team(winner).light
    ui.text(verdict, result[0], kit.LABEL.tinted(colour))
    first = winner or Side.RED
    ui.text(f"{more}{state.score[first]} to {state.score[first.other]}", result[1], kit.SMALL)
