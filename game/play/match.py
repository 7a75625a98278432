"""A game being played: it skips what is no choice, undoes, and saves as it goes."""

from collections.abc import Callable
from pathlib import Path
from typing import Self

from game.content.problems import BadFile, Problem
from game.content.scenario_loading import require_room_to_deploy
from game.play.clock import Clocks
from game.play.headers import fresh_dice, usual_path
from game.recording.lines import (
    Header,
    NewDice,
    Play,
    RecordingLine,
    Seat,
    Undo,
    new_header,
)
from game.recording.reading import ReadResult, read_recording
from game.recording.recording import Recording
from game.recording.rerun import Diverged, controller_at, to_step_start, trusting_the_file
from game.recording.writing import Writer
from game.rules.answers import Answer, Concede
from game.rules.controller import Controller
from game.rules.core.deployment import waiting
from game.rules.decision import AnyDecision
from game.rules.dice import Dice, Throw
from game.rules.events import Event
from game.rules.ids import Refusal
from game.rules.position import Position
from game.rules.sides import Side
from game.rules.state import State


def out_of_turn(decision: AnyDecision) -> Refusal:
    """Why an answer from anyone but the deciding player is refused."""
    return Refusal(decision.rule, f"That is for {decision.side.label} to decide.")


class Match:
    """A controller and its recording, kept in step. Make one with `begin`, `resume` or `branch`."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.notices: list[str] = []
        """What the players should be told. Whoever shows them empties the list."""
        self.on_saved_as: Callable[[Path], None] = lambda path: None
        """Told of each new file that the game goes on in."""
        self._writer: Writer | None = None
        self._wants_a_file = False
        self.controller = self._pick_up()
        self.clocks = Clocks(self.recording)
        self._skip_forced()

    @classmethod
    def begin(cls, header: Header, path: Path | None) -> Self:
        """A new game, saved at a path unless that is None."""
        match = cls(Recording(header))
        if path is not None:
            match.save_as(path)
        return match

    @classmethod
    def of(cls, read: ReadResult) -> Self:
        """A game that has been read, and is saved nowhere. Raises BadFile."""
        try:
            with trusting_the_file():
                if any(waiting(read.recording.state, side) for side in Side):
                    require_room_to_deploy(read.recording.header.start, read.path)
                return cls(read.recording)
        except Diverged as error:
            raise BadFile(Problem(read.path, "", f"cannot be played on: {error}.")) from error

    @classmethod
    def resume(cls, path: Path) -> Self:
        """A saved game, at the Decision where it stopped. Raises BadFile."""
        try:
            writer, obstacle = Writer(path), None
        except OSError as error:
            writer, obstacle = None, f"{path.name} cannot be written to: {error.strerror}."
        try:
            read = read_recording(path)
            known = len(read.recording.lines)
            match = cls.of(read)
            if writer is not None and read.appendable and match.recording is read.recording:
                writer.drop_torn_line(read.appendable)
                writer.write(*match.recording.lines[known:])
                match._writer, match._wants_a_file, writer = writer, True, None
                return match
        except OSError as error:
            obstacle = f"{path.name} cannot be written to: {error.strerror}."
        finally:
            if writer is not None:
                writer.close()
        if read.appendable is None and read.damage is None:
            obstacle = f"{path.name} was saved by an earlier version, and is kept as it is."
        match.notices += [str(reason) for reason in (read.damage, obstacle) if reason is not None]
        match._go_on_as_a_copy()
        return match

    @classmethod
    def branch(cls, source: Recording, plays: int, seats: tuple[Seat, Seat]) -> "Match":
        """A new game that shares a recording's first so many plays, with fresh dice.

        Raises Diverged if the rules cannot be run from there at all.
        """
        old = source.header
        header = new_header(old.start, old.dice, old.title, seats, old.map)
        recording = source.up_to(plays, header)
        typed = recording.dice.seed is None and old.pact is None
        recording.add(NewDice(fresh_dice(typed=typed)))
        with trusting_the_file():
            match = cls(recording)
        match.save_as(usual_path(header))
        return match

    @property
    def header(self) -> Header:
        """How the game began."""
        return self.recording.header

    @property
    def decision(self) -> AnyDecision | None:
        """The next real choice, or None when the game is over."""
        return self.controller.decision

    @property
    def position(self) -> Position:
        """The present position."""
        return self.controller.position

    @property
    def state(self) -> State:
        """The present state."""
        return self.controller.state

    @property
    def path(self) -> Path | None:
        """The file that the game is being saved to."""
        writer = self._writer
        return writer.path if writer is not None and writer.file_is_there else None

    @property
    def unsaved(self) -> bool:
        """Whether saving has failed or the file has gone, and `save_as` has not put that right."""
        return self._wants_a_file and self.path is None

    def answer(self, side: Side, answer: Answer) -> list[Event]:
        """Take a side's answer, and play on to the next real choice.

        Raises Refusal if it is illegal, or the Decision is the other side's.
        """
        if self.decision is not None and side is not self.decision.side:
            raise out_of_turn(self.decision)
        if isinstance(answer, Concede):
            return self.concede(side)
        return self._play(answer, side)

    def concede(self, side: Side) -> list[Event]:
        """Give the game up for a side, whoever is deciding. Raises Refusal if it is over."""
        return self._play(Concede(side), None)

    @property
    def on_the_clock(self) -> Side | None:
        """The side whose clock runs while the open Decision is put to it. Dice take no time."""
        asked = self.decision
        if asked is None or isinstance(asked, Throw) or self.state.outcome is not None:
            return None
        return None if self.clocks.left(asked.side) is None else asked.side

    def spend_time(self, seconds: float) -> list[Event]:
        """Run the deciding side's clock. Gives the end of the game, if that was the last of it."""
        if (side := self.on_the_clock) is None:
            return []
        self.clocks.spend(side, seconds)
        if self.clocks.left(side) == 0:
            return self._play(Concede(side, out_of_time=True), None)
        if self.clocks.due:
            self._record_time()
        return []

    def peek(self, *answers: Answer) -> AnyDecision | None:
        """The Decision that some answers would lead to. It stops at a Throw. Raises Refusal."""
        ahead = self.controller.fork(Dice(None))
        for answer in answers:
            ahead.answer(answer)
        return ahead.decision

    @property
    def last_choice(self) -> int | None:
        """How many plays came before the latest that was a choice."""
        plays = self.recording.plays
        return next((n for n in reversed(range(len(plays))) if plays[n].chooser), None)

    @property
    def can_undo(self) -> bool:
        """Whether the latest choice has met no die, and no choice of the other side."""
        return self.last_choice is not None and self.last_choice >= self.recording.settled

    def undo(self) -> None:
        """Take back the latest choice, if that is allowed."""
        if self.can_undo and self.last_choice is not None:
            self.rewind(self.last_choice)

    def rewind(self, plays: int, *, agreed: bool = False) -> None:
        """Go back to the Decision after so many plays, whatever has been rolled since."""
        try:
            self.controller = controller_at(self.recording, plays, self.recording.dice)
        except Diverged:
            self.notices.append("The rules have changed since, so that cannot be taken back.")
            return
        self._record(Undo(plays, agreed))
        self._skip_forced()

    def use_dice(self, dice: Dice) -> None:
        """Take the dice to come from somewhere else."""
        self.controller.dice = dice
        self._record(NewDice(dice))
        self._skip_forced()

    def save_as(self, path: Path) -> bool:
        """Save the whole game to a new file, and go on saving there. Says whether that worked."""
        self._record_time()
        try:
            writer = Writer.create(path, self.recording)
        except OSError as error:
            self._cannot_save(path, error)
            return False
        self.close()
        self._writer, self._wants_a_file = writer, True
        self.on_saved_as(writer.path)
        return True

    def close(self) -> None:
        """Let go of the file. A game that is unsaved stays so."""
        self._record_time()
        self._wants_a_file = self.unsaved
        if self._writer is not None:
            self._writer.close()
            self._writer = None

    def _go_on_as_a_copy(self) -> None:
        """The original can still be played, so with the same dice a copy would show its future."""
        fresh = self.decision is not None and self.recording.dice.seed is not None
        if fresh:
            self.use_dice(fresh_dice())
        if self.save_as(usual_path(self.header)):
            dice = " with fresh dice" if fresh else ""
            self.notices.append(f"The game goes on{dice} in a new file, {self.path}.")

    def _pick_up(self) -> Controller:
        recording = self.recording
        if recording.plays:
            try:
                return controller_at(recording, len(recording.plays), recording.dice)
            except Diverged:
                self.notices.append("The rules have changed, so the last step starts again.")
                self.recording = recording = to_step_start(recording)
        controller = Controller(recording.state, recording.dice)
        recording.add(Play(None, controller.opening))
        return controller

    def _play(self, answer: Answer, chooser: Side | None) -> list[Event]:
        before, events = len(self.recording.plays), self.controller.answer(answer)
        self._record_time()
        self._record(Play(answer, events, chooser))
        self._skip_forced()
        return [event for play in self.recording.plays[before:] for event in play.events]

    def _record_time(self) -> None:
        for line in self.clocks.take_lines():
            self._record(line)

    def _skip_forced(self) -> None:
        while (asked := self.decision) is not None:
            given = self.recording.dice.throw(asked) if isinstance(asked, Throw) else asked.forced
            if given is None:
                return
            self._record(Play(given, self.controller.answer(given)))

    def _record(self, line: RecordingLine) -> None:
        self.recording.add(line)
        if self._writer is not None:
            try:
                self._writer.write(line)
            except OSError as error:
                failed, self._writer = self._writer.path, None
                self._cannot_save(failed, error)

    def _cannot_save(self, path: Path, error: OSError) -> None:
        self._wants_a_file = True
        self.notices.append(f"The game cannot be saved in {path.parent}: {error.strerror}.")
