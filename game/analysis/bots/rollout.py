"""Playing on from an option with one-step choices and sampled dice, to see where it leads."""

from random import Random
from typing import NamedTuple

from game.analysis.bots.bans import Ban
from game.analysis.bots.casting import cast_options
from game.analysis.bots.greedy import options
from game.analysis.bots.learned.evaluator import LearnedJudge
from game.analysis.bots.option import ScoredOption
from game.rules.answers import Answer, Faces
from game.rules.controller import Controller
from game.rules.core.activation import ChooseAction
from game.rules.core.turn import ChooseMiniature
from game.rules.decision import AnyDecision
from game.rules.dice import Dice, Throw
from game.rules.events.rounds import Rolled
from game.rules.position import Position
from game.rules.state import Phase, State

BREADTH, MARGIN = 3, 0.3
"""How many candidates are put to the rules for an activation, and how far behind they may be."""
FORESIGHT = 0.8
"""What each turn counts for beside the one before, since the players may well choose otherwise."""
PLAY, TURN = 3, 10
"""The work of playing a fork, and of guessing at a turn's candidates, in positions judged."""
AnswerSequence = tuple[Answer, ...]
"""An answer, and the actions that are meant to follow it if no dice intervene."""


class RolloutResult(NamedTuple):
    """Where a line of play ended, and what it was worth to the side that chose it."""

    end: Position
    points: float
    """Without their luck."""


class PairedDice(Dice, frozen=True):
    """Dice that give a miniature the same faces for the same purpose, whenever it rolls.

    Two lines of play that are tried on them differ by their merits more than by their luck.
    """

    def throw(self, throw: Throw) -> Faces | None:
        if throw.who is None:
            return super().throw(throw)
        again = ":again" if throw.again else ""  # Or a re-roll would repeat the first faces.
        random = Random(f"{self.seed}:{throw.who}:{throw.rule}{again}")
        return Faces(throw.side, tuple(random.randint(1, throw.sides) for _ in range(throw.count)))


def _next_step(
    decision: AnyDecision, planned: AnswerSequence, judge: LearnedJudge, ban: Ban | None = None
) -> tuple[Answer, AnswerSequence] | None:
    """The next action of a plan, or a skill worth casting before it, and the rest of the plan."""
    if not (planned and isinstance(decision, ChooseAction) and decision.allows(planned[0])):
        return None
    for guess in cast_options(judge(decision.position, ban), decision):
        if guess.gain > 0 and guess.answer not in planned:
            return guess.answer, planned
    return planned[0], planned[1:]


def _round_is_over(state: State) -> bool:
    return state.phase not in (Phase.TURN, Phase.GATHER, Phase.DEPLOY, Phase.OPENING)


class Rollout:
    """An option, to be tried on many dice.

    Each turn is chosen with its exact odds. Only what that choice adds to the position is counted,
    and not what its dice then do, so a few samples are enough.
    """

    def __init__(
        self, game: Controller, option: ScoredOption, judge: LearnedJudge, ban: Ban | None = None
    ) -> None:
        self._game, self._option, self._judge, self._ban = game, option, judge, ban
        self._chosen: dict[tuple[object, ...], ScoredOption] = {}
        """What was chosen after each run of answers and dice, so that none is weighed twice."""
        self.work = 0
        self.met_dice = False

    def play(self, seed: int, turns: float) -> RolloutResult:
        """Take the option in a fork, and weigh so many more turns, or up to the round's end."""
        assert self._game.decision is not None
        side, game = self._game.decision.side, self._game.fork(PairedDice(seed), _round_is_over)
        # What comes before the turns is judged by the position that it leads to.
        points = self._option.value if game.state.phase is Phase.TURN else None
        (answer, *rest), weight = self._option.answers, 1.0
        self.work += PLAY
        planned: AnswerSequence = (*rest,)
        path: tuple[object, ...] = ()
        while True:
            rolls = [event.faces for event in game.answer(answer) if isinstance(event, Rolled)]
            path, decision = (*path, answer, *rolls), game.decision
            self.met_dice |= bool(rolls)
            if decision is not None and not isinstance(decision, ChooseMiniature):
                answer, planned = self._within_turn(decision, () if rolls else planned, path)
                continue
            stands = self._judge.as_it_stands(game.position).value(side)
            points = stands if points is None else points
            if decision is None:
                return RolloutResult(game.position, points)
            best = self._best(decision, path)
            points += weight * ((best.value if decision.side is side else -best.value) - stands)
            weight, turns = weight * FORESIGHT, turns - 1
            if not turns:
                return RolloutResult(game.position, points)
            answer, planned = best.answers[0], best.answers[1:]

    def _within_turn(
        self, decision: AnyDecision, planned: AnswerSequence, path: tuple[object, ...]
    ) -> tuple[Answer, AnswerSequence]:
        if (step := _next_step(decision, planned, self._judge, self._ban)) is not None:
            return step
        if (forced := decision.forced) is not None:
            return forced, planned
        best = self._best(decision, path).answers
        return best[0], best[1:] if decision.side is decision.position.state.turn else planned

    def _best(self, decision: AnyDecision, path: tuple[object, ...]) -> ScoredOption:
        if path not in self._chosen:
            weighed = options(decision, BREADTH, self._judge, self._ban, margin=MARGIN)
            self._chosen[path] = weighed[0]
            self.work += TURN * isinstance(decision, ChooseMiniature)
        return self._chosen[path]
