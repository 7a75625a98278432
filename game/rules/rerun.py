"""Playing on from a Decision in more ways than one, by running its procedure again."""

from collections.abc import Callable, Coroutine, Generator
from typing import Any, Generic, TypeVar

from game.rules.decision import AnyDecision, DecisionOrigin
from game.rules.game import Game
from game.rules.position import Position

Result = TypeVar("Result")
ProcedureCall = Callable[[Game], Coroutine[AnyDecision, Any, object]]
"""A procedure that has all its arguments but the game."""


class rerunnable(Generic[Result]):
    """Await this to play a procedure so that each Decision in it knows its origin.

    The innermost counts, so a Decision in a Charge is played on to the end of that Charge.
    """

    def __init__(
        self, game: Game, procedure: Callable[[Game], Coroutine[AnyDecision, Any, Result]]
    ) -> None:
        self._game, self._procedure = game, procedure

    def __await__(self) -> Generator[AnyDecision, Any, Result]:
        origin, running = (
            DecisionOrigin(self._game.now, self._procedure),
            self._procedure(self._game),
        )
        try:
            decision = running.send(None)
            while True:
                decision.origin = decision.origin or origin
                plan = yield decision
                origin, decision = origin.after(plan), running.send(plan)
        except StopIteration as end:
            result: Result = end.value
            return result


class Rerun:
    """A procedure as it stands at one of its Decisions, or at its end. It changes no real game."""

    def __init__(self, origin: DecisionOrigin, running: "_Running | None" = None) -> None:
        self._origin = origin
        running = running or _Running(origin)
        self._unused: _Running | None = running
        self.position, self.decision = running.game.now, running.decision

    @staticmethod
    def start(position: Position, procedure: ProcedureCall) -> "Rerun":
        """A procedure at its first Decision."""
        return Rerun(DecisionOrigin(position, procedure))

    @staticmethod
    def at(decision: AnyDecision) -> "Rerun":
        """The procedure that put a Decision, at that Decision."""
        assert decision.origin is not None, "only a Decision that a game has put can be played on"
        return Rerun(decision.origin)

    def after(self, plan: object) -> "Rerun":
        """The procedure once its Decision has been answered with a plan, or its dice with faces."""
        # A coroutine cannot be copied, so only the first way on is spared running it again.
        running, self._unused = self._unused or _Running(self._origin), None
        running.send(plan)
        return Rerun(self._origin.after(plan), running)


class _Running:
    def __init__(self, origin: DecisionOrigin) -> None:
        self.game = Game(origin.start)
        self.decision: AnyDecision | None = None
        self._procedure = origin.procedure(self.game)
        for plan in (None, *origin.plans):
            self.send(plan)

    def send(self, plan: object) -> None:
        try:
            self.decision = self._procedure.send(plan)
        except StopIteration:
            self.decision = None
