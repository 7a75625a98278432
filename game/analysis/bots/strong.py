"""A bot that tries its best few options in forks of the game, over sampled dice."""

from random import Random
from statistics import fmean

from game.analysis.bots.greedy import options
from game.analysis.bots.option import Option
from game.analysis.bots.playout import Line, next_step, play_on
from game.rules.answers import Answer
from game.rules.controller import Controller
from game.rules.core.activation import ChooseAction
from game.rules.core.turn import ChooseMiniature
from game.rules.state import State

BUDGET = 90
"""How many Decisions it may weigh in its forks, for one answer."""
BREADTH = 10
"""How many options it tries."""
HOPELESS = 1.5
"""An option that is this many points behind at first sight is not tried."""
FIRST_SIGHT = 0.3
"""How much an option's value at first sight still counts, beside its playouts."""
TURNS = 1
"""How many turns it looks past the present one."""


def search(game: Controller, seed: int, budget: int = BUDGET) -> Option:
    """The best option. Each pass tries those left on the same dice, and drops the worse half."""
    decision = game.decision
    assert decision is not None
    weighed = options(decision, BREADTH)
    if not isinstance(decision, ChooseMiniature | ChooseAction):
        return weighed[0]  # A few samples would only blur the exact odds of a reaction.
    left = [option for option in weighed[:BREADTH] if option.value >= weighed[0].value - HOPELESS]
    seen: dict[Option, list[float]] = {option: [] for option in left}
    random = Random(f"{seed}:{game.state.dice_rolled}")
    while len(left) > 1 and budget > 0:
        dice = random.getrandbits(53)
        for option in left:
            playout = play_on(game, option.answers, dice, TURNS)
            seen[option].append(playout.value)
            budget -= playout.work
        left.sort(
            key=lambda o: -round(FIRST_SIGHT * o.value + (1 - FIRST_SIGHT) * fmean(seen[o]), 6)
        )
        del left[(len(left) + 1) // 2 :]
    return left[0]


class StrongBot:
    """Looks ahead to the other side's reply. The same seed and budget give the same game."""

    def __init__(self, seed: int, budget: int = BUDGET) -> None:
        self._seed, self._budget = seed, budget
        self._plan: tuple[State, int, Answer, Line] | None = None
        """The step, the dice rolled and the answer given when the rest of a line was planned."""

    def choose(self, game: Controller) -> Answer:
        decision, (start, since) = game.decision, game.moment
        assert decision is not None
        planned: Line = ()
        if self._plan is not None and self._plan[:2] == (start, game.state.dice_rolled):
            planned = self._plan[3] if self._plan[2] in since else ()
        step = next_step(decision, planned)
        if step is None:
            line = search(game, self._seed, self._budget).answers
            step = next_step(decision, line) or (line[0], line[1:])
        self._plan = start, game.state.dice_rolled, *step
        return step[0]
