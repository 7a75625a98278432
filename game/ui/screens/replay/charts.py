"""Charts of who was winning, of Wounds and of the score."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

from game.analysis.score_history import Standings
from game.rules.sides import Side, Tally
from game.rules.wording import percent
from game.ui import kit
from game.ui.kit import Box, Ui, palette
from game.ui.screens.replay.analysis import GameAnalysis, Highlight
from game.ui.screens.replay.plot import Axis, draw_lead, spread

HEIGHT, GAP = 102, 10
AXIS = kit.SMALL.sized(12)


def draw_charts(ui: Ui, box: Box, analysis: GameAnalysis, moment: int) -> int | None:
    """Returns the moment that the player has just asked for."""
    now = analysis.standings[
        bisect_right(analysis.standings, moment, key=lambda each: each.moment) - 1
    ]
    with kit.scroll_area(
        ui, box, "Charts", max(box.h, 3 * HEIGHT + 2 * GAP), id="charts"
    ) as content:
        lead, wounds, score = content.rows(3, GAP)
        asked = (
            _lead(ui, lead, analysis, moment),
            _counts(
                ui,
                wounds,
                "Wounds",
                analysis,
                now,
                lambda each: each.wounds,
                analysis.rolls,
                moment,
            ),
            _counts(ui, score, "Score", analysis, now, lambda each: each.score, (), moment),
        )
    return next((each for each in asked if each is not None), None)


def _frame(ui: Ui, box: Box, title: str, figures: Sequence[str]) -> Box:
    """A title with each side's figure at the moment. Returns the room for the plot."""
    top, plot = box.cut_top(22, 4)
    for side, figure in reversed(list(zip(Side, figures, strict=False))):
        cell, top = top.cut_right(ui.measure(figure, kit.LABEL) + 28)
        kit.emblem(ui, side, (cell.x + 16, cell.cy), 13)
        ui.text(figure, cell, kit.LABEL.tinted(palette.team(side).light), "right")
    kit.heading(ui, title, top)
    return plot.cut_left(22)[1]


def _lead(ui: Ui, box: Box, analysis: GameAnalysis, moment: int) -> int | None:
    red = analysis.chance_at(moment)
    figures = () if red is None else (percent(red), percent(1 - red))
    axis = Axis(_frame(ui, box, "Who was winning", figures), analysis.timeline)
    plot = axis.box
    draw_lead(ui, axis, analysis.chances)
    kit.emblem(ui, Side.RED, (plot.x - 13, plot.y + 8), 13)
    kit.emblem(ui, Side.BLUE, (plot.x - 13, plot.bottom - 8), 13)

    def place(highlight: Highlight) -> float:
        chance = analysis.chance_at(highlight.moment)
        return plot.bottom - plot.h * (0.5 if chance is None else chance)

    return _finish(ui, "Chart of who was winning", axis, moment, analysis.mistakes, place)


def _counts(
    ui: Ui,
    box: Box,
    title: str,
    analysis: GameAnalysis,
    now: Standings,
    count: Callable[[Standings], Tally],
    highlights: Sequence[Highlight],
    moment: int,
) -> int | None:
    axis = Axis(_frame(ui, box, title, [str(count(now)[side]) for side in Side]), analysis.timeline)
    plot = axis.box
    most = max(1, *(count(each)[side] for each in analysis.standings for side in Side))

    def height(standing: Standings, side: Side) -> float:
        apart = 1 if side is Side.BLUE else -1  # Level sides must not hide each other.
        return plot.bottom - 4 - (plot.h - 12) * max(0, count(standing)[side]) / most + apart

    ui.fill(plot, "#0A0D12")
    ui.text(str(most), (plot.x - 5, plot.y + 8), AXIS, "right")
    ui.text("0", (plot.x - 5, plot.bottom - 6), AXIS, "right")
    for side in Side:
        ends = [*(axis.x(each.moment) for each in analysis.standings[1:]), plot.right]
        line = [
            (x, height(each, side))
            for each, end in zip(analysis.standings, ends, strict=True)
            for x in (axis.x(each.moment), end)
        ]
        ui.line(line, palette.team(side).main, 2)

    def place(highlight: Highlight) -> float:
        before = [each for each in analysis.standings if each.moment <= highlight.moment][-1]
        return plot.cy if highlight.side is None else height(before, highlight.side)

    return _finish(ui, f"Chart of {title}", axis, moment, highlights, place)


def _finish(
    ui: Ui,
    label: str,
    axis: Axis,
    moment: int,
    highlights: Sequence[Highlight],
    height: Callable[[Highlight], float],
) -> int | None:
    plot = axis.box
    axis.draw_rounds(ui)
    ui.fill(Box(axis.x(moment) - 1, plot.y, 2, plot.h), palette.WHITE)
    wanted = axis.scrub(ui, label, plot)
    highlights = sorted(highlights, key=lambda highlight: highlight.moment)
    places = spread(
        [axis.x(highlight.moment) for highlight in highlights], 15, plot.x, plot.right - 9
    )
    for highlight, x in zip(highlights, places, strict=True):
        cell = Box.around((x, height(highlight)), 16, 16).kept_in(plot)
        kit.badge(ui, highlight.icon, cell.centre, 7, highlight.colour)
        if ui.region(
            highlight.title,
            cell,
            id=f"pin/{highlight.moment}",
            tip=f"{highlight.title}\n{highlight.text}",
            focusable=False,
        ).clicked:
            wanted = highlight.moment
    return wanted
