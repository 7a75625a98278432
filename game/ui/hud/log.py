"""The battle log. It is laid out from its foot, so only the lines that show cost anything."""

from collections.abc import Sequence
from dataclasses import replace

from game.ui import kit
from game.ui.board.history import LogImportance, LogLine
from game.ui.kit import Box, Style, Ui, palette, vector

STYLES = {
    LogImportance.MINOR: Style(12.5, palette.MUTED),
    LogImportance.PLAIN: Style(14.5, "#D5D7D9"),
    LogImportance.TELLING: Style(14.5, palette.WHITE),
}
GAPS = {LogImportance.MINOR: 2, LogImportance.PLAIN: 9, LogImportance.TELLING: 9}
INDENT = 27
FADE, HAZE = 26, ("#151A23", "#151A2300")
"""Veils the line that the top edge cuts."""
NOTCH = 2
"""Lines to a notch of the wheel."""


class Log:
    """Keeps to the latest line unless it has been scrolled back."""

    def __init__(self) -> None:
        self._foot: float | None = None
        """How many lines there are down to the lowest that shows; None to follow."""

    def draw(self, ui: Ui, box: Box, lines: Sequence[LogLine]) -> None:
        """Draw the log."""
        title, body = box.cut_top(22, 4)
        kit.heading(ui, "Battle log", title)
        body = body.inset(-6, 0)
        touch = ui.region("Battle log", body, id="battle_log", focusable=len(lines) > 1)
        rows = self._rows(ui, body, lines)
        with ui.clipped(body):
            for line, row in rows:
                _line(ui, row, line, latest=line is lines[-1])
        whole = sum(row.y > body.y - 0.01 for _, row in rows)
        if whole < len(rows):
            ui.svg(body.cut_top(FADE)[0], vector.shape(vector.rounded(0, 0, body.w, FADE, 0), HAZE))
        if whole < len(lines):
            self._scroll(ui, body, len(lines), whole, focused=touch.focused)
        if touch.focused:
            kit.focus_ring(ui, body)

    def _rows(self, ui: Ui, box: Box, lines: Sequence[LogLine]) -> list[tuple[LogLine, Box]]:
        if self._foot is not None and self._foot >= len(lines):
            self._foot = None
        foot = len(lines) if self._foot is None else round(self._foot)
        rows, y = [], box.bottom
        for line in (lines[n] for n in reversed(range(foot))):
            style, gap = STYLES[line.weight], GAPS[line.weight]
            height = kit.paragraph_height(ui, _prose(line), box.w - INDENT - 18, style) + gap
            y -= height
            rows.append((line, Box(box.x, y, box.w - 8, height)))
            if y <= box.y:
                break
        rise = max(0, y - box.y)
        return [(line, row.moved(0, -rise)) for line, row in rows]

    def _scroll(self, ui: Ui, box: Box, total: int, shown: int, *, focused: bool) -> None:
        foot = before = total if self._foot is None else self._foot
        track = box.cut_right(8)[0]
        bar = ui.region("Battle log scroll bar", track, id="battle_log_scroll_bar", focusable=False)
        if bar.held:
            foot = shown + (total - shown) * (ui.mouse[1] - track.y - 14) / (track.h - 28)
        hovered = ui.hovered is not None and box.holds(ui.mouse)
        if hovered:
            foot -= ui.input.wheel * NOTCH
            ui.input = replace(ui.input, wheel=0)
        if hovered or focused:
            foot += (ui.key("pagedown") - ui.key("pageup")) * max(1, shown - 1)
        if focused:
            foot += ui.key("down") - ui.key("up") + (ui.key("end") - ui.key("home")) * total
        foot = max(1, min(shown, before), min(foot, total))
        self._foot = None if foot >= total else foot
        ui.stale |= foot != before
        top = (track.h - 28) * max(0, foot - shown) / (total - shown)
        colour = palette.GOLD if bar.hovered or self._foot is not None else palette.EDGE
        ui.rect(Box(track.x + 3, track.y + top, 4, 28), colour, radius=2)


def _prose(line: LogLine) -> kit.Prose:
    text, rule = line.sentence.text, line.sentence.rule
    if line.weight is LogImportance.MINOR:
        return text, "  ", kit.TextRun(rule, colour=palette.FAINT, link=rule, size=11)
    return kit.TextRun(text, bold=line.weight is LogImportance.TELLING), "  ", kit.rule_link(rule)


def _line(ui: Ui, row: Box, line: LogLine, *, latest: bool) -> None:
    side = line.sentence.side
    style, gap = STYLES[line.weight], GAPS[line.weight]
    if latest:
        ui.rect(row, palette.fade(palette.team(side).main, 0.17), radius=5)
    spot = row.x + 16, row.y + gap / 2 + style.line_height / 2
    if side is None:
        ui.circle(spot, 3, palette.GOLD)
    else:
        kit.emblem(ui, side, spot, 8 if line.weight is LogImportance.MINOR else 13)
    text = Box(row.x + INDENT + 4, row.y + gap / 2, row.w - INDENT - 10, row.h)
    kit.paragraph(ui, _prose(line), text, style, focusable=False)
