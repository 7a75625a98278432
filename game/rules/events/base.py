"""What every event has."""

from collections.abc import Iterable

from game.rules.state import State
from game.table.layout import Value


class Event(Value, frozen=True, tag_field="event"):
    """Something that happened, under a rule."""

    rule: str
    """A string, not a `Rule`, so that a recording outlives the rules that made it."""

    def apply(self, state: State) -> State:
        """The state afterwards. It knows no rules and no geometry."""
        return state


def fold(state: State, events: Iterable[Event]) -> State:
    """The state after all the events."""
    for event in events:
        state = event.apply(state)
    return state
