"""Sentences for Withdrawal and Avoid Encounter."""

from game.play.narration.registry import tell
from game.rules.events import withdrawal
from game.rules.state import State
from game.rules.wording import inches


@tell.register
def _(withdrew: withdrawal.Withdrew, state: State) -> str:
    name = state[withdrew.who].name
    if withdrew.guard is None:
        return f"{name} turns its back and flees the melee."
    return f"{name} falls back, on guard against {state[withdrew.guard].name}."


@tell.register
def _(attack: withdrawal.FreeAttack, state: State) -> str:
    where = "rear" if attack.rear else "front"
    return f"{state[attack.who].name} makes a free attack on {state[attack.target].name}'s {where}."


@tell.register
def _(surprised: withdrawal.Surprised, state: State) -> str:
    return f"{surprised.side.label} is surprised."


@tell.register
def _(free: withdrawal.FreeTurn, state: State) -> str:
    return f"{free.side.label} takes a free turn."


@tell.register
def _(avoid: withdrawal.AvoidDeclared, state: State) -> str:
    return f"{avoid.side.label} declares Avoid Encounter."


@tell.register
def _(failed: withdrawal.AvoidFailed, state: State) -> str:
    why = "is too close to get away" if failed.too_close else "is too slow"
    return f"{failed.side.label} {why}, and must spend round 1 moving off."


@tell.register
def _(lead: withdrawal.LeadChanged, state: State) -> str:
    if not lead.leg:
        return f"{lead.side.other.label} pursues. {lead.side.label} leads by {inches(lead.lead)}."
    return f"After leg {lead.leg}, {lead.side.label}'s lead is {inches(lead.lead)}."


@tell.register
def _(overtaken: withdrawal.Overtaken, state: State) -> str:
    return f"{overtaken.side.label} is overtaken, and the battle is fought where they met."
