"""The course of a game: each side's score and Wounds, whenever either changes."""

from typing import NamedTuple

from game.recording.timeline import Timeline
from game.rules.modules import position_of
from game.rules.sides import Tally


class Standings(NamedTuple):
    """How the sides stand from a moment on."""

    moment: int
    score: Tally
    wounds: Tally


def score_history(timeline: Timeline) -> list[Standings]:
    """The standing at the start, and after each event that changes it."""
    position = position_of(timeline.recording.header.start)
    standings = [Standings(0, position.state.score, position.strength())]
    for moment, event in enumerate(timeline.events, 1):
        position = position.after(event)
        now = Standings(moment, position.state.score, position.strength())
        if now[1:] != standings[-1][1:]:
            standings.append(now)
    return standings
