"""Weighing a reaction to a Move together with the attack that the mover is about to make."""

from game.analysis.bots.activation import action_value
from game.analysis.bots.combat_value import value_if_placed
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.option import ScoredOption
from game.analysis.bots.reactions import reaction_options
from game.analysis.odds.running import moved
from game.rules.answers import Pass
from game.rules.core.activation import ChooseAction
from game.rules.core.move import ReactToMove
from game.rules.position import Position
from game.rules.state import Id, Mode

ATTACKS_WEIGHED = 2


def forestalling_options(evaluator: Evaluator, decision: ReactToMove) -> list[ScoredOption]:
    """Passing, and each Ambush and Reaction Shot. Only a wary bot looks past them.

    A reaction leaves the mover with its poorer pool. It costs no activation if the mover's attack
    would have taken that anyway.
    """
    options = reaction_options(evaluator, decision)
    if not evaluator.wary or decision.move is None or len(options) == 1:
        return options
    mover = decision.mover
    arrived = moved(decision.position, mover, decision.move.route.end)
    weighed = []
    for value, (answer,) in options:
        after = arrived
        if not isinstance(answer, Pass):
            for who in (mover, answer.who):
                after = after.supposing(who, mode=Mode.DEFENSIVE)
        weighed.append(ScoredOption(value - _attack_gain(evaluator, after, mover), (answer,)))
    return weighed


def _attack_gain(evaluator: Evaluator, position: Position, mover: Id) -> float:
    """What its best attack adds for the mover's side, against ending its activation there."""
    there = evaluator.of(position)
    best = action_value(there, ChooseAction(position, mover, has_moved=True), ATTACKS_WEIGHED)
    return max(0.0, best - value_if_placed(there, position[mover].side, {}, mover))
