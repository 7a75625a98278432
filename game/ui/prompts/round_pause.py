"""Holds back whatever follows the end of a round, until its recap has been read."""

from game.rules.events import Event
from game.rules.events.rounds import RoundEnded


class RoundPause:
    """The rules have already begun the next round. Only the showing of it waits."""

    def __init__(self) -> None:
        self._held: list[Event] | None = None

    @property
    def holding(self) -> bool:
        """Whether a round's end has been let through, and nothing since."""
        return self._held is not None

    def let_through(self, events: list[Event]) -> list[Event]:
        """Those of some new events that may be shown now."""
        shown: list[Event] = []
        for event in events:
            if self._held is not None:
                self._held.append(event)
                continue
            shown.append(event)
            if isinstance(event, RoundEnded):
                self._held = []
        return shown

    def release(self) -> list[Event]:
        """End the pause. Returns the events that were held back."""
        held, self._held = self._held or [], None
        return held
