"""Which interaction puts each kind of Decision."""

from collections.abc import Callable
from typing import Any

from game.rules.core.activation import ChooseAction
from game.rules.core.answering import AnswerAttack
from game.rules.core.charge import FleeOrHold, Pursuit
from game.rules.core.deployment import Deployment
from game.rules.core.move import ReactToMove
from game.rules.core.round import ChooseOrder
from game.rules.core.spot import ChooseSpot
from game.rules.core.turn import ChooseMiniature
from game.rules.decision import AnyDecision
from game.rules.dice import Throw
from game.rules.fight_or_flight.instinct import FightOrFlee
from game.rules.withdrawal.avoid import DeclareAvoid
from game.rules.withdrawal.declare import DeclareWithdrawal
from game.rules.withdrawal.escape import DeclarePursuit, PartingShot
from game.rules.withdrawal.retreat import ChooseRetreat
from game.ui.prompts.acting import Acting
from game.ui.prompts.deploying import Deploying
from game.ui.prompts.interaction import Desk, Interaction
from game.ui.prompts.modules import Avoiding, Instinct, PartingShots, Withdrawing
from game.ui.prompts.options import Options
from game.ui.prompts.reactions import Attacked, Charged, Reacting, Redirecting
from game.ui.prompts.spot import Placing
from game.ui.prompts.throwing import Throwing
from game.ui.prompts.turn import Turn

AnyInteraction = Interaction[AnyDecision]

INTERACTIONS: dict[type[AnyDecision], Callable[[Any, Desk], AnyInteraction]] = {
    ChooseOrder: Options,
    Deployment: Deploying,
    ChooseMiniature: Turn,
    ChooseAction: Acting,
    ChooseRetreat: Acting,
    ReactToMove: Reacting,
    FleeOrHold: Charged,
    ChooseSpot: Placing,
    Pursuit: Redirecting,
    AnswerAttack: Attacked,
    Throw: Throwing,
    DeclareWithdrawal: Withdrawing,
    DeclareAvoid: Avoiding,
    PartingShot: PartingShots,
    DeclarePursuit: Options,
    FightOrFlee: Instinct,
}
"""The Decisions of a campaign's interlude are not here: its own screen puts them."""


def interaction_for(decision: AnyDecision, desk: Desk) -> AnyInteraction:
    """The way to put a Decision to a person."""
    return INTERACTIONS[type(decision)](decision, desk)
