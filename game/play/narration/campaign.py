"""Sentences for experience and recruits, and a miniature's history."""

from itertools import groupby

from game.play.narration.registry import tell
from game.rules.careers import Deed, HistoryEntry
from game.rules.events.campaign import Advanced, Earned, Funded, Recruited
from game.rules.state import Miniature, State

_DEEDS = {
    Deed.FOUGHT: "came through the battle",
    Deed.BEATEN: "tasted defeat",
    Deed.FELLED: "felled {}",
    Deed.ESCAPED: "outran {}",
    Deed.SCORED: "served the mission",
    Deed.CARRIED: "carried {} home",
    Deed.LEARNT: "learnt {}",
    Deed.JOINED: "took the place of {}",
}


def _told(entry: HistoryEntry) -> str:
    return _DEEDS[entry.deed].format(entry.about)


def history_lines(miniature: Miniature) -> dict[int, str]:
    """A sentence for each encounter of which a miniature has something to tell, by its number."""
    lines = {}
    for number, entries in groupby(miniature.history, key=lambda entry: entry.encounter):
        deeds = ", ".join(map(_told, entries))
        lines[number] = f"{deeds[0].upper()}{deeds[1:]}."
    return lines


@tell.register
def _(earned: Earned, state: State) -> str:
    before = state[earned.who]
    gained = earned.experience - before.experience
    return f"{before.name} {_told(earned.entry)}: +{gained} experience."


@tell.register
def _(advanced: Advanced, state: State) -> str:
    name = state[advanced.who].name
    return f"{name} spends {advanced.cost} experience, and learns {advanced.entry.about}."


@tell.register
def _(funded: Funded, state: State) -> str:
    behind = ", being behind," if funded.behind else ""
    return f"{funded.side.label}{behind} gains {funded.points} points for recruits."


@tell.register
def _(recruited: Recruited, state: State) -> str:
    joins = f"{recruited.successor.name} takes the place of {state[recruited.who].name}"
    return f"{joins}, for {recruited.price} points."
