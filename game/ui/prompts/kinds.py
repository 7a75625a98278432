"""Which prompt puts each kind of Decision."""

from collections.abc import Callable
from typing import Any

from game.rules.core.activation import ChooseAction
from game.rules.core.charge import FleeOrHold, Pursuit
from game.rules.core.defence import AnswerAttack
from game.rules.core.deployment import Deployment
from game.rules.core.mission_actions import ChooseMissionAction
from game.rules.core.move import ReactToMove
from game.rules.core.round import ChooseOrder
from game.rules.core.spot import ChooseSpot
from game.rules.core.turn import ChooseMiniature
from game.rules.decision import AnyDecision
from game.rules.dice import Throw
from game.rules.fight_or_flight.instinct import FightOrFlee
from game.rules.triggers import UseSkill
from game.rules.withdrawal.avoid import DeclareAvoid
from game.rules.withdrawal.declare import DeclareWithdrawal
from game.rules.withdrawal.escape import DeclarePursuit, PartingShot
from game.rules.withdrawal.retreat import ChooseRetreat
from game.ui.prompts.activation import ActionPrompt
from game.ui.prompts.deployment import DeploymentPrompt
from game.ui.prompts.dice_entry import DicePrompt
from game.ui.prompts.instinct import InstinctPrompt
from game.ui.prompts.options import OptionsPrompt
from game.ui.prompts.prompt import AnswerChannel, Prompt
from game.ui.prompts.reactions import ChargePrompt, DefencePrompt, ReactionPrompt, RedirectPrompt
from game.ui.prompts.spot import SpotPrompt
from game.ui.prompts.triggered import TriggeredSkillPrompt
from game.ui.prompts.turn import TurnPrompt
from game.ui.prompts.withdrawal import AvoidPrompt, PartingShotPrompt, WithdrawalPrompt

AnyPrompt = Prompt[AnyDecision]

PROMPTS: dict[type[AnyDecision], Callable[[Any, AnswerChannel], AnyPrompt]] = {
    ChooseOrder: OptionsPrompt,
    Deployment: DeploymentPrompt,
    ChooseMiniature: TurnPrompt,
    ChooseAction: ActionPrompt,
    ChooseRetreat: ActionPrompt,
    ReactToMove: ReactionPrompt,
    FleeOrHold: ChargePrompt,
    ChooseSpot: SpotPrompt,
    Pursuit: RedirectPrompt,
    AnswerAttack: DefencePrompt,
    Throw: DicePrompt,
    DeclareWithdrawal: WithdrawalPrompt,
    DeclareAvoid: AvoidPrompt,
    PartingShot: PartingShotPrompt,
    ChooseMissionAction: OptionsPrompt,
    UseSkill: TriggeredSkillPrompt,
    DeclarePursuit: OptionsPrompt,
    FightOrFlee: InstinctPrompt,
}
"""The Decisions of a campaign's interlude are not here: its own screen puts them."""


def prompt_for(decision: AnyDecision, channel: AnswerChannel) -> AnyPrompt:
    """The way to put a Decision to a person."""
    return PROMPTS[type(decision)](decision, channel)
