"""Weighing a mission's actions, by playing each and judging the position that it leaves."""

from collections.abc import Iterator
from contextlib import suppress

from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.option import ScoredOption
from game.rules.answers import Perform
from game.rules.core.activation import ChooseAction
from game.rules.core.mission_actions import ChooseMissionAction
from game.rules.game import Game
from game.rules.mission import MissionAction
from game.rules.position import Position
from game.rules.state import Mode


def _played(position: Position, action: MissionAction) -> Position:
    """The position once an action is over, or has come to its first question or roll."""
    game = Game(position)
    procedure = action.play(game)
    with suppress(StopIteration):
        procedure.send(None)
    procedure.close()
    return game.now


def mission_options(
    evaluator: Evaluator, decision: ChooseAction, otherwise: float
) -> Iterator[ScoredOption]:
    """The active miniature's mission actions. `otherwise` is its best activation without them."""
    who, side = decision.who, decision.side
    for action in decision.mission_actions:
        after = _played(decision.position, action)
        if action.ends_activation or not after[who].standing:
            value = evaluator.of(after.supposing(who, mode=Mode.DEFENSIVE)).value(side)
        else:
            value = otherwise + evaluator.of(after).value(side) - evaluator.value(side)
        yield ScoredOption(value, (Perform(who, action.id),))


def question_options(evaluator: Evaluator, decision: ChooseMissionAction) -> list[ScoredOption]:
    """Each answer to a mission's own question."""
    options = []
    for offer in decision.offers:
        action = decision.plan(offer)
        after = decision.position if action is None else _played(decision.position, action)
        options.append(ScoredOption(evaluator.of(after).value(decision.side), (offer,)))
    return options
