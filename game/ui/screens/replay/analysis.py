"""What the viewer knows about a game beyond its events: who led, luck, and mistakes."""

from bisect import bisect_right
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from game.analysis.bots.winning import win_chances
from game.analysis.review.accounts import LuckSwing, StepAccount, greatest_swings
from game.analysis.review.mistakes import Mistake
from game.analysis.score_history import score_history
from game.play.narration import sentence
from game.play.reviewing import RunningReview
from game.recording.timeline import Timeline
from game.rules.sides import Side
from game.rules.wording import percent
from game.ui.kit import palette
from game.ui.kit.palette import Colour
from game.ui.screens.replay.plot import place_name


class Highlight(NamedTuple):
    """A moment that is worth a second look."""

    moment: int
    side: Side | None
    icon: str
    colour: Colour
    title: str
    text: str


class GameAnalysis:
    """The review comes from another process, which starts when it is first looked for."""

    def __init__(self, timeline: Timeline, wake: Callable[[], None]) -> None:
        self.timeline, self._wake = timeline, wake
        self.standings = score_history(timeline)
        self.marks = {mark: self.said(mark.moment) for mark in timeline.marks}
        """Each with its sentence."""
        self.chances = win_chances(timeline)
        """Red's chance of winning, at some moments in order."""
        self._review: RunningReview | None = None

    @property
    def review(self) -> RunningReview:
        """The review, as far as it has got."""
        if self._review is None:
            self._review = RunningReview(self.timeline, self._wake)
        return self._review

    @property
    def mistakes(self) -> list[Highlight]:
        """The mistakes that have been found so far."""
        return [_mistake(mistake) for mistake in self.review.mistakes]

    @property
    def rolls(self) -> list[Highlight]:
        """The rolls that moved the chart most, once every step has been accounted for."""
        return self._rolls if self.review.accounted else []

    def mistake_at(self, moment: int) -> Mistake | None:
        """The mistake that is about to be made at a moment, if one has been found."""
        found = () if self._review is None else self._review.mistakes
        return next((each for each in found if each.choice.moment == moment), None)

    def account_at(self, moment: int) -> StepAccount | None:
        """The account of the step in progress, or at the end the last, if it is ready."""
        moment = min(moment, self.timeline.end - 1)
        return next((a for a in self.review.accounts if a.span.start <= moment < a.span.stop), None)

    def update(self) -> None:
        """Take in what has been worked out."""
        if self._review is not None and not self._review.done:
            self._review.update()

    def close(self) -> None:
        """Stop thinking."""
        if self._review is not None:
            self._review.close()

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

    @cached_property
    def _rolls(self) -> list[Highlight]:
        return [self._roll(swing) for swing in greatest_swings(self.review.accounts)]

    def _roll(self, swing: LuckSwing) -> Highlight:
        side = Side.RED if swing.change > 0 else Side.BLUE
        title = f"The dice gave {side.label} {percent(abs(swing.change))}"
        text = " ".join(map(self.said, swing.rolls))
        return Highlight(swing.rolls[-1], side, "up", palette.GOOD, title, text)


def _mistake(mistake: Mistake) -> Highlight:
    moment, side = mistake.choice.moment, mistake.choice.side
    return Highlight(moment, side, "warning", palette.WARNING, mistake.title, mistake.sentence)
