"""A recording in memory."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from game.recording.lines import Header, NewDice, Note, Play, RecordingLine, TimeUsed, Undo
from game.rules.answers import Activate, Answer, Concede
from game.rules.events import Event, fold
from game.rules.events.rounds import Rolled, StepBegan
from game.rules.sides import Side
from game.rules.state import State


class TakenBack(NamedTuple):
    """A choice that was undone."""

    plays: int
    """How many of the plays that still stand came before it."""
    side: Side
    answer: Answer
    state: State
    """In which it was made."""
    agreed: bool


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
    """How many plays are beyond undoing without consent: up to the other side's last choice."""
    beyond_recall: int = field(default=1, init=False)
    """How many plays are beyond undoing even with consent: up to the last die or a concession."""
    taken_back: list[TakenBack] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        self.dice = self.header.dice
        """Where the dice to come are from."""
        self._states: list[State] = [self.header.start]
        self._chooser: Side | None = None
        self.time_used = dict.fromkeys(Side, 0.0)
        """The seconds that each side's clock has run."""
        self._times = [self.time_used]

    @property
    def state(self) -> State:
        """The state at the end."""
        return self._states[-1]

    def state_after(self, plays: int) -> State:
        """The state after so many plays."""
        return self._states[plays]

    def time_used_after(self, plays: int) -> dict[Side, float]:
        """The seconds that each side's clock had run when the last of so many plays was made."""
        return self._times[plays]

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
            case Undo():
                self._undo(line)
            case TimeUsed(side, seconds):
                self.time_used = self.time_used | {side: seconds}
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
        self._times.append(self.time_used)
        if isinstance(play.answer, Concede) or any(isinstance(e, Rolled) for e in play.events):
            self.settled = self.beyond_recall = len(self.plays)

    def _undo(self, undo: Undo) -> None:
        keep = undo.keep
        self.taken_back = [each._replace(plays=min(each.plays, keep)) for each in self.taken_back]
        if (choice := self.choice_after(keep)) is not None:
            self.taken_back.append(TakenBack(keep, *choice, self._states[keep], undo.agreed))
        del self.plays[keep:]
        del self._states[keep + 1 :], self.moments[keep + 1 :], self._times[keep + 1 :]
        self.notes = {at: note for at, note in self.notes.items() if at <= self.moments[-1]}
        self.settled, self.beyond_recall = min(self.settled, keep), min(self.beyond_recall, keep)

    def choice_after(self, plays: int) -> tuple[Side, Answer] | None:
        """The first choice after so many plays. For an activation, it is what the miniature did."""
        made = ((p.chooser, p.answer) for p in self.plays[plays:] if p.chooser and p.answer)
        first, second = next(made, None), next(made, None)
        if first and second and isinstance(first[1], Activate) and first[1].who == second[1].who:
            return second
        return first

    def up_to(self, plays: int, header: Header) -> "Recording":
        """A new recording of the first so many plays, with nothing that was undone."""
        kept = {id(play) for play in self.plays[:plays]}
        copy = Recording(header)
        for line in self.lines:
            if len(copy.plays) < plays and (isinstance(line, NewDice) or id(line) in kept):
                copy.add(line)
        return copy
