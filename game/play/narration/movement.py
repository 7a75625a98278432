"""Sentences for Moves, Charges, flights and Ambushes."""

from game.play.narration.registry import tell
from game.rules.events import movement as event
from game.rules.kinds import MoveKind, NoFlight
from game.rules.state import State
from game.rules.wording import inches

_MOVES = {
    MoveKind.FIRST_LEG: "advances {far}, with {left} left",
    MoveKind.CONTACT: "closes the last {far}",
    MoveKind.FALLING_SHORT: "runs on {far}",
    MoveKind.FLIGHT: "flees {far}",
    MoveKind.CATCH: "runs it down in {far}",
    MoveKind.REDIRECT: "swerves {far} into contact",
    MoveKind.CHASE: "runs on {far} after it",
    MoveKind.UNDER_FIRE: "runs {far} under fire",
    MoveKind.AMBUSH: "springs {far}",
    MoveKind.RESUMED: "moves on {far}",
    MoveKind.FALL_BACK: "backs away {far}",
    MoveKind.FLEE_MELEE: "runs {far}",
    MoveKind.AVOID: "runs {far}",
    MoveKind.INSTINCT: "bolts {far}",
}
_HELD = {
    None: "holds its ground",
    NoFlight.DEFENSIVE: "is Defensive and cannot Flee",
    NoFlight.FORBIDDEN: "is kept from fleeing by a skill",
    NoFlight.TOO_LATE: "is reached at once: it is too late to Flee",
}


@tell.register(event.MoveDeclared)
@tell.register(event.Faced)
def _(unspoken: event.MoveDeclared | event.Faced, state: State) -> None:
    return None


@tell.register
def _(moved: event.Moved, state: State) -> str:
    far, left = inches(moved.cost), inches(max(0.0, moved.allowance - moved.cost))
    how = _MOVES.get(moved.kind, "flies {far}" if moved.flying else "moves {far}")
    return f"{state[moved.who].name} {how.format(far=far, left=left)}."


@tell.register
def _(charge: event.ChargeDeclared, state: State) -> str:
    return f"{state[charge.who].name} charges {state[charge.target].name}."


@tell.register
def _(held: event.Held, state: State) -> str:
    return f"{state[held.who].name} {_HELD[held.unable]}."


@tell.register
def _(fled: event.Fled, state: State) -> str:
    under_fire = " under fire" if fled.under_fire else ""
    return f"{state[fled.who].name} chooses to Flee{under_fire}."


@tell.register
def _(cornered: event.Cornered, state: State) -> str:
    return f"{state[cornered.who].name} is cornered, and stays where it is."


@tell.register
def _(caught: event.Caught, state: State) -> str:
    return f"{state[caught.who].name} is caught by {state[caught.by].name}, and must Dodge."


@tell.register
def _(escaped: event.Escaped, state: State) -> str:
    but = ", but a comrade is not" if escaped.comrade_in_reach else ""
    return f"{state[escaped.who].name} is out of {state[escaped.by].name}'s reach{but}."


@tell.register
def _(turned: event.Redirected, state: State) -> str:
    return f"{state[turned.who].name} redirects the Charge to {state[turned.target].name}."


@tell.register
def _(stayed: event.Stayed, state: State) -> str:
    return f"{state[stayed.who].name} stays put."


@tell.register
def _(failed: event.ChargeFailed, state: State) -> str:
    if failed.after_flight:
        return f"{state[failed.who].name} can reach nobody, so the Charge fails."
    return f"{state[failed.who].name}'s Charge falls short of {state[failed.target].name}."


@tell.register
def _(ambush: event.Ambushed, state: State) -> str:
    return f"{state[ambush.who].name} ambushes {state[ambush.target].name}."


@tell.register
def _(failed: event.AmbushFailed, state: State) -> str:
    return f"{state[failed.who].name} cannot get there, and the Ambush fails."
