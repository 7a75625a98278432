"""Sentences for Withdrawal, Fight or Flight and the campaign."""

from game.play.narration.tell import tell
from game.rules.events import fight_or_flight as ff
from game.rules.events import withdrawal
from game.rules.ids import Rule
from game.rules.memories import Cause
from game.rules.state import State
from game.rules.wording import count, inches

_CAUSES = {
    Cause.ALWAYS: "it always does",
    Cause.VOLATILE: "it is volatile",
    Cause.INEXPERIENCED: "it is new to its user",
    Cause.ENEMY: "an enemy skill has made it so",
}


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
    why = "is too close to get away" if failed.rule == Rule.AVOID_CONDITIONS else "is too slow"
    return f"{failed.side.label} {why}, and must spend round 1 moving off."


@tell.register
def _(lead: withdrawal.LeadChanged, state: State) -> str:
    if not lead.leg:
        return f"{lead.side.other.label} pursues. {lead.side.label} leads by {inches(lead.lead)}."
    return f"After leg {lead.leg}, {lead.side.label}'s lead is {inches(lead.lead)}."


@tell.register
def _(overtaken: withdrawal.Overtaken, state: State) -> str:
    return f"{overtaken.side.label} is overtaken, and the battle is fought where they met."


@tell.register
def _(damaged: ff.Damaged, state: State) -> str:
    blocked = f" after blocking {damaged.blocked}" if damaged.blocked else ""
    injuries = count(damaged.injuries, "new injury", "new injuries") if damaged.injuries else None
    taken = f"{state[damaged.who].name} takes {damaged.damage} damage{blocked}"
    return f"{taken}, {damaged.total} this round: {injuries or 'no new injury'}."


@tell.register
def _(strained: ff.Strained, state: State) -> str:
    return f"{strained.skill} strains {state[strained.who].name}: {_CAUSES[strained.cause]}."


@tell.register
def _(gained: ff.FFGained, state: State) -> str:
    point, lost = gained.point, f", in place of {gained.replaces}" if gained.replaces else ""
    name = state[gained.who].name
    return f"{name} gains 1 F/F from {point.source} on aimline {point.aimline}{lost}."


@tell.register
def _(lost: ff.FFLost, state: State) -> str:
    verb = "rests off" if lost.rule == Rule.CAMPAIGN_BETWEEN else "is free of"
    back = f", and {lost.returns} returns" if lost.returns else ""
    return f"{state[lost.who].name} {verb} 1 F/F{back}."


@tell.register
def _(survived: ff.Survived, state: State) -> str:
    return f"{state[survived.who].name} rolls a 10, and lives."


@tell.register
def _(recovered: ff.Recovered, state: State) -> str:
    return f"{state[recovered.who].name} is on its feet again."


@tell.register
def _(took: ff.InstinctTook, state: State) -> str:
    return f"Instinct takes {state[took.who].name}: {'fight' if took.fight else 'flight'}."


@tell.register
def _(carried: ff.Carried, state: State) -> str:
    name = state[carried.who].name
    if carried.by is None:
        return f"{name} is left to straggle home, too late to rest or swap."
    return f"{state[carried.by].name} carries {name}."


@tell.register
def _(fatigued: ff.Fatigued, state: State) -> str:
    hardship = fatigued.hardship
    terms = [("weather", hardship.weather), ("preparedness", hardship.preparedness)]
    terms += [*fatigued.loads, ("Physique", -fatigued.physique)]
    working = "".join(f" {'+' if n > 0 else '−'} {abs(n)} {name}" for name, n in terms if n)
    name = state[fatigued.who].name
    return f"{name}: {hardship.fatigue} fatigue{working} gives {fatigued.total} F/F."


@tell.register
def _(swapped: ff.Swapped, state: State) -> str:
    return f"{state[swapped.who].name} swaps {swapped.old.name} for {swapped.new.name}."
