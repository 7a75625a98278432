"""Fight or Flight on a card: the ten aimlines, and this round's damage."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from game.rules.dice import D10
from game.rules.fight_or_flight.sources import injuries
from game.rules.fight_or_flight.working_memories import memories
from game.rules.state import Id, Miniature, State
from game.ui import kit
from game.ui.kit import Box, Style, TextRun, Ui
from game.ui.kit.palette import PARCHMENT, PARCHMENT_MUTED, PARCHMENT_TEXT, fade

AIMLINES = range(1, D10 + 1)
HARM = "#9A2418"
STYLE, NUMBER = Style(12.5, PARCHMENT_TEXT), Style(11, PARCHMENT_MUTED, bold=True)
INDENT, GAP, HEADING, DAMAGE = 23, 8, 22, 26


def aimlines_height(ui: Ui, width: float, miniature: Miniature) -> float:
    """How tall `draw_aimlines` is."""
    return HEADING + sum(_heights(ui, width, miniature)) + DAMAGE


def draw_aimlines(ui: Ui, box: Box, state: State, id: Id) -> float:
    """Each aimline with its memories and F/F, in two columns. Returns the height used."""
    miniature = state[id]
    title, rest = box.cut_top(HEADING)
    kit.heading(ui, "Aimlines", title, PARCHMENT_MUTED)
    for index, height in enumerate(_heights(ui, box.w, miniature)):
        row, rest = rest.cut_top(height)
        for aimline, cell in zip(AIMLINES[index::5], row.columns(2, GAP), strict=True):
            _cell(ui, cell, miniature, aimline)
    _damage(ui, rest._replace(h=DAMAGE), miniature)
    return aimlines_height(ui, box.w, miniature)


def _prose(miniature: Miniature, aimline: int) -> list[TextRun]:
    runs = [run for entry in _entries(miniature, aimline) for run in (TextRun("\n"), *entry)]
    return runs[1:] or [TextRun("–", colour=PARCHMENT_MUTED)]


def _entries(miniature: Miniature, aimline: int) -> Iterator[list[TextRun]]:
    here = {m.key: m for m in memories(miniature.profile) if m.aimline == aimline}
    points = [point for point in miniature.ff if point.aimline == aimline]
    replaced = {point.memory for point in miniature.ff}
    yield from ([TextRun(memory.name)] for key, memory in here.items() if key not in replaced)
    for (source, key), number in Counter((p.source, p.memory) for p in points).items():
        text = source.capitalize() + (f" × {number}" if number > 1 else "")
        was = [TextRun(f" took {here[key].name}", italic=True, colour=HARM)] if key in here else []
        yield [TextRun(text, bold=True, colour=HARM), *was]


def _heights(ui: Ui, width: float, miniature: Miniature) -> list[float]:
    room = (width - GAP) / 2 - INDENT
    heights = [kit.paragraph_height(ui, _prose(miniature, n), room, STYLE) for n in AIMLINES]
    return [max(pair) + 1 for pair in zip(heights[:5], heights[5:], strict=True)]


def _cell(ui: Ui, box: Box, miniature: Miniature, aimline: int) -> None:
    struck = any(point.aimline == aimline for point in miniature.ff)
    number = Box(box.x, box.y + 1, 18, 16)
    ui.rect(number, HARM if struck else fade(PARCHMENT_MUTED, 0.16), radius=8 if struck else 3)
    ui.text(str(aimline), number.centre, NUMBER.tinted(PARCHMENT) if struck else NUMBER, "centre")
    kit.paragraph(ui, _prose(miniature, aimline), box.cut_left(INDENT)[1], STYLE)


def _damage(ui: Ui, box: Box, miniature: Miniature) -> None:
    damage = miniature.damage
    ui.text("Round’s damage", (box.x, box.cy + 3), STYLE.tinted(PARCHMENT_MUTED))
    text = f"{damage} · next injury at {next_injury(damage, miniature.profile.vitality)}"
    style = Style(12.5, HARM if damage else PARCHMENT_TEXT, bold=True)
    ui.text(text, (box.right, box.cy + 3), style, "right")


def next_injury(damage: int, vitality: int) -> int:
    """The total of damage that would cause one more injury."""
    so_far = injuries(damage, vitality)
    return next(total for total in count(damage) if injuries(total, vitality) > so_far)
