"""Events: typed facts that carry their results, and the only way in which a state changes.

Tags and field names are part of the recording format.
"""

from game.rules.events.base import Event, fold

__all__ = ["Event", "fold"]
