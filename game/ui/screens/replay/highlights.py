"""The moments that are worth a second look: mistakes, luck and notes."""

from game.ui import kit
from game.ui.kit import Box, TextRun, Ui, palette
from game.ui.screens.replay.account import accuracy_words, progress_words
from game.ui.screens.replay.analysis import GameAnalysis, Highlight

STYLE = kit.BODY.sized(14)
HEADING, INDENT, PADDING = 32, 32, 5


def draw_highlights(ui: Ui, box: Box, analysis: GameAnalysis, moment: int) -> int | None:
    """Returns the moment that the player has just asked for."""
    review, progress = analysis.review, progress_words(analysis.review)
    waiting = [TextRun(progress, colour=palette.GOLD)] if progress else []
    sections: list[tuple[str, list[Highlight], list[TextRun]]] = [("Review", [], waiting)]
    if review.accounted and not review.failed:
        mistakes, rolls = analysis.mistakes, analysis.rolls
        sections = [
            ("Accuracy", [], accuracy_words(review)),
            (
                "Mistakes",
                mistakes,
                waiting or _if_none(mistakes, "No choice proved clearly worse."),
            ),
            ("Luck", rolls, _if_none(rolls, "No roll moved the chart much.")),
        ]
    notes = analysis.notes
    sections.append(("Notes", notes, _if_none(notes, "Press N to write one on any moment.")))
    width, wanted = box.w - kit.GUTTER - INDENT - PADDING, None

    def tall(prose: kit.Prose) -> float:
        return kit.paragraph_height(ui, prose, width, STYLE) + 2 * PADDING if prose else 0

    height = sum(
        HEADING + sum(tall(_prose(highlight)) for highlight in highlights) + tall(remark)
        for _, highlights, remark in sections
    )
    with kit.scroll_area(ui, box, "Highlights", height, id="highlights") as rest:
        for title, highlights, remark in sections:
            top, rest = rest.cut_top(HEADING)
            kit.heading(ui, title, top)
            for highlight in highlights:
                row, rest = rest.cut_top(tall(_prose(highlight)))
                if _draw_highlight(ui, row, highlight, present=highlight.moment == moment):
                    wanted = highlight.moment
            if remark:
                row, rest = rest.cut_top(tall(remark))
                kit.paragraph(ui, remark, row.inset(0, PADDING), STYLE)
    return wanted


def _if_none(highlights: list[Highlight], words: str) -> list[TextRun]:
    return [] if highlights else [TextRun(words, colour=palette.MUTED)]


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
