"""Wrapped text, with runs of bold, colour and links. No text is ever read as markup."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.ui.kit import fonts
from game.ui.kit.box import Box
from game.ui.kit.canvas import SHARE_BEFORE, Align
from game.ui.kit.fonts import BODY, Style
from game.ui.kit.palette import GOLD, Colour, fade
from game.ui.kit.ui import Ui


@dataclass(frozen=True)
class TextRun:
    """A stretch of a paragraph that looks different, or is a link."""

    text: str
    bold: bool = False
    italic: bool = False
    colour: Colour | None = None
    link: str = ""
    size: float | None = None


Prose = str | Sequence[str | TextRun]
_WORD = re.compile(r"\n|[ \t]+|[^ \t\r\n]+(?:(?<=[^\W\d]) \d+(?:['’]s)?[.,:;!?)]*(?!\S))?")


class _TextFragment(NamedTuple):
    text: str
    style: Style
    link: str
    x: float
    width: float


def rule_link(rule: str, colour: Colour = GOLD) -> TextRun:
    """A rule's id, as a small link to the rule."""
    return TextRun(rule, colour=colour, link=rule, size=13.5)


def unbroken_words(text: str) -> list[str]:
    """The words of a text. A bare number goes with the word before it, as in "Raider 1"."""
    return [word for word in _WORD.findall(text) if not word.isspace()]


def paragraph_height(ui: Ui, prose: Prose, width: float, style: Style = BODY) -> float:
    """How tall the text is when wrapped to a width."""
    return len(_wrap(_runs(prose), width, style, ui.scale)) * style.line_height


def paragraph_width(ui: Ui, prose: Prose, width: float, style: Style = BODY) -> float:
    """How wide the longest line is when the text is wrapped to a width."""
    return max(map(_width, _wrap(_runs(prose), width, style, ui.scale)))


def paragraph(
    ui: Ui,
    prose: Prose,
    box: Box,
    style: Style = BODY,
    align: Align = "left",
    *,
    max_lines: int | None = None,
    focusable: bool = True,
) -> float:
    """Wrap text to the box's width, from its top down. Returns the height used."""
    runs = _runs(prose)
    wrapped = _wrap(runs, box.w, style, ui.scale)
    lines = wrapped[:max_lines]
    if cut_short := len(lines) < len(wrapped):
        lines[-1] = _with_ellipsis(lines[-1], box.w, ui.scale)
    used = box._replace(h=len(lines) * style.line_height)
    if not ui.shows(used):
        return used.h
    for line, row in zip(lines, used.rows(len(lines)), strict=True):
        if ui.shows(row):
            left = row.x + (row.w - _width(line)) * SHARE_BEFORE[align]
            for piece in line:
                _draw(ui, piece, Box(left + piece.x, row.y, piece.width, row.h), focusable)
    widest = max(map(_width, lines))
    words = Box(used.x + (used.w - widest) * SHARE_BEFORE[align], used.y, widest, used.h)
    ui.note("".join(run.text for run in runs), words, cut_short=cut_short)
    return used.h


def _draw(ui: Ui, piece: _TextFragment, box: Box, focusable: bool) -> None:
    if piece.link:
        touch = ui.region(piece.text, box, id=f"link:{piece.link}", focusable=focusable)
        colour = piece.style.colour
        if touch.lit:
            ui.rect(box.inset(-3, 0), fade(colour, 0.2), colour if touch.focused else None, 1.5, 4)
        ui.fill(Box(box.x, box.cy + piece.style.size * 0.66, box.w, 1), fade(colour, 0.6))
        if touch.clicked:
            ui.link = piece.link
    ui.letters(piece.text, (box.x, box.cy), piece.style)


def _runs(prose: Prose) -> tuple[TextRun, ...]:
    parts = [prose] if isinstance(prose, str) else prose
    return tuple(TextRun(part) if isinstance(part, str) else part for part in parts)


def _width(line: list[_TextFragment]) -> float:
    return line[-1].x + line[-1].width if line else 0


def _with_ellipsis(line: list[_TextFragment], width: float, scale: float) -> list[_TextFragment]:
    if not line:
        return line
    *before, last = line
    text = fonts.shortened(last.text.rstrip() + "…", last.style, scale, width - last.x)
    return [*before, last._replace(text=text, width=fonts.line_width(text, last.style, scale))]


@lru_cache(maxsize=1024)
def _wrap(
    runs: tuple[TextRun, ...], width: float, base: Style, scale: float
) -> list[list[_TextFragment]]:
    lines: list[list[_TextFragment]] = [[]]
    for run in runs:
        style = _style_of(run, base)
        for word in _words(run.text, style, scale, width):
            if word == "\n":
                lines.append([])
                continue
            line = _extended(lines[-1], word, style, run.link, scale)
            if _width(line) > width + 0.5 and lines[-1] and not word.isspace():
                lines.append(_extended([], word, style, run.link, scale))
            else:
                lines[-1] = line
    return lines


def _style_of(run: TextRun, base: Style) -> Style:
    return Style(
        size=run.size or base.size,
        colour=run.colour or (GOLD if run.link else base.colour),
        bold=run.bold or base.bold,
        italic=run.italic or base.italic,
        spacing=base.spacing,
    )


def _words(text: str, style: Style, scale: float, width: float) -> Iterator[str]:
    """Words, spaces and line breaks. A word wider than the line is split, at a slash if it can."""
    for word in _WORD.findall(text):
        name, _, number = word.partition(" ")
        if name and number and fonts.line_width(word, style, scale) > width + 0.5:
            for part in (name, " ", number):
                yield from _words(part, style, scale, width)
            continue
        while len(word) > 1 and fonts.line_width(word, style, scale) > width + 0.5:
            fits = max(1, fonts.fitting(word, style, scale, width))
            fits = max(word.rfind(slash, 1, fits) for slash in "/\\") + 1 or fits
            yield word[:fits]
            word = word[fits:]
        yield word


def _extended(
    line: list[_TextFragment], word: str, style: Style, link: str, scale: float
) -> list[_TextFragment]:
    x = _width(line)
    if line and (line[-1].style, line[-1].link) == (style, link):
        *line, last = line
        word, x = last.text + word, last.x
    return [*line, _TextFragment(word, style, link, x, fonts.line_width(word, style, scale))]
