"""A column of labelled controls."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from game.rules.sides import Side
from game.ui import kit
from game.ui.kit import Box, Prose, Ui, palette

T = TypeVar("T")
ROW, GAP, CAPTION = 32, 6, 98
WORDS = kit.BODY.sized(15)
SIDES = {side: side.label for side in Side}


@dataclass
class _Extent:
    height: float = 0


class Form:
    """Each control takes the next row, and gives back its value."""

    def __init__(self, ui: Ui, box: Box) -> None:
        self.ui, self.rest = ui, box

    def row(self, height: float = ROW) -> Box:
        """The next row, whole."""
        row = self.rest._replace(h=height)
        self.rest = self.rest.moved(0, height + GAP)
        return row

    def field(self, caption: str) -> Box:
        """The room beside a caption."""
        words, room = self.row().cut_left(CAPTION)
        self.ui.text(caption, words, WORDS.tinted(palette.MUTED))
        return room

    def heading(self, text: str) -> None:
        """Begin a group."""
        kit.heading(self.ui, text, self.row(24).cut_top(6)[1])

    def note(self, prose: Prose) -> None:
        """Some words."""
        self.row(kit.paragraph(self.ui, prose, self.rest, kit.SMALL))

    def choice(
        self,
        label: str,
        options: Mapping[T, str],
        chosen: T,
        accent: str = palette.GOLD,
        *,
        id: str,
    ) -> T:
        """One of a few values."""
        return kit.segmented(
            self.ui, self.field(label), label, options, chosen, id=id, accent=accent
        )

    def side(self, label: str, side: Side, *, id: str) -> Side:
        """Red or Blue."""
        return self.choice(label, SIDES, side, palette.team(side).main, id=id)

    def step(self, label: str, options: Mapping[T, str], chosen: T, *, id: str) -> T:
        """One of many values."""
        return kit.stepper(self.ui, self.field(label), label, options, chosen, id=id)

    def number(self, label: str, value: int, low: int, high: int, *, id: str) -> int:
        """A whole number. A file's own is kept even if it is out of range."""
        return kit.number_stepper(
            self.ui, self.field(label), label, value, low, max(high, value), id=id
        )

    def toggle(self, label: str, on: bool, tip: str = "", *, id: str) -> bool:
        """A switch."""
        return kit.toggle(self.ui, self.row(30), label, on, id=id, tip=tip)


@contextmanager
def form(ui: Ui, box: Box, label: str, *, id: str) -> Iterator[Form]:
    """A form that scrolls if it is longer than its box."""
    extent = ui.remember(id, _Extent)
    roomy = box.inset(-5, 0)  # for the focus ring
    bar = kit.GUTTER - 4 if extent.height > box.h else 0
    with kit.scroll_area(ui, roomy, label, extent.height, id=id, focusable=False) as content:
        rows = Form(ui, Box(box.x, content.y + 4, box.w - bar, 0))
        yield rows
    height = round(rows.rest.y - content.y)
    ui.stale |= height != extent.height
    extent.height = height
