"""What an aid and a prompt have in common: the cursor, some marks and a panel."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.position import Position
from game.table import Point
from game.ui import kit
from game.ui.aids.cursor import Cursor
from game.ui.board.marks import Mark
from game.ui.kit import Box, Prose, Ui, palette

PADDING = 20, 16
BUTTON_HEIGHT, BUTTON_GAP = 40, 8
TITLE, WORDS = kit.STAT.sized(19), kit.SMALL.sized(15)
HINT_HEIGHT = 30
Hints = Sequence[tuple[str, str]]


class Guide(NamedTuple):
    """What to do, a line more about it, and the keys."""

    title: str
    words: Prose
    hints: Hints = ()
    rule: str = ""

    def height(self, ui: Ui, width: float) -> float:
        """How tall it is."""
        title = kit.paragraph_height(ui, self.title, width, TITLE)
        words = kit.paragraph_height(ui, self._prose(), width, WORDS)
        return title + words + hints_height(ui, self.hints, width) + 6

    def draw(self, ui: Ui, box: Box) -> None:
        """Draw it, with the keys at the box's foot."""
        used = kit.paragraph(ui, self.title, box, TITLE)
        kit.paragraph(ui, self._prose(), box.moved(0, used + 2), WORDS)
        draw_hints(ui, box.cut_bottom(hints_height(ui, self.hints, box.w))[0], self.hints)

    def _prose(self) -> Prose:
        words = [self.words] if isinstance(self.words, str) else self.words
        return [*words, "  ", kit.rule_link(self.rule)] if self.rule else words


class Tool:
    """Something that has the use of the table. Each frame it is pointed, marked and drawn."""

    steered = True
    """Whether Tab and the arrows move the table's cursor, rather than the focus."""
    dragging = False
    """Whether it needs the left button's drag, which otherwise pans."""
    explains_ground = False
    """Whether it says what is under the cursor, so that the view need not name the terrain."""
    picks_miniatures = True
    """Whether a roster's row does for its miniature. Where a spot is wanted, it does not."""
    dice = False
    """Whether the last dice stay on show."""

    def __init__(self, position: Position) -> None:
        self.position = position

    @property
    def home(self) -> Point:
        """Where the keyboard's cursor sets out from."""
        layout = self.position.state.layout
        return layout.width / 2, layout.height / 2

    def stops(self) -> Sequence[Point]:
        """Where Tab takes the cursor."""
        return [m.at for m in self.position.state.miniatures.values() if m.at and m.standing]

    def point(self, cursor: Cursor) -> None:
        """Act on where the cursor is, and on what was just done with it."""

    def marks(self) -> list[Mark]:
        """What to draw on the table."""
        return []

    def guide(self) -> Guide:
        """What its panel says, unless it draws one of its own."""
        raise NotImplementedError

    def height(self, ui: Ui, width: float) -> float:
        """How tall its panel is, in a column so wide."""
        return plate_height(ui, width, self.guide())

    def draw(self, ui: Ui, box: Box) -> None:
        """Draw its panel."""
        self.guide().draw(ui, plate(ui, box, None))

    def back(self) -> bool:
        """Take one step back, and say whether there was one to take."""
        return False


def plate(ui: Ui, box: Box, side: str | None) -> Box:
    """A panel in a side's colour. Returns the room inside."""
    kit.panel(ui, box, palette.GOLD if side is None else palette.team(side).main)
    return box.inset(*PADDING)


def plate_height(ui: Ui, width: float, guide: Guide, *, buttons: bool = False) -> float:
    """The height of a plate that holds a guide, and perhaps a row of buttons under it."""
    inside = guide.height(ui, width - 2 * PADDING[0])
    return inside + 2 * PADDING[1] + (BUTTON_HEIGHT + BUTTON_GAP) * buttons


def hints_height(ui: Ui, hints: Hints, width: float) -> float:
    """The room that some keys and their meanings take."""
    return HINT_HEIGHT * len(_hint_rows(ui, hints, width))


def draw_hints(ui: Ui, box: Box, hints: Hints) -> None:
    """Keys and their meanings, in as many rows as they need."""
    for number, row in enumerate(_hint_rows(ui, hints, box.w)):
        kit.key_hints(ui, row, (box.x, box.y + HINT_HEIGHT * (number + 0.5) + 2))


def _hint_rows(ui: Ui, hints: Hints, width: float) -> list[list[tuple[str, str]]]:
    rows: list[list[tuple[str, str]]] = []
    left = 0.0
    for key, meaning in hints:
        needed = kit.key_cap_width(ui, key) + 8 + ui.measure(meaning, WORDS)
        if needed > left:
            rows.append([])
            left = width
        rows[-1].append((key, meaning))
        left -= needed + 18
    return rows
