"""Sentences for Fight or Flight and the campaign."""

from game.play.narration.registry import tell
from game.rules.events import fight_or_flight as ff
from game.rules.memories import Cause
from game.rules.state import State
from game.rules.wording import count

_CAUSES = {
    Cause.ALWAYS: "it always does",
    Cause.VOLATILE: "it is volatile",
    Cause.INEXPERIENCED: "it is new to its user",
    Cause.ENEMY: "an enemy skill has made it so",
}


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
def _(passed: ff.Unstrained, state: State) -> str:
    return f"{passed.skill} does not strain {state[passed.who].name}."


@tell.register
def _(gained: ff.FFGained, state: State) -> str:
    point, lost = gained.point, f", in place of {gained.replaces}" if gained.replaces else ""
    name = state[gained.who].name
    return f"{name} gains 1 F/F from {point.source} on aimline {point.aimline}{lost}."


@tell.register
def _(lost: ff.FFLost, state: State) -> str:
    verb = "rests off" if lost.rested else "is free of"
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
