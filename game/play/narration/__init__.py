"""The log: each event as a plain sentence, with its rule."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.play.narration import (
    campaign,
    combat,
    fight_or_flight,
    missions,
    movement,
    rounds,
    withdrawal,
)
from game.play.narration.registry import tell
from game.rules.events import Event
from game.rules.sides import Side
from game.rules.state import State

__all__ = [
    "Sentence",
    "campaign",
    "combat",
    "fight_or_flight",
    "missions",
    "movement",
    "narrate",
    "rounds",
    "sentence",
    "withdrawal",
]


@dataclass(frozen=True)
class Sentence:
    """One line of the log. Its text is never markup."""

    text: str
    rule: str
    side: Side | None
    """The side that it is about."""

    def __str__(self) -> str:
        return f"{self.text} [{self.rule}]"


def sentence(event: Event, before: State) -> Sentence | None:
    """What the log says of an event, given the state before it. None for mere bookkeeping."""
    text = tell(event, before)
    if text is None:
        return None
    who, side = getattr(event, "who", None), getattr(event, "side", None)
    return Sentence(text, event.rule, side if who is None else before[who].side)


def narrate(state: State, events: Iterable[Event]) -> Iterator[Sentence]:
    """The log of some events, from the state before the first."""
    for event in events:
        if (said := sentence(event, state)) is not None:
            yield said
        state = event.apply(state)
