"""What an aid and a prompt have in common: the cursor, some marks and the dock."""

from collections.abc import Sequence

from game.rules.position import Position
from game.table import Point
from game.ui import kit
from game.ui.aids.cursor import Cursor
from game.ui.board.marks import Mark
from game.ui.hud.table_view import Dock
from game.ui.kit import Box, Prose, Ui, palette

GUIDE_HEIGHT = 84
PADDING = 22, 14
DOCK_HEIGHT = GUIDE_HEIGHT + 2 * PADDING[1]
Hints = list[tuple[str, str]]


class Tool:
    """Something that has the use of the table. Each frame it is pointed, marked and drawn."""

    steered = True
    """Whether Tab and the arrows move the table's cursor, rather than the focus."""
    dragging = False
    """Whether it needs the left button's drag, which otherwise pans."""
    explains_ground = False
    """Whether it says what is under the cursor, so that the view need not name the terrain."""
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

    def dock(self, ui: Ui, room: float) -> Dock:
        """The space that it needs at the foot of a table so wide."""
        return Dock(min(room, 760), DOCK_HEIGHT)

    def draw(self, ui: Ui, box: Box) -> None:
        """Fill the dock."""

    def back(self) -> bool:
        """Take one step back, and say whether there was one to take."""
        return False


def plate(ui: Ui, box: Box, side: str | None) -> Box:
    """A panel in a side's colour. Returns the room inside."""
    kit.panel(ui, box, palette.GOLD if side is None else palette.team(side).main)
    return box.inset(*PADDING)


def guide(ui: Ui, box: Box, title: str, words: Prose, hints: Hints, rule: str = "") -> None:
    """What to do, a line more about it, and the keys."""
    head, rest = box.cut_top(28)
    if rule:
        link, head = head.cut_right(ui.measure(rule, kit.SMALL) + 4, 12)
        kit.paragraph(ui, [kit.rule_link(rule)], link.moved(0, 3), align="right")
    ui.text(title, head, kit.STAT)
    used = kit.paragraph(ui, words, rest.moved(0, 1), kit.SMALL.sized(15), max_lines=2)
    if used < 30:  # A second line of words matters more than the keys.
        x, y = box.x, box.y + GUIDE_HEIGHT - 13
        for hint in hints:
            if x + sum(ui.measure(part, kit.LABEL) for part in hint) + 16 <= box.right:
                x = kit.key_hints(ui, [hint], (x, y)) + 18
