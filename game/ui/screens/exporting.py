"""Asks what to export, and shows it being made."""

import time
from collections.abc import Mapping
from pathlib import Path

from game.play.folders import Folder, safe_name, unused_path
from game.recording.timeline import Span, Timeline
from game.rules.wording import count
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.export import CannotExport, Export, Medium
from game.ui.kit import Box, Ui, palette
from game.ui.screens.dialogs import draw_cancel, tell
from game.ui.screens.file_dialog import FileDialog

WORK_A_FRAME = 0.08
"""Seconds. Drawing the screens below is dear too, so the export takes long strides."""
_NAMES = {Medium.GIF: "GIF", Medium.MP4: "Video", Medium.PNG: "Picture", Medium.REPORT: "Report"}
_ABOUT = {
    Medium.GIF: "A looping animation. A few turns make a small one, framed on the action.",
    Medium.MP4: "An MP4 with a camera that follows the action. Best for a whole game.",
    Medium.PNG: "A PNG of the table at this moment.",
    Medium.REPORT: "The story of the game in Markdown, with its notes.",
}
_PARTS = {"game": "Whole game", "round": "Rounds", "turn": "Turns"}


class ExportDialog(Screen):
    """Chooses the medium and the part of the game. It starts from the moment in view."""

    overlay = True

    def __init__(self, app: App, timeline: Timeline, source: Path | None, moment: int) -> None:
        super().__init__(app)
        self.timeline, self.source, self.moment = timeline, source, moment
        self.medium, self.part = Medium.GIF, "game"
        self.spans: dict[str, Mapping[int, Span]] = {
            "round": timeline.rounds,
            "turn": timeline.turns,
        }
        round, turn = timeline.state_at(moment).round, timeline.turn_at(moment) or 1
        self.ranges = {"round": (round, round), "turn": (turn, turn)}

    def draw(self, ui: Ui) -> None:
        media, rest = kit.dialog(ui, "Export", 600, 276).cut_top(44, 6)
        about, rest = rest.cut_top(32, 16)
        parts, rest = rest.cut_top(44, 12)
        numbers, rest = rest.cut_top(44)
        lacking = {medium: medium.lacks for medium in Medium if medium.lacks}
        self.medium = kit.segmented(
            ui, media, "Medium", _NAMES, self.medium, id="medium", disabled=lacking
        )
        ui.text(_ABOUT[self.medium], about, kit.SMALL.sized(15))
        if self.medium is not Medium.PNG:
            none = {part: f"It has no {part}s yet." for part, has in self.spans.items() if not has}
            self.part = kit.segmented(
                ui, parts, "Part", _PARTS, self.part, id="part", disabled=none
            )
            self._draw_range(ui, numbers)
        accept = draw_cancel(self.app, ui, rest.cut_bottom(44)[0].cut_right(332)[0])
        if kit.button(ui, accept, "Save as…", id="save_as", look="primary", autofocus=True):
            self._ask_where()

    def _draw_range(self, ui: Ui, box: Box) -> None:
        if self.part not in self.spans:
            rounds, turns = len(self.timeline.rounds), len(self.timeline.turns)
            ui.text(f"{count(rounds, 'round')}, {count(turns, 'turn')}.", box, kit.SMALL.sized(15))
            return
        numbers, (first, last) = self.spans[self.part], self.ranges[self.part]
        (from_word, from_box), (to_word, to_box) = (b.cut_left(64) for b in box.columns(2, 32))
        ui.text("From", from_word, kit.LABEL)
        ui.text("To", to_word, kit.LABEL)
        first = kit.number_stepper(
            ui, from_box, "From", first, min(numbers), max(numbers), id="from"
        )
        last = kit.number_stepper(ui, to_box, "To", max(first, last), first, max(numbers), id="to")
        self.ranges[self.part] = first, last

    def _span(self) -> Span:
        if self.medium is Medium.PNG:
            return Span(0, self.moment)
        first, last = self.ranges.get(self.part, (0, 0))
        chosen = [span for n, span in self.spans.get(self.part, {}).items() if first <= n <= last]
        return Span(chosen[0].start, chosen[-1].stop) if chosen else Span(0, self.timeline.end)

    def _ask_where(self) -> None:
        def begin(out: Path) -> None:
            notes = self.timeline.recording.notes
            export = Export(self.timeline, self._span(), out, notes, self.source)
            self.app.replace(ExportProgress(self.app, export))

        folder, ending = Folder.EXPORTS.path, self.medium.value
        name = unused_path(folder / (safe_name(self.timeline.recording.header.title) + ending)).name
        self.app.push(FileDialog(self.app, "Export as", folder, [ending], begin, save_as=name))


class ExportProgress(Screen):
    """Does a little of an export in each frame. Closing it abandons the export."""

    overlay = True

    def __init__(self, app: App, export: Export) -> None:
        super().__init__(app)
        self.out, self.work, self.done = export.out, export.run(), 0.0

    @property
    def animating(self) -> bool:
        return True

    def update(self, dt: float) -> None:
        until = time.monotonic() + WORK_A_FRAME
        try:
            while time.monotonic() < until:
                self.done = next(self.work)
        except StopIteration:
            self.app.pop()
            self.app.toast(f"Saved {self.out}")
        except CannotExport as why:
            self.app.pop()
            tell(self.app, "Nothing was exported", str(why))

    def draw(self, ui: Ui) -> None:
        name, rest = kit.dialog(ui, "Exporting", 520, 130).cut_top(28, 10)
        share, name = name.cut_right(60)
        ui.text(self.out.name, name)
        ui.text(f"{self.done:.0%}", share, kit.LABEL, "right")
        track = rest.cut_top(12)[0]
        ui.fill(track, palette.INK)
        ui.fill(track._replace(w=track.w * self.done), palette.GOLD)
        if kit.button(
            ui, rest.cut_bottom(44)[0].cut_right(160)[0], "Cancel", id="cancel", key="escape"
        ):
            self.app.pop()

    def closed(self) -> None:
        self.work.close()
