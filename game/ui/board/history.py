"""The moments that have been shown, kept so that going back to one costs nothing."""

from collections.abc import Iterable
from typing import NamedTuple

from game.play.narration.exchanges import Story
from game.rules.events import Event
from game.rules.state import State
from game.ui.board.action import OngoingAction


class Moment(NamedTuple):
    """All that shows after some events."""

    state: State
    action: OngoingAction
    story: Story


class History:
    """A run of events with a place in it. Those after that place are kept until others come."""

    def __init__(self, start: State) -> None:
        self.start = start
        self.moment = 0
        self._events: list[Event] = []
        self._moments = [Moment(start, OngoingAction(), Story())]

    @property
    def now(self) -> Moment:
        """The moment at the present place."""
        return self._moments[self.moment]

    def add(self, event: Event) -> None:
        """Go on by one event."""
        place = self.moment
        if place == len(self._events) or self._events[place] is not event:
            state, action, story = self.now
            del self._events[place:], self._moments[place + 1 :]
            self._events.append(event)
            self._moments.append(
                Moment(event.apply(state), action.after(event, state), story.after(event, state))
            )
        self.moment += 1

    def replay(self, events: Iterable[Event]) -> None:
        """Go to the moment after these events."""
        self.moment = 0
        for event in events:
            self.add(event)
