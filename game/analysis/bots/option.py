"""An answer that a bot has weighed."""

from typing import NamedTuple

from game.rules.answers import Answer, Ensoulable
from game.rules.decision import AnyDecision


class ScoredOption(NamedTuple):
    """An answer, with those meant to follow it if nothing intervenes, and what they are worth."""

    value: float
    """In points, to the deciding side."""
    answers: tuple[Answer, ...]


def with_souls(decision: AnyDecision, offer: Answer) -> tuple[Answer, ...]:
    """An offer, and the same with a Soul die if its side has one."""
    if isinstance(offer, Ensoulable) and decision.position.state.souls[decision.side]:
        return offer, offer.ensouled()
    return (offer,)
