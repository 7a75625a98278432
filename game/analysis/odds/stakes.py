"""What the mission makes of an action: tokens that change hands, and points."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from game.analysis.odds.chance import CERTAIN, Chances, distribution
from game.rules.position import Position
from game.rules.sides import Side
from game.rules.state import Id


@dataclass(frozen=True)
class ChangesHands:
    """A token ends up with another bearer. None is the ground."""

    token: str
    loser: Id | None
    taker: Id | None


@dataclass(frozen=True)
class Scores:
    """A side gains points, or loses them."""

    side: Side
    points: int


Stake = ChangesHands | Scores
StakeChances = Mapping[Stake, Fraction]
"""The chance of each. Those of one token, or of one side, exclude each other."""


def stakes_in(position: Position, ends: Chances[Position]) -> StakeChances:
    """How a step's ends differ from its start."""
    return distribution((stake, p) for end, p in ends.items() for stake in _between(position, end))


def stakes_since(position: Position, later: Position, to_come: StakeChances) -> StakeChances:
    """The stakes at a later position, with what has already been settled on the way there."""
    for settled in _between(position, later):
        same = {s: p for s, p in to_come.items() if _subject(s) == _subject(settled)}
        others = [(s, p) for s, p in to_come.items() if s not in same]
        joined = [(_both(settled, s), p) for s, p in same.items()]
        alone = settled, CERTAIN - sum(same.values())
        to_come = distribution((s, p) for s, p in (*others, *joined, alone) if s and p)
    return to_come


def _between(before: Position, after: Position) -> Iterator[Stake]:
    was, now = before.state, after.state
    if was.tokens is not now.tokens:
        had, has = ({token.id: token.bearer for token in state.tokens} for state in (was, now))
        for token in had | has:
            if had.get(token) != has.get(token):
                yield ChangesHands(token, had.get(token), has.get(token))
    for side in Side:
        if points := now.score[side] - was.score[side]:
            yield Scores(side, points)


def _subject(stake: Stake) -> tuple[type, str]:
    return type(stake), stake.token if isinstance(stake, ChangesHands) else stake.side


def _both(first: Stake, second: Stake) -> Stake | None:
    """One stake for two with the same subject, or None if the second undoes the first."""
    if isinstance(first, ChangesHands) and isinstance(second, ChangesHands):
        return None if second.taker == first.loser else replace(first, taker=second.taker)
    assert isinstance(first, Scores) and isinstance(second, Scores)
    points = first.points + second.points
    return replace(first, points=points) if points else None
