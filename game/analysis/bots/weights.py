"""What each thing that counts in a position is worth, in points."""

from math import inf
from typing import NamedTuple


class Terms(NamedTuple):
    """One number for each thing that counts. As a measure, each is Red's less Blue's."""

    score: float
    held: float
    """Control Points likely to be owned when this round ends."""
    pull: float
    """Control Points likely to be owned in a later round."""
    bodies: float
    wounds: float
    threat: float
    """Wounds that those yet to act could deal."""
    fresh: float
    souls: float


class RoundStakes(NamedTuple):
    """What a Control Point scores. Miniatures and Soul dice are worth the ground that they win."""

    now: float = 1
    later: float = 1
    """In the average round after this one."""


EVEN_STAKES = RoundStakes()


class Weights(NamedTuple):
    """How a bot judges a position. The defaults are the greedy bot's."""

    held: float = 1.0
    """In any round but the last, where a Control Point is worth just what it scores."""
    pull: float = 0.8
    body: float = 0.3
    wound: float = 0.07
    threat: float = 0.6
    """In Wounds."""
    fresh: float = 0.04
    soul: float = 1.8
    """In Wounds."""
    hoard: float = inf
    """In the last round, how many Soul dice are worth keeping for each miniature yet to act."""
    reserve: float = 0.5
    """How much more a Soul die is worth if a skill may need it in the enemy's turn."""
    casts: float = 0.0
    """The same, if a miniature that has yet to act is likely to cast with it."""
    goes: float = 0.75
    """The chance that a miniature yet to act goes to a Control Point in its reach."""
    content: float = 0.6
    """How much less keen it is on one that its side already owns."""
    stride: float = 0.7
    """The share of its Move at which a miniature's pull on a Control Point is halved."""
    cling: float = 2.5
    """The pull, in Wounds, of holding a Control Point now."""
    closing: float = 0.06
    """What an inch toward a hunted enemy is worth."""

    def worth(self, rounds_after: int, stakes: RoundStakes = EVEN_STAKES) -> Terms:
        """The points that one of each term is worth, with so many rounds to come after this one."""
        span = stakes.later * min(rounds_after, 4) + stakes.now * 0.25
        wound = self.wound * span
        return Terms(
            score=1,
            held=stakes.now * (self.held if rounds_after else 1),
            pull=stakes.later * self.pull * rounds_after,
            bodies=self.body * span,
            wounds=wound,
            threat=self.threat * wound,
            fresh=self.fresh * span,
            souls=self.soul * wound,
        )


PLAIN = Weights()
"""Estimates, which the warbands are balanced and priced with."""
