"""How a rule's refusal is shown."""

from game.rules.ids import Refusal
from game.table import Point
from game.ui import kit
from game.ui.board.marks import Callout, Mark
from game.ui.hud.column import Panel
from game.ui.kit import Box, TextRun, Ui, palette

ICON, PADDING = 46, 12


def refusal_mark(at: Point, refusal: Refusal, clear: float = 0.8) -> Mark:
    """Why a spot or a target under the cursor will not do."""
    return Callout(at, refusal.reason, palette.BAD, "cross", clear)


def refusal_panel(refusal: Refusal) -> Panel:
    """The reason, with a link that stays put to be clicked."""
    prose = [TextRun(f"{refusal.reason}  "), kit.rule_link(refusal.rule)]

    def height(ui: Ui, width: float) -> float:
        return kit.paragraph_height(ui, prose, width - ICON - PADDING) + 2 * PADDING

    def draw(ui: Ui, box: Box) -> None:
        kit.panel(ui, box, palette.BAD, cut=8)
        ui.icon("cross", (box.x + 26, box.cy), 18, palette.BAD)
        kit.paragraph(ui, prose, box.inset(0, PADDING).cut_left(ICON)[1].cut_right(PADDING)[1])

    return Panel(height, draw)
