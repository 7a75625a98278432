"""What the viewer knows about a game beyond its events: who led, luck, and costly choices."""

from bisect import bisect_right
from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple

from game.analysis import luck
from game.analysis.bots.review import Mistake
from game.analysis.bots.winning import win_chances
from game.analysis.score_history import score_history
from game.play.bot_process import BotProcess, BotProcessStopped
from game.play.narration import sentence
from game.recording.timeline import Timeline
from game.rules.sides import Side
from game.rules.wording import percent
from game.ui.kit import palette
from game.ui.kit.palette import Colour
from game.ui.screens.replay.plot import place_name

LUCKY, UNLUCKY = ("Lucky", "up", palette.GOOD), ("Unlucky", "down", palette.BAD)


class Highlight(NamedTuple):
    """A moment that is worth a second look."""

    moment: int
    side: Side | None
    icon: str
    colour: Colour
    title: str
    text: str


class GameAnalysis:
    """The costly choices come from another process, which starts when they are first looked for."""

    def __init__(self, timeline: Timeline, wake: Callable[[], None]) -> None:
        self.timeline = timeline
        self.standings = score_history(timeline)
        lucky = [self._roll(roll, good=True) for roll in luck.luckiest(timeline.events)]
        self.rolls = lucky + [self._roll(r, good=False) for r in luck.unluckiest(timeline.events)]
        self.marks = {mark: self.said(mark.moment) for mark in timeline.marks}
        """Each with its sentence."""
        self.chances = win_chances(timeline)
        """Red's chance of winning, at some moments in order."""
        self.verdict = "Thinking…"
        """What to say while there are no mistakes to list."""
        self._bot_process = BotProcess(wake)
        self._review: Future[list[Mistake]] | None = None
        self._mistakes: list[Highlight] | None = None

    @property
    def mistakes(self) -> list[Highlight]:
        """The costliest choices, once they have been worked out."""
        if self._review is None:
            self._review = self._bot_process.review(self.timeline)
        return self._mistakes or []

    def update(self) -> None:
        """Take in what has been worked out."""
        if self._review is None or not self._review.done() or self._mistakes is not None:
            return
        try:
            self._mistakes = [self._mistake(mistake) for mistake in self._review.result()]
            self.verdict = "No choice clearly gave much away."
        except BotProcessStopped:
            self._mistakes, self.verdict = [], "The process that judges them will not run."
        self._bot_process.close()

    def close(self) -> None:
        """Stop thinking."""
        self._bot_process.close()
        self._mistakes = self._mistakes or []

    @property
    def notes(self) -> list[Highlight]:
        """The recording's notes, in order."""
        return [
            Highlight(moment, None, "note", palette.WARNING, self.place(moment), text)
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

    def _mistake(self, mistake: Mistake) -> Highlight:
        title = f"{mistake.side.label} gave away {percent(mistake.cost)} of the game"
        return Highlight(
            mistake.moment, mistake.side, "warning", palette.WARNING, title, mistake.sentence
        )

    def _roll(self, roll: luck.RollLuck, *, good: bool) -> Highlight:
        moment, side = roll.index + 1, roll.rolled.side
        word, icon, colour = LUCKY if good else UNLUCKY
        title = f"{word} for {side.label}: 1 roll in {1 / roll.luck.chance:,.0f}"
        return Highlight(moment, side, icon, colour, title, self.said(moment))
