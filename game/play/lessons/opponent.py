"""The other side in a puzzle."""

from collections.abc import Sequence

from game.play.players.player import Player
from game.play.players.script import respond
from game.rules.answers import Activate, Answer, SpotAnswer
from game.rules.controller import Controller


class PuzzleOpponent(Player):
    """Gives the first of a puzzle's replies that is legal, or else does the least that it can."""

    def __init__(self, replies: Sequence[Answer]) -> None:
        self._replies = replies

    def answer(self, game: Controller) -> Answer:
        decision = game.decision
        assert decision is not None
        for line in self._replies:
            answer = respond(decision, line)
            follows_line = answer in (line, Activate(line.who))
            if answer is not None and follows_line and decision.allows(answer):
                return answer
        answer, destinations = decision.decline or decision.offers[0], decision.destinations
        if isinstance(answer, SpotAnswer) and destinations is not None:
            spot = destinations.some_spot
            return answer if spot is None else answer.at(spot)
        return answer
