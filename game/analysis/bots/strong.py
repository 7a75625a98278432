"""A bot that tries its best few options in forks of the game, over sampled dice."""

from math import ceil, log2
from random import Random
from statistics import fmean

from game.analysis.bots.bans import Ban
from game.analysis.bots.evaluator import evaluator_of
from game.analysis.bots.greedy import options
from game.analysis.bots.option import ScoredOption
from game.analysis.bots.rollout import AnswerSequence, Rollout, next_step
from game.analysis.bots.weights import TUNED
from game.analysis.bots.winning import win_chance
from game.rules.answers import Activate, Answer, Done
from game.rules.controller import Controller
from game.rules.core.activation import ChooseAction
from game.rules.core.turn import ChooseMiniature
from game.rules.decision import AnyDecision
from game.rules.position import Position
from game.rules.sides import Side
from game.rules.state import Id, Phase, State

BUDGET = 155
"""How many Decisions it may weigh in its forks, for one answer."""
BREADTH = 10
"""How many options it tries."""
HOPELESS = 1.5
"""An option that is this many points behind at first sight is not tried."""
FIRST_SIGHT = 0.3
"""How much an option's value at first sight still counts, beside its rollouts."""
KEEPS = 0.5
"""The share of a miniature's best gain that is still to be had later in the round."""
TURNS = 1
"""How many turns it looks past the present one."""
CLOSING = 5
"""With so few miniatures yet to act, it looks to the end of the round instead."""
MOST_SAMPLES = 8
"""How many sets of dice a pass may use."""
VICTORY = 2.0
"""What winning is worth beside the margin, when a rollout reaches the end of the game."""


def search(
    game: Controller, seed: int, budget: int = BUDGET, ban: Ban | None = None
) -> ScoredOption:
    """The best option. Each pass tries those left on the same dice, and drops the worse half."""
    decision = game.decision
    assert decision is not None
    weighed = options(decision, BREADTH, lambda p, b: evaluator_of(p, TUNED, b), ban)
    if not isinstance(decision, ChooseMiniature | ChooseAction):
        return weighed[0]  # A few samples would only blur the exact odds of a reaction.
    left, promise = _worth_trying(weighed), _promise(decision, weighed)
    rollouts = {option: Rollout(game, option.answers, TUNED, ban) for option in left}
    seen: dict[ScoredOption, list[float]] = {option: [] for option in left}
    random, turns = Random(f"{seed}:{game.state.dice_rolled}"), _horizon(game.state)
    while len(left) > 1 and budget > 0:
        for_later = budget - budget / ceil(log2(len(left)))
        for _ in range(MOST_SAMPLES):
            dice = random.getrandbits(53)
            for option in left:
                result = rollouts[option].play(dice, turns)
                to_come = sum(gain for who, gain in promise.items() if result.end[who].aggressive)
                seen[option].append(result.value + to_come + _prize(result.end, decision.side))
                budget -= result.work
            if budget <= for_later:
                break
        left.sort(
            key=lambda o: -round(FIRST_SIGHT * o.value + (1 - FIRST_SIGHT) * fmean(seen[o]), 6)
        )
        del left[(len(left) + 1) // 2 :]
    return left[0]


def _worth_trying(weighed: list[ScoredOption]) -> list[ScoredOption]:
    """The best few. Idling only puts trouble off, so it must be a miniature's best option."""
    left: list[ScoredOption] = []
    for option in weighed:
        last = option.answers[-1]
        idle = isinstance(last, Done) and any(o.answers[-1].who == last.who for o in left)
        if not idle and option.value >= weighed[0].value - HOPELESS:
            left.append(option)
    return left[:BREADTH]


def _promise(decision: AnyDecision, weighed: list[ScoredOption]) -> dict[Id, float]:
    """What each miniature may still gain, beyond the evaluation, if it keeps its activation."""
    now = evaluator_of(decision.position, TUNED).value(decision.side)
    return {
        first.who: KEEPS * max(0.0, option.value - now)
        for option in reversed(weighed)
        if isinstance(first := option.answers[0], Activate)
    }


def _horizon(state: State) -> int:
    """How many turns to look ahead. A rollout never goes past the end of the round."""
    fresh = sum(len(state.aggressive(side)) for side in Side)
    return 2 * CLOSING if fresh <= CLOSING else TURNS


def _prize(end: Position, side: Side) -> float:
    """What a side gains by the result, if the last round is over."""
    state = end.state
    if state.phase is Phase.TURN or state.round < state.last_round:
        return 0.0
    return VICTORY * win_chance(end, side)


class StrongBot:
    """Looks ahead to the other side's reply. The same seed and budget give the same game."""

    def __init__(self, seed: int, budget: int = BUDGET, *, ban: Ban | None = None) -> None:
        self._seed, self._budget, self._ban = seed, budget, ban
        self._plan: tuple[State, int, Answer, AnswerSequence] | None = None
        """The step, the dice rolled and the answer given when the rest of a line was planned."""

    def choose(self, game: Controller) -> Answer:
        decision, (start, since) = game.decision, game.moment
        assert decision is not None
        planned: AnswerSequence = ()
        if self._plan is not None and self._plan[:2] == (start, game.state.dice_rolled):
            planned = self._plan[3] if self._plan[2] in since else ()
        step = next_step(decision, planned, TUNED, self._ban)
        if step is None:
            line = search(game, self._seed, self._budget, self._ban).answers
            step = next_step(decision, line, TUNED, self._ban) or (line[0], line[1:])
        self._plan = start, game.state.dice_rolled, *step
        return step[0]
