"""Somebody at this computer."""

from game.play.players.player import Player
from game.play.take_back import TakeBack
from game.rules.answers import Answer
from game.rules.controller import Controller
from game.rules.decision import AnyDecision


class Person(Player):
    """A screen prompts them, and hands what they choose to `Players.say`."""

    def __init__(self) -> None:
        self.declines: set[type[AnyDecision]] = set()
        """The kinds of Decision that they have said no to in advance."""
        self._reply: tuple[TakeBack, bool] | None = None

    def answer(self, game: Controller) -> Answer | None:
        decision = game.decision
        return None if decision is None or self.needs_prompt(decision) else decision.decline

    def needs_prompt(self, decision: AnyDecision) -> bool:
        return type(decision) not in self.declines or decision.decline is None

    def consents(self, request: TakeBack) -> bool | None:
        reply, self._reply = self._reply, None
        return reply[1] if reply is not None and reply[0] == request else None

    def reply(self, request: TakeBack, consent: bool) -> None:
        """Take what they said when a screen put a request to them. It counts once."""
        self._reply = request, consent
