"""The whole game's log, with its notes, as a list to click in."""

from collections.abc import Iterator

from game.play.narration.exchanges import Story
from game.play.narration.manners import take_back_sentences
from game.recording.timeline import Timeline
from game.rules.ids import Rule
from game.ui.hud.log import OPEN_KEY, LogList, LogRow, RowKind
from game.ui.kit import Box, Ui


class FullLog:
    """Keeps the present line in view. What is yet to come is dimmed."""

    def __init__(self, timeline: Timeline) -> None:
        story = Story()
        for _, event, before in timeline.walk():
            story = story.after(event, before)
        self._exchanges, self._asides = story.exchanges, list(_asides(timeline))
        self._list = LogList("full_log")
        self._rows: tuple[frozenset[int] | None, list[LogRow]] = None, []

    @property
    def rows(self) -> list[LogRow]:
        """The exchanges, with headings, notes and moves taken back between them."""
        if self._rows[0] != self._list.opened:
            rows = [*self._list.rows_of(self._exchanges, None), *self._asides]
            self._rows = self._list.opened, sorted(rows, key=lambda row: row.moment)
        return self._rows[1]

    def draw(self, ui: Ui, box: Box, moment: int) -> int | None:
        """Returns the moment of a line that has just been chosen."""
        if ui.key(OPEN_KEY) and (begun := [e for e in self._exchanges if e.start <= moment]):
            self._list.toggle(begun[-1].start)
        chosen = self._list.draw(ui, box, self.rows, moment)
        return None if chosen is None else chosen.until or chosen.moment


def _asides(timeline: Timeline) -> Iterator[LogRow]:
    for number, span in timeline.turns.items():
        side = timeline.state_at(span.start).turn
        yield LogRow(span.start, RowKind.HEADING, f"Turn {number} · {side.label}", side)
    for moment, note in timeline.recording.notes.items():
        yield LogRow(moment, RowKind.NOTE, note)
    for moment, sentences in take_back_sentences(timeline.recording).items():
        for side, text in sentences:
            yield LogRow(moment, RowKind.REMARK, text, side, Rule.GAME_TAKE_BACK)
