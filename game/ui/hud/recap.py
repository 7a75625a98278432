"""The panel that ends a round, and waits to be dismissed."""

from collections.abc import Callable, Iterator

from game.play.narration.recap import Recap
from game.rules.sides import Side
from game.ui import kit
from game.ui.hud.column import Panel
from game.ui.kit import Box, Style, Ui, palette

PADDING, SCORE, BUTTON, HEADING, INDENT, GAP = 16, 54, 42, 30, 24, 6
WORDS = Style(15.5)


def recap_panel(recap: Recap, dismiss: Callable[[], None]) -> Panel:
    """The score and the way on come first, so that a long list cannot push them out of sight."""

    def height(ui: Ui, width: float) -> float:
        rows = sum(tall for *_, tall in _rows(ui, recap, width - 2 * PADDING))
        return 2 * PADDING + SCORE + BUTTON + 2 * GAP + rows

    def draw(ui: Ui, box: Box) -> None:
        kit.panel(ui, box, palette.GOLD, width=1.5, cut=10)
        score, rest = box.inset(PADDING).cut_top(SCORE, GAP)
        _draw_score(ui, score, recap)
        button, rest = rest.cut_top(BUTTON, GAP)
        for text, side, is_heading, tall in _rows(ui, recap, rest.w):
            row, rest = rest.cut_top(tall)
            if is_heading:
                kit.heading(ui, text, row)
                continue
            if side is not None:
                kit.emblem(ui, side, (row.x + 8, row.y + WORDS.line_height / 2), 14)
            kit.paragraph(ui, text, row.cut_left(INDENT)[1], WORDS)
        label = f"On to round {recap.round + 1}"
        pressed = kit.button(ui, button, label, id="next_round", key="enter", look="primary")
        if pressed or ui.key("space"):
            dismiss()

    return Panel(height, draw)


def _rows(ui: Ui, recap: Recap, width: float) -> Iterator[tuple[str, Side | None, bool, float]]:
    """Each row's text and side, whether it is a heading, and its height."""
    parts = ("What scored", recap.scored, "Nothing."), ("Who fell", recap.fallen, "Nobody.")
    for heading, sentences, none in parts:
        yield heading, None, True, HEADING
        for text, side in [(said.text, said.side) for said in sentences] or [(none, None)]:
            yield text, side, False, kit.paragraph_height(ui, text, width - INDENT, WORDS) + GAP


def _draw_score(ui: Ui, box: Box, recap: Recap) -> None:
    ui.text("to", box.centre, kit.SMALL, "centre")
    for side, way in zip(Side, (-1, 1), strict=True):
        style = Style(38, palette.team(side).light, bold=True)
        ui.text(str(recap.score[side]), (box.cx + way * 44, box.cy), style, "centre")
        kit.emblem(ui, side, (box.cx + way * 100, box.cy), 36, disc=True)
