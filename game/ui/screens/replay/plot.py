"""What the timeline and the charts share: the axis of moments, and the picture of who leads."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.recording.timeline import Timeline
from game.ui.kit import Box, Spot, Ui, palette
from game.ui.kit.input import LEFT
from game.ui.kit.vector import polygon, shape


class Axis(NamedTuple):
    """A game's moments, from a box's left edge to its right."""

    box: Box
    timeline: Timeline

    def x(self, moment: float) -> float:
        """Where a moment is."""
        return self.box.x + self.box.w * moment / max(1, self.timeline.end)

    def moment(self, x: float) -> int:
        """The nearest moment."""
        return round(self.timeline.end * max(0, min(1, (x - self.box.x) / self.box.w)))

    def scrub(self, ui: Ui, label: str, room: Box) -> int | None:
        """The moment that the mouse is holding, if it is."""
        touch = ui.region(label, room, id="time_axis", focusable=False)
        at = self.moment(ui.mouse[0])
        if touch.hovered and not touch.held:
            turn, round = self.timeline.turn_at(at), self.timeline.state_at(at).round
            ui.tip = place_name(round, turn), Box(ui.mouse[0], room.y, 1, room.h)
            ui.fill(Box(self.x(at), self.box.y, 1, self.box.h), palette.MUTED)
        let_go = touch.dragged and ui.input.released == LEFT
        return at if touch.held or let_go else None

    def draw_rounds(self, ui: Ui) -> None:
        """A line between each round and the next."""
        for span in list(self.timeline.rounds.values())[1:]:
            line = Box(self.x(span.start), self.box.y, 1, self.box.h)
            ui.fill(line, palette.fade(palette.TEXT, 0.4))


def place_name(round: int, turn: int | None) -> str:
    """Where in a game a moment is."""
    return f"Round {round}" + ("" if turn is None else f", turn {turn}")


def draw_lead(ui: Ui, axis: Axis, chances: Sequence[tuple[int, float]]) -> None:
    """Red's chance of winning at some moments: above the middle it leads, and below it Blue."""
    box = axis.box
    ui.fill(box, "#0A0D12")
    middle, shapes = box.h / 2, ""
    line = [(axis.x(moment) - box.x, box.h * (1 - chance)) for moment, chance in chances]
    for team, limit in ((palette.RED, min), (palette.BLUE, max)) if line else ():
        edge = [(x, limit(y, middle)) for x, y in _with_crossings(line, middle)]
        area = polygon([(line[0][0], middle), *edge, (line[-1][0], middle)])
        shapes += shape(area, palette.fade(team.main, 0.7))
    if shapes:
        ui.svg(box, shapes)
    ui.fill(Box(box.x, box.cy, box.w, 1), palette.FAINT)


def _with_crossings(line: Sequence[Spot], level: float) -> Iterator[Spot]:
    yield line[0]
    for (x0, y0), (x1, y1) in pairwise(line):
        if (y0 - level) * (y1 - level) < 0:
            yield x0 + (x1 - x0) * (level - y0) / (y1 - y0), level
        yield x1, y1


def spread(places: Sequence[float], gap: float, low: float, high: float) -> list[float]:
    """Places in order, moved apart so that what is drawn at them can be told apart."""
    gap = min(gap, (high - low) / max(1, len(places)))
    moved = list(accumulate(places, lambda last, x: max(x, last + gap)))
    return list(
        accumulate(reversed(moved), lambda last, x: min(x, last - gap), initial=high + gap)
    )[:0:-1]
