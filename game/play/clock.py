"""The players' clocks, while a game is being played."""

from game.recording.lines import TimeUsed
from game.recording.recording import Recording
from game.rules.sides import Side

MOST_UNRECORDED = 5.0
"""Seconds. It is the most that a crash or a kill can give back."""


class Clocks:
    """The time in a recording, with what has been spent since it was last written there."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._unrecorded = dict.fromkeys(Side, 0.0)

    def left(self, side: Side) -> float | None:
        """A side's seconds, or None if it has no clock."""
        allowed = self._recording.header.clock_of(side)
        return None if allowed is None else allowed - self._used(side, allowed)

    def spend(self, side: Side, seconds: float) -> None:
        """Run a side's clock, if it has one."""
        if self.left(side):
            self._unrecorded[side] += seconds

    @property
    def due(self) -> bool:
        """Whether enough has been spent to be worth a line of its own."""
        return max(self._unrecorded.values()) >= MOST_UNRECORDED

    def take_lines(self) -> list[TimeUsed]:
        """The lines that bring the recording up to date. The caller must add them."""
        lines = [
            TimeUsed(side, self._used(side, allowed))
            for side in Side
            if self._unrecorded[side] and (allowed := self._recording.header.clock_of(side))
        ]
        self._unrecorded = dict.fromkeys(Side, 0.0)
        return lines

    def _used(self, side: Side, allowed: int) -> float:
        return min(allowed, round(self._recording.time_used[side] + self._unrecorded[side], 2))
