"""The score by round, and the dice against expectation."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.analysis.luck import Luck, LuckMeasure, faces_shown, side_luck
from game.rules.dice import D6
from game.rules.events import Event
from game.rules.sides import Side, Tally
from game.rules.state import State
from game.rules.wording import count
from game.ui import kit
from game.ui.kit import Box, TextRun, Ui, palette

LEAST_FULL_BAR = 3
"""So that a point or two does not fill the chart."""


@dataclass(frozen=True)
class DiceFigures:
    """One side's dice."""

    pools: Luck
    distances: Luck
    faces: Counter[int]

    @classmethod
    def of(cls, events: Sequence[Event], side: Side) -> "DiceFigures":
        """Over a whole game."""
        pools, distances = (side_luck(events, side, measure) for measure in LuckMeasure)
        return cls(pools, distances, faces_shown(events, side))


def draw_score(ui: Ui, box: Box, rounds: dict[int, Tally], state: State) -> None:
    """The final score, over a pair of bars for each round."""
    kit.panel(ui, box)
    top, rest = box.inset(20, 18).cut_top(20, 4)
    kit.heading(ui, "Score by round", top)
    totals, chart = rest.cut_top(56, 4)
    draw_tally(ui, totals, state.score)
    if not rounds:
        ui.text("No round was played to its end.", chart, kit.SMALL, "centre")
        return
    most = max(LEAST_FULL_BAR, *(scored[side] for scored in rounds.values() for side in Side))
    chart = chart.centred(min(chart.w, 110 * len(rounds)), chart.h)
    for (number, scored), column in zip(rounds.items(), chart.columns(len(rounds)), strict=True):
        caption, plot = column.cut_bottom(20, 2)
        roomy = column.w > 66
        ui.text(f"Round {number}" if roomy else str(number), caption, kit.SMALL, "centre")
        ui.fill(plot.cut_bottom(1)[0], palette.EDGE)
        bars = plot.centred(min(64, plot.w * 0.8), plot.h).columns(2, 4 * roomy)
        for side, room in zip(Side, bars, strict=True):
            bar = _draw_bar(ui, room.cut_top(22)[1], side, scored[side] / most)
            ui.text(str(scored[side]), (bar.cx, bar.y - 11), kit.LABEL.sized(14), "centre")
            if bar.h > 22 and roomy:
                ui.icon(palette.team(side).emblem, (bar.cx, bar.bottom - 12), 14, palette.INK)


def draw_tally(ui: Ui, box: Box, score: Tally) -> None:
    """Red's number and Blue's, each by its emblem."""
    ui.fill(Box(box.cx, box.cy - 16, 1, 32), palette.EDGE)
    style = kit.TITLE.sized(44)
    red = ui.text(str(score.red), (box.cx - 20, box.cy), style, "right")
    blue = ui.text(str(score.blue), (box.cx + 20, box.cy), style)
    kit.emblem(ui, Side.RED, (red.x - 30, box.cy), 34, disc=True)
    kit.emblem(ui, Side.BLUE, (blue.right + 30, box.cy), 34, disc=True)


def draw_dice(ui: Ui, box: Box, side: Side, dice: DiceFigures) -> None:
    """A side's successes against expectation, beside a count of each face."""
    words, rest = box.cut_bottom(44)
    faces, figures = rest.cut_right(min(156, rest.w - 222), 4)
    first, second, third = figures.cut_bottom(10)[1].rows(3)
    pools, far = dice.pools, dice.distances
    kit.emblem(ui, side, (first.x + 11, first.cy), 22, disc=True)
    successes = count(pools.got, "success", "successes")
    ui.text(successes, first.cut_left(30)[1], kit.STAT)
    ui.text(
        f"{pools.expected:.1f} expected of {count(pools.dice, 'die', 'dice')}",
        second,
        kit.BODY.sized(15),
    )
    if far.dice:
        ui.text(f"Distance: {far.got}″, {far.expected:.1f}″ expected", third, kit.SMALL)
    _draw_faces(ui, faces, side, dice.faces)
    sentence = [TextRun(pools.sentence, italic=True, colour=palette.team(side).light)]
    kit.paragraph(ui, sentence, words.moved(0, 8), kit.BODY.sized(15), max_lines=2)


def _draw_faces(ui: Ui, box: Box, side: Side, faces: Counter[int]) -> None:
    dice, plot = box.cut_top(4)[1].cut_bottom(24, 3)
    most = max([1, *faces.values()])
    for face, room in enumerate(plot.columns(D6), 1):
        _draw_bar(ui, room.inset(4, 0), side, faces[face] / most)
        kit.die(ui, (room.cx, dice.cy), face, size=room.w * 0.74)
    even = plot.bottom - plot.h * faces.total() / D6 / most
    ui.fill(Box(plot.x, even, plot.w, 1), palette.TEXT)
    counts = ", ".join(str(faces[face]) for face in range(1, D6 + 1))
    tip = f"Ones to sixes in its pools: {counts}. The line is an even spread."
    ui.region(f"{side.label}’s faces", box, id=f"faces/{side}", tip=tip, focusable=False)


def _draw_bar(ui: Ui, room: Box, side: Side, share: float) -> Box:
    bar, colours = room.cut_bottom(max(2, room.h * share))[0], palette.team(side)
    ui.rect(bar, (palette.mix(colours.main, colours.light, 0.5), colours.main), radius=2)
    return bar
