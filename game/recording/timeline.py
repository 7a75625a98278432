"""A recording laid out in time. A moment is a number of events: 0 is before the first."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from game.recording.recording import Recording
from game.recording.rerun import Diverged, controller_at
from game.rules.answers import Answer
from game.rules.decision import AnyDecision
from game.rules.dice import Dice
from game.rules.events import Event, fold
from game.rules.events.combat import Fell
from game.rules.events.movement import ChargeDeclared, Fled
from game.rules.events.rounds import Claimed, StepBegan
from game.rules.events.withdrawal import Withdrew
from game.rules.sides import Side
from game.rules.state import Phase, State


class SeekUnit(StrEnum):
    """How far one step goes."""

    ACTION = "action"
    TURN = "turn"
    ROUND = "round"


class MarkerKind(StrEnum):
    """What is worth a mark on the timeline."""

    CHARGE = "charge"
    FLIGHT = "flight"
    FALL = "fall"
    CAPTURE = "capture"


class TimelineMarker(NamedTuple):
    """Something notable, at the moment just after it, and the side that it is about."""

    moment: int
    marker_kind: MarkerKind
    side: Side


class Span(NamedTuple):
    """The events from one moment to a later one."""

    start: int
    stop: int


class Choice(NamedTuple):
    """A point at which a side had a real choice, and what it chose."""

    moment: int
    plays: int
    """How many plays came before it."""
    side: Side
    answer: Answer


class Timeline:
    """Seeks by folding events, so it needs neither the rules nor the map that made them."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.events = list(recording.events())
        self.end = len(self.events)
        self.choices = [
            Choice(recording.moments[plays], plays, play.chooser, play.answer)
            for plays, play in enumerate(recording.plays)
            if play.chooser is not None and play.answer is not None
        ]

    def state_at(self, moment: int) -> State:
        """The state after so many events."""
        plays = bisect_right(self.recording.moments, moment) - 1
        since = self.events[self.recording.moments[plays] : moment]
        return fold(self.recording.state_after(plays), since)

    def time_left(self, moment: int) -> dict[Side, float]:
        """The seconds on each clock at a moment. There is nothing for a side that has none."""
        recording = self.recording
        used = recording.time_used_after(bisect_left(recording.moments, moment))
        allowed = {side: recording.header.clock_of(side) for side in Side}
        return {side: seconds - used[side] for side, seconds in allowed.items() if seconds}

    def walk(self, span: Span | None = None) -> Iterator[tuple[int, Event, State]]:
        """Each event, with the moment after it and the state before it."""
        start, stop = span or (0, self.end)
        state = self.state_at(start)
        for moment, event in enumerate(self.events[start:stop], start + 1):
            yield moment, event, state
            state = event.apply(state)

    @cached_property
    def steps(self) -> list[tuple[Span, State]]:
        """Each step of the game, such as a turn or a deployment, with the state at its start."""
        starts = [0, *(moment for moment in self.recording.step_starts() if moment < self.end)]
        spans = map(Span, starts, [*starts[1:], self.end])
        return [(span, self.state_at(span.start)) for span in spans]

    @cached_property
    def turns(self) -> dict[int, Span]:
        """The turns, numbered from 1 through the whole game."""
        return dict(enumerate((s for s, state in self.steps if state.phase is Phase.TURN), 1))

    @cached_property
    def rounds(self) -> dict[int, Span]:
        """The rounds, by number. What comes before the first or after the last belongs to it."""
        rounds: dict[int, Span] = {}
        for span, state in self.steps:
            rounds[state.round] = Span(rounds.get(state.round, span).start, span.stop)
        return rounds

    @cached_property
    def _stops(self) -> dict[SeekUnit, list[int]]:
        starts = {
            SeekUnit.ACTION: [choice.moment for choice in self.choices],
            SeekUnit.TURN: [span.start for span in self.turns.values()],
            SeekUnit.ROUND: [span.start for span in self.rounds.values()],
        }
        return {unit: sorted({0, *at, self.end}) for unit, at in starts.items()}

    def after(self, moment: int, unit: SeekUnit) -> int:
        """Where the next action, turn or round begins, or else the end."""
        stops = self._stops[unit]
        return stops[min(bisect_right(stops, moment), len(stops) - 1)]

    def before(self, moment: int, unit: SeekUnit) -> int:
        """Where the latest action, turn or round before a moment began, or else the start."""
        stops = self._stops[unit]
        return stops[max(bisect_left(stops, moment) - 1, 0)]

    def step_at(self, moment: int) -> Span:
        """The step in progress, or the last."""
        return self.steps[bisect_right(self.steps, moment, key=lambda step: step[0].start) - 1][0]

    def state_at_step(self, moment: int) -> State:
        """The state as the latest step began, even if that is at the very end."""
        began = moment == self.end and self.events and isinstance(self.events[-1], StepBegan)
        return self.state_at(moment if began else self.step_at(moment).start)

    def turn_at(self, moment: int) -> int | None:
        """The number of the turn in progress, if one is."""
        return next((n for n, (a, b) in self.turns.items() if a <= moment < b), None)

    @cached_property
    def marks(self) -> list[TimelineMarker]:
        """The charges, flights, falls and captures."""
        marks = []
        for moment, event, state in self.walk():
            match event:
                case ChargeDeclared(who=who):
                    marks.append(TimelineMarker(moment, MarkerKind.CHARGE, state[who].side))
                case Fled(who=who) | Withdrew(who=who):
                    marks.append(TimelineMarker(moment, MarkerKind.FLIGHT, state[who].side))
                case Fell(who=who):
                    marks.append(TimelineMarker(moment, MarkerKind.FALL, state[who].side))
                case Claimed(side=side):
                    marks.append(TimelineMarker(moment, MarkerKind.CAPTURE, side))
        return marks

    def choice_at(self, moment: int) -> Choice | None:
        """The choice that is faced at a moment, or else the one that is being played out."""
        index = bisect_left(self.choices, moment, key=lambda choice: choice.moment)
        if index < len(self.choices) and self.choices[index].moment == moment:
            return self.choices[index]
        return self.choices[index - 1] if index else None

    def decision(self, plays: int) -> AnyDecision | None:
        """The Decision after so many plays. None at the end, or if the rules now run otherwise."""
        try:
            return controller_at(self.recording, plays, Dice(None)).decision
        except Diverged:
            return None
