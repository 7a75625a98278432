"""A few sentences at the foot of the table: a note on a moment, or a film's caption."""

from game.ui import kit
from game.ui.hud.dock import Dock
from game.ui.kit import Box, Ui, palette

STYLE = kit.BODY.sized(18)
WIDTH, ICON, PADDING = 700, 38, 18
MOST_LINES = 5
LETTERS_A_SECOND, LONGEST_READ = 20, 14


def reading_time(text: str) -> float:
    """The seconds for which a caption should stay."""
    return min(LONGEST_READ, 1 + len(text) / LETTERS_A_SECOND) if text else 0


def caption_height(ui: Ui, text: str, width: float) -> float:
    """How tall a caption is in a box so wide."""
    return min(kit.paragraph_height(ui, text, width - ICON, STYLE), MOST_LINES * STYLE.line_height)


def caption_dock(ui: Ui, text: str) -> Dock:
    """The room for a caption alone."""
    return Dock(WIDTH, caption_height(ui, text, WIDTH) + 2 * PADDING, panel=True)


def draw_caption(ui: Ui, box: Box, text: str) -> None:
    """Draw a caption in the middle of a box."""
    icon, words = box.centred(box.w, caption_height(ui, text, box.w)).cut_left(ICON)
    ui.icon("note", (icon.x + 12, icon.y + STYLE.line_height / 2), 24, palette.GOLD)
    kit.paragraph(ui, text, words, STYLE, max_lines=MOST_LINES)
