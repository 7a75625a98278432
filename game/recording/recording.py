"""A recording in memory."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.recording.lines import Header, NewDice, Note, Play, RecordingLine, Undo
from game.rules.events import Event, fold
from game.rules.events.rounds import Rolled, StepBegan
from game.rules.sides import Side
from game.rules.state import State


@dataclass
class Recording:
    """A header and its lines, with what they come to once the undone plays are left out."""

    header: Header
    lines: list[RecordingLine] = field(default_factory=list, init=False)
    plays: list[Play] = field(default_factory=list, init=False)
    moments: list[int] = field(default_factory=lambda: [0], init=False)
    """How many events there have been after no plays, after one, and so on."""
    notes: dict[int, str] = field(default_factory=dict, init=False)
    settled: int = field(default=1, init=False)
    """How many plays are beyond undoing: up to the last die or the other side's last choice."""

    def __post_init__(self) -> None:
        self.dice = self.header.dice
        """Where the dice to come are from."""
        self._states: list[State] = [self.header.start]
        self._chooser: Side | None = None

    @property
    def state(self) -> State:
        """The state at the end."""
        return self._states[-1]

    def state_after(self, plays: int) -> State:
        """The state after so many plays."""
        return self._states[plays]

    def events(self) -> Iterator[Event]:
        """The events of every play that stands."""
        return (event for play in self.plays for event in play.events)

    def step_starts(self) -> list[int]:
        """The moments at which a step began, after the first."""
        return [n for n, event in enumerate(self.events(), 1) if isinstance(event, StepBegan)]

    def add(self, line: RecordingLine) -> None:
        """Take in the next line."""
        match line:
            case Play():
                self._add_play(line)
            case Undo(keep):
                del self.plays[keep:], self._states[keep + 1 :], self.moments[keep + 1 :]
                self.notes = {at: note for at, note in self.notes.items() if at <= self.moments[-1]}
                self.settled = min(self.settled, keep)
            case NewDice(dice):
                self.dice = dice
            case Note(moment, text) if text:
                self.notes[moment] = text
            case Note(moment):
                self.notes.pop(moment, None)
        self.lines.append(line)

    def _add_play(self, play: Play) -> None:
        self._states.append(fold(self.state, play.events))
        self.moments.append(self.moments[-1] + len(play.events))
        if play.chooser not in (None, self._chooser):
            self._chooser, self.settled = play.chooser, len(self.plays)
        self.plays.append(play)
        if any(isinstance(event, Rolled) for event in play.events):
            self.settled = len(self.plays)

    def up_to(self, plays: int, header: Header) -> "Recording":
        """A new recording of the first so many plays, with nothing that was undone."""
        kept = {id(play) for play in self.plays[:plays]}
        copy = Recording(header)
        for line in self.lines:
            if len(copy.plays) < plays and (isinstance(line, NewDice) or id(line) in kept):
                copy.add(line)
        return copy
