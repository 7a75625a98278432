"""A match in which nothing happens but by a signed line. Each computer has its own."""

import zlib

import msgspec

from game.content.limits import FURTHEST_INCHES
from game.play.match import Match, out_of_turn
from game.play.network.keys import OwnKey
from game.recording.lines import (
    Chose,
    Commit,
    Contribute,
    Note,
    Reveal,
    Signed,
    Statement,
    Undo,
)
from game.recording.proof import Transcript, commitment
from game.recording.recording import Recording
from game.rules.answers import Answer, Concede, SpotAnswer
from game.rules.decision import AnyDecision
from game.rules.dice import Throw
from game.rules.events import Event
from game.rules.ids import Refusal, Rule
from game.rules.sides import Side

MOST_WAYPOINTS = 50


class SharedMatch(Match):
    """Make one with `resume`, and then `take_seat`."""

    side: Side
    """The side that is played at this computer."""
    _key: OwnKey

    def __init__(self, recording: Recording) -> None:
        super().__init__(recording)
        self.transcript = Transcript(self.recording)
        self._lines_on_disk = 0

    def take_seat(self, side: Side, key: OwnKey) -> None:
        """Play a side. If the program stopped between a signed line and its play, make that."""
        self.side, self._key = side, key
        lines = reversed(self.recording.lines)
        if isinstance(next(line for line in lines if not isinstance(line, Note)), Signed):
            self._carry_out()

    @property
    def speaker(self) -> Side | None:
        """The side that adds the next line, or None when the game is over."""
        return None if self.decision is None else self.transcript.speaker(self.decision)

    @property
    def rolling(self) -> bool:
        """Whether dice are being rolled, which nothing may interrupt."""
        return isinstance(self.decision, Throw)

    @property
    def checksum(self) -> int:
        """It differs between two games that have come apart. No fraction of an inch is in it."""
        state = self.state
        wounds = [(m.id, m.wounds, m.standing) for m in state.miniatures.values()]
        return zlib.crc32(
            msgspec.json.encode((state.round, state.dice_rolled, state.score, wounds))
        )

    def answer(self, side: Side, answer: Answer) -> list[Event]:
        """Sign and play this computer's own answer. Raises Refusal."""
        asked = self._asked()
        if side is not self.side or asked.side is not side or self.rolling:
            raise out_of_turn(asked)
        return self.add(self.sign(Chose(answer)))

    def take_part_in_roll(self) -> list[Event]:
        """Take this side's step of the roll that is open."""
        step, heads = self.transcript.step_of_roll, self.transcript.heads
        if step is Commit:
            return self.add(self.sign(Commit(commitment(self._key.share(heads[-1])))))
        if step is Contribute:
            return self.add(self.sign(Contribute(self._key.share(heads[-1]))))
        return self.add(self.sign(Reveal(self._key.share(heads[-3]))))

    def sign(self, statement: Statement, proposed: Signed | None = None) -> Signed:
        """A statement as the next line, with this side's signature and any from a proposal."""
        # As the other computer will read it: a coordinate of 3 is one of 3.0 there.
        statement = msgspec.json.decode(msgspec.json.encode(statement), type=type(statement))
        own = {self.side: self._key.sign(self.transcript.head_after(statement))}
        theirs = {} if proposed is None else proposed.signatures
        return Signed(len(self.transcript.lines), statement, theirs | own)

    def add(self, line: Signed) -> list[Event]:
        """Take the next line, from either side. Raises Unproven or Refusal, and changes nothing."""
        self.transcript.check(line, self.decision)
        if isinstance(line.statement, Chose):
            _require_legal(line.statement.answer, self._asked())
        self._record(line)
        self.transcript.add(line)
        return self._carry_out()

    def secure(self) -> bool:
        """Put every line safely on the disk, and say whether that worked. Only then is any sent."""
        if self._writer is None or self.path is None:
            return False
        if self._lines_on_disk < len(self.recording.lines):
            try:
                self._writer.flush_to_disk()
            except OSError as error:
                self._cannot_save(self.path, error)
                self._writer.close()
                self._writer = None
                return False
            self._lines_on_disk = len(self.recording.lines)
        return True

    def _asked(self) -> AnyDecision:
        if self.decision is None:
            raise Refusal(Rule.GAME_END, "The game is over.")
        return self.decision

    def _carry_out(self) -> list[Event]:
        asked = self._asked()
        result = self.transcript.result(asked)
        if isinstance(result, Undo):
            self.rewind(result.keep, agreed=True)
        elif result is not None:
            chosen = not (self.rolling or isinstance(result, Concede))
            return self._play(result, asked.side if chosen else None)
        return []


def _require_legal(answer: Answer, asked: AnyDecision) -> None:
    """Raises Refusal."""
    if isinstance(answer, Concede):
        if answer.who not in list(Side):
            raise Refusal(Rule.GAME_CONCEDE, "Only a side can concede.")
        return
    if isinstance(answer, SpotAnswer):  # The search for a route has no limits of its own.
        if len(answer.via) > MOST_WAYPOINTS:
            raise Refusal(asked.rule, f"A route has at most {MOST_WAYPOINTS} waypoints.")
        spots = (*answer.via, answer.to or (0, 0))
        if any(abs(inches) > FURTHEST_INCHES for spot in spots for inches in spot):
            raise Refusal(asked.rule, "That is far off the table.")
    asked.plan(answer)
