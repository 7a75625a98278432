"""Playing on from an answer with greedy choices and sampled dice, to see where it leads."""

from random import Random
from statistics import fmean
from typing import NamedTuple

from game.analysis.bots.casting import casts
from game.analysis.bots.charging import charge_values
from game.analysis.bots.greedy import options
from game.analysis.bots.outlook import outlook_of, sign
from game.analysis.bots.stakes import Duel
from game.rules.answers import Answer, Charge, Faces, FleeUnderFire
from game.rules.controller import Controller
from game.rules.core.activation import ChooseAction
from game.rules.core.answering import AnswerAttack
from game.rules.core.turn import ChooseMiniature
from game.rules.decision import AnyDecision
from game.rules.dice import Dice, Throw
from game.rules.events.rounds import Rolled
from game.rules.sides import Side
from game.rules.state import Phase, State

BREADTH = 2
"""How many ideas are put to the rules for each activation of a playout."""
Line = tuple[Answer, ...]
"""An answer, and the actions that are meant to follow it if no dice intervene."""


class Playout(NamedTuple):
    """Where a line of play ended."""

    value: float
    """In points to the side that chose it, less what the dice gave it above their average."""
    work: int
    """How many Decisions were weighed on the way."""


class Paired(Dice, frozen=True):
    """Dice that give a miniature the same faces for the same purpose, whenever it rolls.

    Two lines of play that are tried on them differ by their merits more than by their luck.
    """

    def throw(self, throw: Throw) -> Faces | None:
        if throw.who is None:
            return super().throw(throw)
        random = Random(f"{self.seed}:{throw.who}:{throw.rule}")
        return Faces(throw.side, tuple(random.randint(1, throw.sides) for _ in range(throw.count)))


def next_step(decision: AnyDecision, planned: Line) -> tuple[Answer, Line] | None:
    """The next action of a plan, or a skill worth casting before it, and the rest of the plan."""
    if not (planned and isinstance(decision, ChooseAction) and decision.allows(planned[0])):
        return None
    outlook = outlook_of(decision.position)
    gain, cast = max(casts(outlook, decision), key=lambda cast: cast[0], default=(0.0, None))
    if cast is not None and gain > 0 and cast not in planned:
        return cast, planned
    return planned[0], planned[1:]


def _round_is_over(state: State) -> bool:
    return state.phase not in (Phase.TURN, Phase.GATHER, Phase.OPENING)


def play_on(game: Controller, line: Line, seed: int, turns: int) -> Playout:
    """Take a line in a fork, and play so many more turns, or to the end of the round."""
    assert game.decision is not None
    side, game = game.decision.side, game.fork(Paired(seed), _round_is_over)
    answer, planned, luck, work = line[0], line[1:], 0.0, 1
    while True:
        rolled = game.state.dice_rolled
        luck += _give(game, answer)
        decision = game.decision
        turns -= isinstance(decision, ChooseMiniature)
        if decision is None or turns < 0:
            return Playout(sign(side) * (outlook_of(game.position).value(Side.RED) - luck), work)
        if game.state.dice_rolled > rolled or isinstance(decision, ChooseMiniature):
            planned = ()
        if (step := next_step(decision, planned)) is not None:
            answer, planned = step
        elif not isinstance(decision, ChooseMiniature) and (forced := decision.forced) is not None:
            answer = forced
        else:
            best, work = options(decision, BREADTH)[0].answers, work + 1
            answer, planned = best[0], best[1:] if decision.side is game.state.turn else planned


def _give(game: Controller, answer: Answer) -> float:
    """Give an answer, and say how lucky for Red the dice that follow it are. That averages 0."""
    decision = game.decision
    assert decision is not None
    events = game.answer(answer)
    if isinstance(answer, Charge):
        by_die, _ = charge_values(outlook_of(decision.position), decision.plan(answer), answer.at)
        die = next(event.faces[0] for event in events if isinstance(event, Rolled))
        return sign(decision.side) * (by_die[die - 1] - fmean(by_die))
    if isinstance(decision, AnswerAttack) and not isinstance(answer, FleeUnderFire):
        duel = Duel(outlook_of(decision.position), decision.combat.attacker, decision.subject)
        return sign(duel.side) * duel.luck(decision.plan(answer), game.position)
    return 0.0
