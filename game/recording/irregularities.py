"""What a recording may hold that the rules allow, but that an opponent would want to know of."""

from collections.abc import Iterator

from game.recording.lines import NewDice, Play, TimeUsed, Undo
from game.recording.recording import Recording
from game.rules.answers import Concede
from game.rules.events.rounds import Rolled
from game.rules.sides import Side


def irregularities(recording: Recording) -> Iterator[tuple[int, str]]:
    """The index of each line that took back what was settled, or changed dice or time, and how."""
    so_far = Recording(recording.header)
    for index, line in enumerate(recording.lines):
        match line:
            case Undo(keep) if _rolled_since(so_far, keep):
                yield index, "an undo past a roll"
            case Undo(keep) if keep < so_far.beyond_recall:
                yield index, "an undo past a concession"
            case Undo(keep, agreed=False) if keep < so_far.settled:
                yield index, "an undo past the other side's choice"
            case NewDice(dice) if dice != so_far.dice:
                yield index, "new dice"
            case TimeUsed(side, seconds) if seconds < so_far.time_used[side]:
                yield index, f"{side.label}'s clock put back"
            case Play(chooser=Side() as side) if _out_of_time(so_far, side):
                yield index, f"a choice by {side.label} with no time left"
            case Play(Concede(who, out_of_time=True)) if not _out_of_time(so_far, Side(who)):
                yield index, "a loss on time with time still left"
        so_far.add(line)


def _out_of_time(recording: Recording, side: Side) -> bool:
    return recording.time_used[side] == recording.header.clock_of(side)


def _rolled_since(recording: Recording, plays: int) -> bool:
    events = (event for play in recording.plays[plays:] for event in play.events)
    return any(isinstance(event, Rolled) for event in events)
