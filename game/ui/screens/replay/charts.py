"""Charts of who was winning, of Wounds and of the score."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

from game.analysis.course import Standing
from game.rules.sides import Side, Tally
from game.rules.wording import percent
from game.ui import kit
from game.ui.kit import Box, Ui, palette
from game.ui.screens.replay.plot import Axis, draw_lead, spread
from game.ui.screens.replay.study import Pin, Study

HEIGHT, GAP = 102, 10
AXIS = kit.SMALL.sized(12)


def draw_charts(ui: Ui, box: Box, study: Study, moment: int) -> int | None:
    """Returns the moment that the player has just asked for."""
    now = study.course[bisect_right(study.course, moment, key=lambda each: each.moment) - 1]
    with kit.scroll_area(ui, box, "Charts", max(box.h, 3 * HEIGHT + 2 * GAP)) as content:
        lead, wounds, score = content.rows(3, GAP)
        asked = (
            _lead(ui, lead, study, moment),
            _counts(
                ui, wounds, "Wounds", study, now, lambda each: each.wounds, study.rolls, moment
            ),
            _counts(ui, score, "Score", study, now, lambda each: each.score, (), moment),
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


def _lead(ui: Ui, box: Box, study: Study, moment: int) -> int | None:
    red = study.chance_at(moment)
    figures = () if red is None else (percent(red), percent(1 - red))
    axis = Axis(_frame(ui, box, "Who was winning", figures), study.timeline)
    plot = axis.box
    draw_lead(ui, axis, study.chances)
    kit.emblem(ui, Side.RED, (plot.x - 13, plot.y + 8), 13)
    kit.emblem(ui, Side.BLUE, (plot.x - 13, plot.bottom - 8), 13)

    def place(pin: Pin) -> float:
        chance = study.chance_at(pin.moment)
        return plot.bottom - plot.h * (0.5 if chance is None else chance)

    return _finish(ui, "Chart of who was winning", axis, moment, study.mistakes, place)


def _counts(
    ui: Ui,
    box: Box,
    title: str,
    study: Study,
    now: Standing,
    count: Callable[[Standing], Tally],
    pins: Sequence[Pin],
    moment: int,
) -> int | None:
    axis = Axis(_frame(ui, box, title, [str(count(now)[side]) for side in Side]), study.timeline)
    plot, most = axis.box, max(1, *(count(each)[side] for each in study.course for side in Side))

    def height(standing: Standing, side: Side) -> float:
        apart = 1 if side is Side.BLUE else -1  # Level sides must not hide each other.
        return plot.bottom - 4 - (plot.h - 12) * max(0, count(standing)[side]) / most + apart

    ui.fill(plot, "#0A0D12")
    ui.text(str(most), (plot.x - 5, plot.y + 8), AXIS, "right")
    ui.text("0", (plot.x - 5, plot.bottom - 6), AXIS, "right")
    for side in Side:
        ends = [*(axis.x(each.moment) for each in study.course[1:]), plot.right]
        line = [
            (x, height(each, side))
            for each, end in zip(study.course, ends, strict=True)
            for x in (axis.x(each.moment), end)
        ]
        ui.line(line, palette.team(side).main, 2)

    def place(pin: Pin) -> float:
        before = [each for each in study.course if each.moment <= pin.moment][-1]
        return plot.cy if pin.side is None else height(before, pin.side)

    return _finish(ui, f"Chart of {title}", axis, moment, pins, place)


def _finish(
    ui: Ui, label: str, axis: Axis, moment: int, pins: Sequence[Pin], height: Callable[[Pin], float]
) -> int | None:
    plot = axis.box
    axis.draw_rounds(ui)
    ui.fill(Box(axis.x(moment) - 1, plot.y, 2, plot.h), palette.WHITE)
    wanted = axis.scrub(ui, label, plot)
    pins = sorted(pins, key=lambda pin: pin.moment)
    places = spread([axis.x(pin.moment) for pin in pins], 15, plot.x, plot.right - 9)
    for pin, x in zip(pins, places, strict=True):
        cell = Box.around((x, height(pin)), 16, 16).kept_in(plot)
        kit.badge(ui, pin.icon, cell.centre, 7, pin.colour)
        if ui.region(pin.title, cell, tip=f"{pin.title}\n{pin.text}", focusable=False).clicked:
            wanted = pin.moment
    return wanted
