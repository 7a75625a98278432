"""The battle log: a line or two for each exchange, which open to show its dice and rule ids."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from game.play.narration.exchanges import LoggedExchange
from game.rules.sides import Side
from game.ui import kit
from game.ui.kit import Box, Style, TextRun, Ui, palette, vector

LABEL = "Battle log"
OPEN_KEY = "j"
"""Opens or shuts the present exchange, wherever the focus is."""


class RowKind(Enum):
    """What a row of the log holds."""

    SUMMARY = auto()
    DETAIL = auto()
    """One event of an exchange that has been opened."""
    REMARK = auto()
    """Something that is part of no exchange, such as a move taken back."""
    NOTE = auto()
    HEADING = auto()


STYLE, DETAIL_STYLE = Style(14.5, "#D5D7D9"), Style(13.5, "#B9C0C9")
FADE, HAZE = 16, ("#151A23", "#151A2300")
"""Veils the line that the top edge cuts."""
DIMMED = "#8792A0"
INDENT, DETAIL_INDENT, ARROW, GAP, HEADING = 26, 40, 20, 8, 30


class LogRow(NamedTuple):
    """One row, and the moment of the game from which it is true."""

    moment: int
    kind: RowKind
    text: str
    side: Side | None = None
    rule: str = ""
    tag: str = ""
    """Bold words before the text."""
    until: int | None = None
    """For a summary, the moment of its exchange's last event."""


class LogList:
    """Rows that scroll, with a cursor for the keyboard. It knows which exchanges are open."""

    def __init__(self, id: str) -> None:
        self._id = id
        self.opened: frozenset[int] = frozenset()
        """The moments at which the open exchanges start."""
        self._cursor: int | None = None
        """The start of the exchange that Enter would open."""
        self._wanted: int | None = None
        """The start of an exchange that is to be brought into view."""
        self._followed: object = None
        self._laid_for: object = None
        self._tops: list[float] = [0]

    def toggle(self, start: int) -> None:
        """Open an exchange, or shut it."""
        self.opened ^= {start}
        self._wanted = start

    def rows_of(
        self, exchanges: Iterable[LoggedExchange], last_move: LoggedExchange | None
    ) -> Iterator[LogRow]:
        """Each exchange's summary, and under one that is open, its every event."""
        for each in exchanges:
            tag = f"{each.side.label}’s last move: " if each is last_move and each.side else ""
            end = each.told[-1].moment
            yield LogRow(each.start, RowKind.SUMMARY, each.summary, each.side, tag=tag, until=end)
            for moment, _, _, said in each.told if each.start in self.opened else ():
                yield LogRow(moment, RowKind.DETAIL, said.text, said.side, said.rule)

    def draw(self, ui: Ui, box: Box, rows: Sequence[LogRow], moment: int) -> LogRow | None:
        """Keeps to `moment` as that changes, and dims what is later. Returns a row just chosen."""
        width = box.w - kit.GUTTER
        if self._laid_for != (rows, width, ui.scale):
            self._laid_for = rows, width, ui.scale
            self._tops = [0, *accumulate(_height(ui, row, width) for row in rows)]
        tops, present = self._tops, bisect_right(rows, moment, key=lambda row: row.moment) - 1
        touch = ui.region(LABEL, box, id=f"{self._id}_keys", focusable=bool(rows))
        chosen = self._steer(ui, rows, moment, touch)
        offset = self._scroll(ui, box, rows, present, moment)
        with kit.scroll_area(ui, box, LABEL, tops[-1], id=self._id, focusable=False) as content:
            for index in range(max(0, bisect_right(tops, offset) - 1), len(rows)):
                row = rows[index]
                place = Box(box.x, content.y + tops[index], width, tops[index + 1] - tops[index])
                if place.y > box.bottom:
                    break
                chosen = row if self._draw_row(ui, place, row, index, present) else chosen
                if row.kind is RowKind.SUMMARY and row.moment == self._cursor:
                    ui.rect(place, None, palette.WHITE, 1.5, 5)
        if offset > 0 and box.h >= 2 * (STYLE.line_height + GAP):
            ui.svg(box.cut_top(FADE)[0], vector.shape(vector.rounded(0, 0, box.w, FADE, 0), HAZE))
        if chosen is not None and chosen.kind is RowKind.SUMMARY:
            self.toggle(chosen.moment)
            ui.stale = True
        return chosen

    def _steer(
        self, ui: Ui, rows: Sequence[LogRow], moment: int, touch: kit.WidgetState
    ) -> LogRow | None:
        """Move the cursor by the keys. Returns its row if Enter was pressed."""
        summaries = [row for row in rows if row.kind is RowKind.SUMMARY] if touch.focused else []
        if not summaries:
            self._cursor = None
            return None
        at = moment if self._cursor is None else self._cursor
        place = max(0, bisect_right(summaries, at, key=lambda row: row.moment) - 1)
        place += ui.key("down") - ui.key("up") + 5 * (ui.key("pagedown") - ui.key("pageup"))
        place += (ui.key("end") - ui.key("home")) * len(summaries)
        row = summaries[max(0, min(place, len(summaries) - 1))]
        if row.moment != self._cursor:
            self._cursor = self._wanted = row.moment
        return row if touch.clicked else None

    def _scroll(self, ui: Ui, box: Box, rows: Sequence[LogRow], present: int, moment: int) -> float:
        scroll, tops = kit.scroll_of(ui, self._id), self._tops
        if self._followed != (moment, box.w, box.h) and rows:
            self._followed = moment, box.w, box.h
            top, bottom = tops[max(0, present)], tops[max(0, present) + 1]
            scroll.reveal(top, min(tops[-1], bottom + 0.3 * box.h, top + box.h), box.h)
        starts = (n for n, row in enumerate(rows) if row.kind is RowKind.SUMMARY)
        first = next((n for n in starts if rows[n].moment == self._wanted), None)
        if first is not None:
            after = (n for n in range(first + 1, len(rows)) if rows[n].kind is not RowKind.DETAIL)
            bottom = tops[next(after, len(rows))]
            scroll.reveal(tops[first], min(bottom, tops[first] + box.h), box.h)
        self._wanted = None
        scroll.offset = max(0, min(scroll.offset, tops[-1] - box.h))
        return scroll.offset

    def _draw_row(self, ui: Ui, box: Box, row: LogRow, index: int, present: int) -> bool:
        touch = ui.region(row.text, box, id=f"line/{index}", focusable=False)
        team, ahead = palette.team(row.side), index > present and not touch.hovered
        if index == present or row.tag or touch.hovered:
            ui.fill(box, palette.fade(team.main, 0.2 if row.tag else 0.12))
        if index == present:
            ui.fill(box.cut_left(3)[0], team.light)
        if row.kind is RowKind.HEADING:
            colour = palette.mix(team.light, palette.PANEL, 0.3 * ahead)
            kit.heading(ui, row.text, box.inset(8, 0), colour)
            return touch.clicked
        words, style = _words_box(box, row), _style(row)
        spot = words.x - 12, words.y + style.line_height / 2
        if row.kind is RowKind.NOTE:
            ui.icon("note", spot, 15, palette.WARNING)
        elif row.side is None:
            ui.circle(spot, 3, palette.GOLD)
        else:
            kit.emblem(ui, row.side, spot, 9 if row.kind is RowKind.DETAIL else 13)
        if row.kind is RowKind.SUMMARY:
            arrow = "down" if row.moment in self.opened else "right"
            colour = palette.GOLD if touch.hovered else palette.FAINT
            ui.icon(arrow, (box.right - ARROW / 2, spot[1]), 13, colour)
        style = style.tinted(DIMMED) if ahead else style
        kit.paragraph(ui, _prose(row), words, style, focusable=False)
        return touch.clicked


class Log:
    """The log of a game in play."""

    def __init__(self) -> None:
        self._list = LogList("battle_log")

    @property
    def opened(self) -> frozenset[int]:
        """Which exchanges are open."""
        return self._list.opened

    def listen(self, ui: Ui, exchanges: Sequence[LoggedExchange]) -> None:
        """Take the key that opens the latest move."""
        if exchanges and ui.key(OPEN_KEY):
            moves = (each for each in reversed(exchanges) if each.actor and len(each.told) > 1)
            self._list.toggle(next(moves, exchanges[-1]).start)

    def draw(
        self,
        ui: Ui,
        box: Box,
        exchanges: Sequence[LoggedExchange],
        last_move: LoggedExchange | None,
    ) -> None:
        """Draw the log, with the last move marked."""
        title, body = box.cut_top(22, 4)
        if body.h >= STYLE.line_height + GAP:
            kit.heading(ui, LABEL, title)
        else:
            body = box  # A line of the log is worth more than its heading.
        rows = list(self._list.rows_of(exchanges, last_move))
        self._list.draw(ui, body.inset(-8, 0), rows, exchanges[-1].told[-1].moment if rows else 0)


def _style(row: LogRow) -> Style:
    return DETAIL_STYLE if row.kind is RowKind.DETAIL else STYLE


def _words_box(box: Box, row: LogRow) -> Box:
    indent = DETAIL_INDENT if row.kind is RowKind.DETAIL else INDENT
    right = ARROW if row.kind is RowKind.SUMMARY else 4
    return Box(box.x + indent, box.y + GAP / 2, box.w - indent - right, box.h)


def _prose(row: LogRow) -> kit.Prose:
    if row.kind is RowKind.NOTE:
        return [TextRun(row.text, italic=True, colour=palette.WARNING)]
    if row.tag:
        tag = TextRun(row.tag, bold=True, colour=palette.team(row.side).light)
        return tag, TextRun(row.text, colour=palette.WHITE)
    return (row.text, "  ", kit.rule_link(row.rule)) if row.rule else row.text


def _height(ui: Ui, row: LogRow, width: float) -> float:
    if row.kind is RowKind.HEADING:
        return HEADING
    room = _words_box(Box(0, 0, width, 0), row).w
    return kit.paragraph_height(ui, _prose(row), room, _style(row)) + GAP
