"""A few sentences in the column: a note on a moment, or a film's caption."""

from game.ui import kit
from game.ui.hud.column import Panel
from game.ui.kit import Box, Ui, palette

STYLE = kit.BODY.sized(18)
ICON, PADDING = 36, 18
LETTERS_A_SECOND, LONGEST_READ = 20, 14


def reading_time(text: str) -> float:
    """The seconds for which a caption should stay."""
    return min(LONGEST_READ, 1 + len(text) / LETTERS_A_SECOND) if text else 0


def caption_panel(text: str) -> Panel:
    """A caption on its plate. With no text, it takes no room."""

    def height(ui: Ui, width: float) -> float:
        words = kit.paragraph_height(ui, text, width - ICON - 2 * PADDING, STYLE)
        return words + 2 * PADDING if text else 0

    def draw(ui: Ui, box: Box) -> None:
        kit.panel(ui, box, palette.GOLD)
        icon, words = box.inset(PADDING).cut_left(ICON)
        ui.icon("note", (icon.x + 12, icon.y + STYLE.line_height / 2), 24, palette.GOLD)
        kit.paragraph(ui, text, words, STYLE)

    return Panel(height, draw)
