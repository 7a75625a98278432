"""Sentences for Moves, Charges, flights and Ambushes."""

from game.play.narration.registry import tell
from game.rules.events import movement as event
from game.rules.ids import Rule
from game.rules.state import State
from game.rules.wording import inches

_MOVES: dict[str, str] = {
    Rule.CHARGE_FIRST_LEG: "advances {far}, with {left} left",
    Rule.CHARGE_CONTACT: "closes the last {far}",
    Rule.CHARGE_FAILED: "runs on {far}",
    Rule.FLEE_DISTANCE: "flees {far}",
    Rule.FLEE_CAUGHT: "runs it down in {far}",
    Rule.FLEE_REDIRECT: "swerves {far} into contact",
    Rule.FLEE_ESCAPED: "runs on {far} after it",
    Rule.SHOOT_FLEE_UNDER_FIRE: "runs {far} under fire",
    Rule.AMBUSH_FIGHT: "springs {far}",
    Rule.AMBUSH_RESUME: "moves on {far}",
    Rule.WITHDRAW_FALL_BACK: "backs away {far}",
    Rule.WITHDRAW_FLEE_MELEE: "runs {far}",
    Rule.AVOID_CONDITIONS: "runs {far}",
    Rule.FF_INSTINCT: "bolts {far}",
}
_HELD: dict[str, str] = {
    Rule.FLEE_WHO: "is Defensive and cannot Flee",
    Rule.FLEE_TOO_LATE: "is reached at once: it is too late to Flee",
}


@tell.register(event.MoveDeclared)
@tell.register(event.Faced)
def _(unspoken: event.MoveDeclared | event.Faced, state: State) -> None:
    return None


@tell.register
def _(moved: event.Moved, state: State) -> str:
    far, left = inches(moved.cost), inches(max(0.0, moved.allowance - moved.cost))
    how = _MOVES.get(moved.rule, "flies {far}" if moved.flying else "moves {far}")
    return f"{state[moved.who].name} {how.format(far=far, left=left)}."


@tell.register
def _(charge: event.ChargeDeclared, state: State) -> str:
    return f"{state[charge.who].name} charges {state[charge.target].name}."


@tell.register
def _(held: event.Held, state: State) -> str:
    return f"{state[held.who].name} {_HELD.get(held.rule, 'holds its ground')}."


@tell.register
def _(fled: event.Fled, state: State) -> str:
    under_fire = " under fire" if fled.rule == Rule.SHOOT_FLEE_UNDER_FIRE else ""
    return f"{state[fled.who].name} chooses to Flee{under_fire}."


@tell.register
def _(cornered: event.Cornered, state: State) -> str:
    return f"{state[cornered.who].name} is cornered, and stays where it is."


@tell.register
def _(caught: event.Caught, state: State) -> str:
    return f"{state[caught.who].name} is caught by {state[caught.by].name}, and must Dodge."


@tell.register
def _(escaped: event.Escaped, state: State) -> str:
    but = ", but a comrade is not" if escaped.rule == Rule.FLEE_REDIRECT else ""
    return f"{state[escaped.who].name} is out of {state[escaped.by].name}'s reach{but}."


@tell.register
def _(turned: event.Redirected, state: State) -> str:
    return f"{state[turned.who].name} redirects the Charge to {state[turned.target].name}."


@tell.register
def _(stayed: event.Stayed, state: State) -> str:
    return f"{state[stayed.who].name} stays put."


@tell.register
def _(failed: event.ChargeFailed, state: State) -> str:
    if failed.rule == Rule.FLEE_ESCAPED:
        return f"{state[failed.who].name} can reach nobody, so the Charge fails."
    return f"{state[failed.who].name}'s Charge falls short of {state[failed.target].name}."


@tell.register
def _(ambush: event.Ambushed, state: State) -> str:
    return f"{state[ambush.who].name} ambushes {state[ambush.target].name}."


@tell.register
def _(failed: event.AmbushFailed, state: State) -> str:
    return f"{state[failed.who].name} cannot get there, and the Ambush fails."
