"""The turn controller: runs the rules up to each Decision, and takes only legal answers."""

from collections.abc import Callable, Iterable

from game.rules.answers import Answer, Concede
from game.rules.campaign.interlude import interlude
from game.rules.core.concession import concede
from game.rules.core.deployment import deployment_step
from game.rules.core.round import game_end, gather, opening, round_end
from game.rules.core.turn import turn
from game.rules.decision import AnyDecision
from game.rules.dice import Dice, Throw
from game.rules.events import Event
from game.rules.game import Game, Procedure
from game.rules.ids import Refusal, Rule
from game.rules.modules import position_of
from game.rules.position import Position
from game.rules.rerun import rerunnable
from game.rules.state import Phase, State

STEPS: dict[Phase, Callable[[Game], Procedure]] = {
    Phase.OPENING: opening,
    Phase.GATHER: gather,
    Phase.DEPLOY: deployment_step,
    Phase.TURN: turn,
    Phase.ROUND_END: round_end,
    Phase.GAME_END: game_end,
    Phase.INTERLUDE: interlude,
}


async def _step(game: Game) -> None:
    await rerunnable(game, STEPS[game.state.phase])


def _never(state: State) -> bool:
    return False


class Controller:
    """Plays a game on from the start of a step.

    `since` holds the answers and dice that have already been given in that step. The
    controller stops early, with no Decision, before any step for which `pause` is true.
    """

    def __init__(
        self,
        start: State | Position,
        dice: Dice,
        since: Iterable[Answer] = (),
        pause: Callable[[State], bool] = _never,
    ) -> None:
        self.dice = dice
        self.decision: AnyDecision | None = None
        self._pause = pause
        self._game = Game(start if isinstance(start, Position) else position_of(start))
        self._step: Procedure | None = None
        self._step_start = self._game.now
        self._since: list[Answer] = []
        self._run(None)
        for answer in since:
            self._give(answer)
        self.opening = self._settle()
        """The events that led from the start to the first open Decision."""

    @property
    def position(self) -> Position:
        """The present position."""
        return self._game.now

    @property
    def state(self) -> State:
        """The present state."""
        return self._game.state

    @property
    def moment(self) -> tuple[State, tuple[Answer, ...]]:
        """The start of the step, and the answers and faces since. It tells of no die to come."""
        return self._step_start.state, tuple(self._since)

    def answer(self, answer: Answer) -> tuple[Event, ...]:
        """Play on to the next Decision. An illegal answer raises Refusal and changes nothing."""
        self._give(answer)
        return self._settle()

    def fork(self, dice: Dice, pause: Callable[[State], bool] = _never) -> "Controller":
        """An independent game at the same Decision, with its own dice to come."""
        return Controller(self._step_start, dice, self._since, pause)

    def _give(self, answer: Answer) -> None:
        if self.decision is None:
            raise Refusal(Rule.GAME_END, "The game is over.")
        if isinstance(answer, Concede):
            concede(self._game, answer)
            self._step = None  # Whatever was under way is left unfinished.
            self._run(None)
            return
        plan = self.decision.plan(answer)
        self._since.append(answer)
        self._run(plan)

    def _settle(self) -> tuple[Event, ...]:
        """Roll what the dice can, and hand over the events so far."""
        while isinstance(self.decision, Throw):
            faces = self.dice.throw(self.decision)
            if faces is None:
                break
            self._give(faces)
        events = tuple(self._game.events)
        self._game.events.clear()
        return events

    def _run(self, plan: object) -> None:
        while True:
            if self._step is None:
                self._step_start, self._since = self._game.now, []
                if self.state.phase is Phase.OVER or self._pause(self.state):
                    self.decision = None
                    return
                self._step, plan = _step(self._game), None
            try:
                self.decision = self._step.send(plan)
            except StopIteration:
                self._step = None
            else:
                return
