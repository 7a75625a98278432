"""What a player is."""

from abc import ABC, abstractmethod

from game.play.match import Match
from game.play.take_back import TakeBack
from game.rules.answers import Answer
from game.rules.controller import Controller
from game.rules.decision import AnyDecision


class Player(ABC):
    """Answers a side's Decisions. It never makes its caller wait, unless it thinks on the spot."""

    @abstractmethod
    def answer(self, game: Controller) -> Answer | None:
        """Its answer to the open Decision, or None if it has none yet and must be asked again."""

    def needs_prompt(self, decision: AnyDecision) -> bool:
        """Whether a screen must put a Decision to somebody, as no answer will come otherwise."""
        return False

    def consents(self, request: TakeBack) -> bool | None:
        """Whether the other side may take a move back, or None if it must be asked again."""
        return True

    def follow(self, match: Match) -> None:  # noqa: B027 (most players have no use for it)
        """Keep up with a match that is on show. It is called every frame, whoever decides."""

    def close(self) -> None:  # noqa: B027
        """Let go of whatever it holds, and answer no more."""
