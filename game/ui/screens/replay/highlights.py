"""The moments that are worth a second look: costly choices, remarkable rolls and notes."""

from game.ui import kit
from game.ui.kit import Box, TextRun, Ui, palette
from game.ui.screens.replay.analysis import GameAnalysis, Highlight

STYLE = kit.BODY.sized(14)
HEADING, INDENT, PADDING = 32, 32, 5


def draw_highlights(ui: Ui, box: Box, analysis: GameAnalysis, moment: int) -> int | None:
    """Returns the moment that the player has just asked for."""
    sections = (
        ("Costliest choices", analysis.mistakes, analysis.verdict),
        ("Luckiest and unluckiest rolls", analysis.rolls, "No roll was out of the ordinary."),
        ("Notes", analysis.notes, "Press N to write one on any moment."),
    )
    width, wanted = box.w - kit.GUTTER - INDENT - PADDING, None

    def tall(prose: kit.Prose) -> float:
        return kit.paragraph_height(ui, prose, width, STYLE) + 2 * PADDING

    height = sum(
        HEADING + (sum(tall(_prose(highlight)) for highlight in highlights) or tall(none))
        for _, highlights, none in sections
    )
    with kit.scroll_area(ui, box, "Highlights", height, id="highlights") as rest:
        for title, highlights, none in sections:
            top, rest = rest.cut_top(HEADING)
            kit.heading(ui, title, top)
            if not highlights:
                row, rest = rest.cut_top(tall(none))
                kit.paragraph(ui, none, row.inset(0, PADDING), STYLE.tinted(palette.MUTED))
            for highlight in highlights:
                row, rest = rest.cut_top(tall(_prose(highlight)))
                if _draw_highlight(ui, row, highlight, present=highlight.moment == moment):
                    wanted = highlight.moment
    return wanted


def _prose(highlight: Highlight) -> kit.Prose:
    return [
        TextRun(highlight.title, bold=True, colour=palette.team(highlight.side).light),
        "\n",
        highlight.text,
    ]


def _draw_highlight(ui: Ui, row: Box, highlight: Highlight, *, present: bool) -> bool:
    touch = ui.region(highlight.title, row, id=f"highlight/{highlight.moment}")
    if touch.lit or present:
        ui.fill(row, palette.fade(palette.team(highlight.side).main, 0.22 if present else 0.12))
    if touch.focused:
        ui.rect(row, None, palette.WHITE, 2)
    kit.badge(ui, highlight.icon, (row.x + 15, row.y + PADDING + 10), 10, highlight.colour)
    kit.paragraph(ui, _prose(highlight), row.inset(PADDING).cut_left(INDENT - PADDING)[1], STYLE)
    return touch.clicked
