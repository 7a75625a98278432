"""A choice that one side's bot does without. What it then loses is what the choice is worth."""

from enum import StrEnum
from typing import NamedTuple

from game.rules.answers import Answer, Cast, Flee, Pass
from game.rules.decision import AnyDecision
from game.rules.profile import Skill
from game.rules.sides import Side
from game.rules.withdrawal.declare import DeclareWithdrawal


class Never(StrEnum):
    """The choices that can be banned."""

    FLEE = "flee"
    """From a Charge. It may still flee under fire."""
    CAST = "cast"
    """Any skill that costs Soul dice."""
    WITHDRAW = "withdraw"


class Ban(NamedTuple):
    """What a side never does."""

    side: Side
    never: Never


def is_banned(ban: Ban | None, decision: AnyDecision, answer: Answer) -> bool:
    """Whether a ban, if there is one, forbids an answer."""
    if ban is None or ban.side is not decision.side:
        return False
    match ban.never:
        case Never.FLEE:
            return isinstance(answer, Flee)
        case Never.WITHDRAW:
            return isinstance(decision, DeclareWithdrawal) and not isinstance(answer, Pass)
        case Never.CAST:
            if not isinstance(answer, Cast):
                return False
            skill = decision.position.profile(answer.who).skill(answer.skill)
            return skill is None or bans_skill(ban, decision.side, skill)


def bans_skill(ban: Ban | None, side: Side, skill: Skill) -> bool:
    """Whether a ban, if there is one, keeps a side from casting a skill."""
    return ban == (side, Never.CAST) and skill.cost > 0
