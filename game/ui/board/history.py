"""The moments that have been shown, kept so that going back to one costs nothing."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.play.narration import Sentence, sentence
from game.rules.events import Event, combat, movement, rounds
from game.rules.events import fight_or_flight as ff
from game.rules.state import State
from game.ui.board.action import OngoingAction


class LogImportance(Enum):
    """How much a line matters to the story."""

    MINOR = auto()
    PLAIN = auto()
    TELLING = auto()


WEIGHTS: dict[type[Event], LogImportance] = {
    **dict.fromkeys(
        (rounds.SoulsChanged, rounds.ModeChanged, rounds.Activated), LogImportance.MINOR
    ),
    **dict.fromkeys(
        (rounds.RoundEnded, rounds.InitiativeWon, rounds.TurnPassed), LogImportance.MINOR
    ),
    **dict.fromkeys(
        (combat.Wounded, combat.Fell, ff.FFGained, rounds.Claimed), LogImportance.TELLING
    ),
    **dict.fromkeys((movement.Caught, movement.Escaped, rounds.GameEnded), LogImportance.TELLING),
}


@dataclass(frozen=True)
class LogLine:
    """A sentence of the log, and how much it matters."""

    sentence: Sentence
    weight: LogImportance = LogImportance.PLAIN


class Moment(NamedTuple):
    """All that shows after some events."""

    state: State
    action: OngoingAction
    lines: int
    """How long the log is."""


class History:
    """A run of events with a place in it. Those after that place are kept until others come."""

    def __init__(self, start: State) -> None:
        self.start = start
        self.moment = 0
        self._events: list[Event] = []
        self._moments = [Moment(start, OngoingAction(), 0)]
        self._lines: list[LogLine] = []

    @property
    def now(self) -> Moment:
        """The moment at the present place."""
        return self._moments[self.moment]

    @property
    def lines(self) -> list[LogLine]:
        """The log up to the present place."""
        return self._lines[: self.now.lines]

    def add(self, event: Event) -> None:
        """Go on by one event."""
        place = self.moment
        if place == len(self._events) or self._events[place] is not event:
            state, action, lines = self.now
            del self._events[place:], self._moments[place + 1 :], self._lines[lines:]
            if (said := sentence(event, state)) is not None:
                self._lines.append(LogLine(said, WEIGHTS.get(type(event), LogImportance.PLAIN)))
            self._events.append(event)
            self._moments.append(
                Moment(event.apply(state), action.after(event, state), len(self._lines))
            )
        self.moment += 1

    def replay(self, events: Iterable[Event]) -> None:
        """Go to the moment after these events."""
        self.moment = 0
        for event in events:
            self.add(event)
