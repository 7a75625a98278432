"""The whole game's log, with its notes, as a list to click in."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from game.play.narration import sentence
from game.play.narration.manners import take_back_sentences
from game.recording.timeline import Timeline
from game.rules.ids import Rule
from game.rules.sides import Side
from game.ui import kit
from game.ui.kit import Box, Style, TextRun, Ui, palette

LABEL = "Battle log"
STYLE = Style(14.5, "#D5D7D9")
INDENT, GAP = 28, 8


class LogRow(NamedTuple):
    """A heading if it has no rule and is no note."""

    moment: int
    text: str
    side: Side | None = None
    rule: str = ""
    note: bool = False

    @property
    def prose(self) -> kit.Prose:
        if self.note:
            return [TextRun(self.text, italic=True, colour=palette.WARNING)]
        return self.text, "  ", kit.rule_link(self.rule)


def _rows(timeline: Timeline) -> Iterator[LogRow]:
    notes = timeline.recording.notes
    turns = {span.start: number for number, span in timeline.turns.items()}
    take_backs = take_back_sentences(timeline.recording)

    def taken_back(moment: int) -> Iterator[LogRow]:
        for side, text in take_backs.get(moment, ()):
            yield LogRow(moment, text, side, Rule.GAME_TAKE_BACK)

    for moment, event, before in timeline.walk():
        if (number := turns.get(moment - 1)) is not None:
            yield LogRow(moment - 1, f"Turn {number} · {before.turn.label}", before.turn)
        if moment - 1 in notes:
            yield LogRow(moment - 1, notes[moment - 1], note=True)
        yield from taken_back(moment - 1)
        if (said := sentence(event, before)) is not None:
            yield LogRow(moment, said.text, said.side, said.rule)
    yield from taken_back(timeline.end)
    if timeline.end in notes:
        yield LogRow(timeline.end, notes[timeline.end], note=True)


class FullLog:
    """Keeps the present line in view. What is yet to come is dimmed."""

    def __init__(self, timeline: Timeline) -> None:
        self.rows = list(_rows(timeline))
        self._tops: list[float] = []
        self._laid_for: object = None
        self._shown: int | None = None

    def draw(self, ui: Ui, box: Box, moment: int) -> int | None:
        """Returns the moment of a line that has just been clicked."""
        width = box.w - kit.GUTTER
        if self._laid_for != (width, ui.scale):
            self._laid_for, self._shown = (width, ui.scale), None
            self._tops = [0, *accumulate(_height(ui, row, width) for row in self.rows)]
        tops, clicked = self._tops, None
        present = bisect_right(self.rows, moment, key=lambda row: row.moment) - 1
        scroll = kit.scroll_of(ui, "full_log")
        if present != self._shown:
            self._shown, top = present, tops[max(0, present)]
            scroll.reveal(top - box.h * 0.2, top + box.h * 0.4, box.h)
        with kit.scroll_area(ui, box, LABEL, tops[-1], id="full_log") as content:
            for index in range(max(0, bisect_right(tops, scroll.offset) - 1), len(self.rows)):
                place = Box(box.x, content.y + tops[index], width, tops[index + 1] - tops[index])
                if place.y > box.bottom:
                    break
                if _draw_row(ui, place, self.rows[index], index, present):
                    clicked, self._shown = self.rows[index].moment, index
        return clicked


def _height(ui: Ui, row: LogRow, width: float) -> float:
    if not (row.rule or row.note):
        return 30
    return kit.paragraph_height(ui, row.prose, width - INDENT - 4, STYLE) + GAP


def _draw_row(ui: Ui, box: Box, row: LogRow, index: int, present: int) -> bool:
    touch = ui.region(row.text, box, id=f"line/{index}", focusable=False)
    team = palette.team(row.side)
    if index == present or touch.hovered:
        ui.fill(box, palette.fade(team.main, 0.22 if index == present else 0.1))
    if index == present:
        ui.fill(box.cut_left(3)[0], team.light)
    spot = box.x + 15, box.y + GAP / 2 + STYLE.line_height / 2
    ahead = index > present and not touch.hovered
    if not (row.rule or row.note):
        kit.heading(
            ui, row.text, box.inset(8, 0), palette.mix(team.light, palette.PANEL, 0.3 * ahead)
        )
        return touch.clicked
    if row.note:
        ui.icon("note", spot, 15, palette.WARNING)
    elif row.side is None:
        ui.circle(spot, 3, palette.GOLD)
    else:
        kit.emblem(ui, row.side, spot, 13)
    words = Box(box.x + INDENT, box.y + GAP / 2, box.w - INDENT - 4, box.h)
    style = STYLE.tinted("#8792A0") if ahead else STYLE
    kit.paragraph(ui, row.prose, words, style, focusable=False)
    return touch.clicked
