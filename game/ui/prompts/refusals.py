"""How a rule's refusal is shown."""

from game.rules.ids import Refusal
from game.table import Point
from game.ui import kit
from game.ui.board.marks import Callout, Mark
from game.ui.kit import Box, TextRun, Ui, palette


def refusal_mark(at: Point, refusal: Refusal, clear: float = 0.8) -> Mark:
    """Why a spot or a target under the cursor will not do."""
    return Callout(at, refusal.reason, palette.BAD, "cross", clear)


def draw_refusal(ui: Ui, free: Box, refusal: Refusal) -> None:
    """The reason, with a link that stays put to be clicked."""
    prose = [TextRun(f"{refusal.reason}  "), kit.rule_link(refusal.rule)]
    width = kit.paragraph_width(ui, prose, free.w - 120) + 2
    height = kit.paragraph_height(ui, prose, width) + 18
    box = Box(free.cx - width / 2 - 34, free.bottom - height - 6, width + 68, height)
    kit.panel(ui, box, palette.BAD, cut=8)
    ui.icon("cross", (box.x + 26, box.cy), 18, palette.BAD)
    kit.paragraph(ui, prose, Box(box.x + 46, box.y + 9, width, height))
