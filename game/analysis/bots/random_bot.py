"""A bot that gives any legal answer."""

import math
from random import Random

from game.analysis.bots.bans import Ban, is_banned
from game.rules.answers import Answer, Done, Ensoulable, SpotAnswer
from game.rules.controller import Controller
from game.rules.decision import AnyDecision
from game.rules.destinations import Destinations
from game.table import Point, rounded

SOUL_CHANCE = 0.3
BUSY_CHANCE = 0.8
"""That an activation goes on while there is anything left to do."""
TRIES = 8
LEAN = 1.5


class RandomBot:
    """Picks any legal offer, and any spot in reach, leaning to the table's middle."""

    def __init__(self, seed: int, *, ban: Ban | None = None) -> None:
        self._random, self._ban = Random(seed), ban

    def choose(self, game: Controller) -> Answer:
        assert game.decision is not None
        return self.answer(game.decision)

    def answer(self, decision: AnyDecision) -> Answer:
        """A legal answer to a Decision."""
        candidates = [c for c in decision.candidates() if not is_banned(self._ban, decision, c)]
        self._random.shuffle(candidates)
        if isinstance(decision.decline, Done) and self._random.random() < BUSY_CHANCE:
            candidates.sort(key=lambda offer: isinstance(offer, Done))
        for offer in filter(decision.allows, candidates):
            if isinstance(offer, SpotAnswer) and decision.destinations is not None:
                if (spot := self._spot(decision.destinations)) is not None:
                    return offer.at(spot)
            elif isinstance(offer, Ensoulable) and self._random.random() < SOUL_CHANCE:
                return offer.ensouled() if decision.allows(offer.ensouled()) else offer
            else:
                return offer
        raise LookupError(f"{type(decision).__name__} has no legal answer")

    def _spot(self, destinations: Destinations) -> Point | None:
        x, y = destinations.position[destinations.who].centre
        layout = destinations.position.state.layout
        inward = math.atan2(layout.height / 2 - y, layout.width / 2 - x)
        for _ in range(TRIES):
            # With no lean, two warbands wander all game and seldom meet.
            angle = self._random.vonmisesvariate(inward, LEAN)
            far = destinations.mover.allowance * math.sqrt(self._random.random())
            spot = rounded((x + far * math.cos(angle), y + far * math.sin(angle)))
            if destinations.allows(spot):
                return spot
        return destinations.some_spot
