"""What a recording may hold that the rules allow, but that an opponent would want to know of."""

from collections.abc import Iterator

from game.recording.lines import NewDice, Undo
from game.recording.recording import Recording
from game.rules.events.rounds import Rolled


def irregularities(recording: Recording) -> Iterator[tuple[int, str]]:
    """The index of each line that took back what was settled or changed the dice, and how."""
    so_far = Recording(recording.header)
    for index, line in enumerate(recording.lines):
        match line:
            case Undo(keep) if _rolled_since(so_far, keep):
                yield index, "an undo past a roll"
            case Undo(keep) if keep < so_far.settled:
                yield index, "an undo past the other side's choice"
            case NewDice(dice) if dice != so_far.dice:
                yield index, "new dice"
        so_far.add(line)


def _rolled_since(recording: Recording, plays: int) -> bool:
    events = (event for play in recording.plays[plays:] for event in play.events)
    return any(isinstance(event, Rolled) for event in events)
