"""What the viewer knows about a game beyond its events: who led, luck, and costly choices."""

from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from game.analysis import luck
from game.analysis.bots.winning import win_chance
from game.analysis.course import course
from game.play.narration import sentence
from game.recording.timeline import Timeline
from game.rules.modules import position_of
from game.rules.sides import Side
from game.ui import kit
from game.ui.kit import palette
from game.ui.kit.palette import Colour
from game.ui.screens.replay.plot import place_name

LUCKY, UNLUCKY = ("Lucky", "up", palette.GOOD), ("Unlucky", "down", palette.BAD)


class Pin(NamedTuple):
    """A moment that is worth a second look."""

    moment: int
    side: Side | None
    icon: str
    colour: Colour
    title: str
    text: str


class Study:
    """The evaluation comes from another process, so `chances` and `mistakes` start empty."""

    def __init__(self, timeline: Timeline, wake: Callable[[], None]) -> None:
        self.timeline = timeline
        self.course = course(timeline)
        lucky = [self._roll(roll, good=True) for roll in luck.luckiest(timeline.events)]
        self.rolls = lucky + [self._roll(r, good=False) for r in luck.unluckiest(timeline.events)]
        self.chances: list[tuple[int, float]] = []
        """Red's chance of winning, at some moments in order."""
        self.mistakes: list[Pin] = []
        self.verdict = "Thinking…"
        """What to say while there are no mistakes to list."""
        self.chances = [
            (
                timeline.turns[n].start,
                win_chance(position_of(timeline.state_at(timeline.turns[n].start))),
            )
            for n in timeline.turns
        ]

    def update(self) -> None:
        """Take in what has been worked out."""

    def close(self) -> None:
        """Stop thinking."""

    @property
    def notes(self) -> list[Pin]:
        """The recording's notes, in order."""
        return [
            Pin(moment, None, "note", palette.WARNING, self.place(moment), text)
            for moment, text in sorted(self.timeline.recording.notes.items())
        ]

    def chance_at(self, moment: int) -> float | None:
        """Red's chance of winning, as last judged by a moment."""
        judged = bisect_right(self.chances, moment, key=lambda each: each[0])
        return self.chances[judged - 1][1] if judged else None

    def place(self, moment: int) -> str:
        """A moment's round and turn."""
        return place_name(self.timeline.state_at(moment).round, self.timeline.turn_at(moment))

    def said(self, moment: int) -> str:
        """What the log says of the event that leads to a moment."""
        said = sentence(self.timeline.events[moment - 1], self.timeline.state_at(moment - 1))
        return "" if said is None else said.text

    def _roll(self, roll: luck.Roll, *, good: bool) -> Pin:
        moment, side = roll.index + 1, roll.rolled.side
        word, icon, colour = LUCKY if good else UNLUCKY
        title = f"{word} for {side.label}: a {kit.percent(roll.luck.chance)} chance"
        return Pin(moment, side, icon, colour, title, self.said(moment))
