"""Events: typed facts that carry their results, and the only way in which a state changes.

Tags and field names are part of the recording format.
"""

from game.rules.events import (
    campaign,
    combat,
    fight_or_flight,
    missions,
    movement,
    rounds,
    withdrawal,
)
from game.rules.events.base import Event, fold

EVENTS = tuple(Event.__subclasses__())
"""Every kind of event."""

__all__ = [
    "EVENTS",
    "Event",
    "campaign",
    "combat",
    "fight_or_flight",
    "fold",
    "missions",
    "movement",
    "rounds",
    "withdrawal",
]
