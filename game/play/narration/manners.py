"""Words for what the players did around the rules: taking moves back, and their clocks."""

from math import ceil

from game.play.narration.answers import describe
from game.recording.recording import Recording, TakenBack
from game.rules.sides import Side
from game.rules.wording import count


def clock_face(seconds: float) -> str:
    """Such as 12:05. It shows 0:00 only when no time at all is left."""
    minutes, rest = divmod(ceil(seconds), 60)
    return f"{minutes}:{rest:02}"


def take_back_sentences(recording: Recording) -> dict[int, list[tuple[Side, str]]]:
    """At each moment to which the game was taken back, who took back what."""
    found: dict[int, list[tuple[Side, str]]] = {}
    for taken in recording.taken_back:
        found.setdefault(recording.moments[taken.plays], []).append((taken.side, _told(taken)))
    return found


def manners_of(recording: Recording, side: Side) -> list[str]:
    """A side's time and its take-backs over a whole game, each in a few words, if it has any."""
    facts = []
    if (allowed := recording.header.clock_of(side)) is not None:
        facts.append(
            f"{clock_face(allowed - recording.time_used[side])} left of {clock_face(allowed)}"
        )
    if taken := sum(each.side is side for each in recording.taken_back):
        facts.append(f"{count(taken, 'move')} taken back")
    return facts


def _told(taken: TakenBack) -> str:
    leave = f", with {taken.side.other.label}’s consent" if taken.agreed else ""
    return f"{taken.side.label} takes back “{describe(taken.answer, taken.state)}”{leave}."
