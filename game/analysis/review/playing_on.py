"""Playing on from a moment with the greedy bot on both sides, to see where the chart goes."""

from collections.abc import Callable, Sequence

from game.analysis.bots.greedy import GreedyBot
from game.analysis.bots.rollout import PairedDice
from game.analysis.bots.winning import win_chance
from game.analysis.review.steps import goes_by_itself
from game.rules.answers import Answer, Faces
from game.rules.controller import Controller
from game.rules.core.turn import ChooseMiniature
from game.rules.events.rounds import Rolled
from game.rules.state import Phase, State

Horizon = Callable[[State, State], bool]
"""Whether to stop before a step, given the state at the first step's start and at this one's."""


def end_of_step(start: State, state: State) -> bool:
    """Where the review's next step begins."""
    return state is not start and not goes_by_itself(state)


def end_of_round(start: State, state: State) -> bool:
    """Where everybody has acted, in whatever order, and the round has been scored."""
    return state.phase is not Phase.TURN and end_of_step(start, state)


def end_of_battle(start: State, state: State) -> bool:
    """Where there is a result."""
    return state.outcome is not None


class PlayOn:
    """A moment and a line of play from it, to be tried on many dice."""

    def __init__(
        self, start: State, since: Sequence[Answer], line: Sequence[Answer], horizon: Horizon
    ) -> None:
        self._start, self._since, self._line, self._horizon = start, since, line, horizon
        self._chosen: dict[tuple[object, ...], Answer] = {}
        """What the bot chose after each run of answers and dice, so that none is weighed twice."""
        self._without_dice: float | None = None

    def chance(self, seed: int) -> float:
        """Red's chance at the horizon. Lines that are tried with one seed meet the same dice."""
        if self._without_dice is not None:
            return self._without_dice
        start, bot, planned = self._start, GreedyBot(), list(self._line)
        game = Controller(
            start, _dice(seed, start), self._since, lambda state: self._horizon(start, state)
        )
        path: tuple[object, ...] = tuple(e.faces for e in game.opening if isinstance(e, Rolled))
        rolled = len(path) > sum(isinstance(answer, Faces) for answer in self._since)
        while (decision := game.decision) is not None:
            if planned and decision.allows(planned[0]):
                answer = planned.pop(0)
            elif (forced := decision.forced) is not None:
                answer = forced
            elif (known := self._chosen.get(path)) is not None and decision.allows(known):
                answer = known
            else:
                answer = self._chosen[path] = bot.choose(game)
            game.dice = _dice(seed, game.state)
            rolls = [event.faces for event in game.answer(answer) if isinstance(event, Rolled)]
            path, rolled = (*path, answer, *rolls), rolled or bool(rolls)
            if rolls or isinstance(game.decision, ChooseMiniature):
                planned = []
        chance = win_chance(game.position)
        self._without_dice = None if rolled else chance
        return chance


def _dice(seed: int, state: State) -> PairedDice:
    """New dice for each round, or a miniature would roll the same faces all game."""
    return PairedDice(seed * 1000 + state.round)
