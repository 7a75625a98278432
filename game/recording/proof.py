"""The proof in a game between two computers: who may say what next, and what follows from it.

A game in progress and `verify` both ask `Transcript`, so they cannot disagree. See docs/network.md.
"""

from hashlib import sha256

import msgspec

from game.recording.lines import (
    Chose,
    Commit,
    Contribute,
    Note,
    Play,
    RecordingLine,
    Reveal,
    Rewind,
    Signed,
    Statement,
    Undo,
)
from game.recording.recording import Recording
from game.rules.answers import Answer, Concede, Faces
from game.rules.decision import AnyDecision
from game.rules.dice import Dice, Throw
from game.rules.sides import Side


class Unproven(Exception):
    """A line that its signatures, or the commitment before it, do not bear out."""


def commitment(share: bytes) -> bytes:
    """What binds a side to a share without showing it."""
    return sha256(share).digest()


def _digest(before: bytes, value: object) -> bytes:
    return sha256(before + msgspec.json.encode(value, order="deterministic")).digest()


def _is_signed(key: bytes, signature: bytes, message: bytes) -> bool:
    # Imported here, as it takes memory that a game on one computer has no use for.
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    try:
        Ed25519PublicKey.from_public_bytes(key).verify(signature, message)
    except InvalidSignature:
        return False
    return True


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Unproven(otherwise)


class Transcript:
    """A recording's signed lines, chained by their digests. At any time one side may add to it."""

    def __init__(self, recording: Recording) -> None:
        assert recording.header.pact is not None
        self._recording, self._pact = recording, recording.header.pact
        self.lines: list[Signed] = []
        # Less the format's number, which reading raises.
        self.heads = [_digest(b"", msgspec.structs.replace(recording.header, format=0))]
        """The digest of the header and the first so many statements."""
        for line in recording.lines:
            if isinstance(line, Signed):
                self.add(line)

    def add(self, line: Signed) -> None:
        """Take in a line that has been checked."""
        self.heads.append(self.head_after(line.statement))
        self.lines.append(line)

    def head_after(self, statement: Statement) -> bytes:
        """What is signed for a statement: it stands for the whole game up to and with it."""
        return _digest(self.heads[-1], statement)

    @property
    def step_of_roll(self) -> type[Commit | Contribute | Reveal]:
        """What comes next, if dice are to be rolled."""
        last = self.lines[-1].statement if self.lines else None
        if isinstance(last, Commit):
            return Contribute
        return Reveal if isinstance(last, Contribute) else Commit

    def speaker(self, asked: AnyDecision) -> Side:
        """The side that adds the next line."""
        return asked.side.other if self.step_of_roll is Contribute else asked.side

    def signers(self, statement: Statement, asked: AnyDecision) -> set[Side]:
        """The sides that must sign a statement."""
        match statement:
            case Rewind():
                return set(Side)
            case Chose(Concede(who)):
                return {self.speaker(asked), *(side for side in Side if side == who)}
        return {self.speaker(asked)}

    def check(self, line: Signed, asked: AnyDecision | None) -> None:
        """Raises Unproven unless a line may come next. An answer is for the rules to judge."""
        self.check_offer(line, asked)
        assert asked is not None
        for side in self.signers(line.statement, asked) - line.signatures.keys():
            raise Unproven(f"it is out of turn: that is for {side.label} to say")

    def check_offer(self, line: Signed, asked: AnyDecision | None) -> None:
        """The same, for a line that may still lack a signature."""
        _require(line.number >= len(self.lines), "it repeats an earlier line")
        _require(line.number == len(self.lines), "lines are missing before it")
        if asked is None:
            raise Unproven("the game is over")
        for side, signature in line.signatures.items():
            signed = _is_signed(self._pact.key_of(side), signature, self.head_after(line.statement))
            _require(signed, f"{side.label} did not sign it")
        if isinstance(asked, Throw):
            self._check_step_of_roll(line.statement)
        else:
            self._check_choice(line.statement)

    def result(self, asked: AnyDecision) -> Answer | Undo | None:
        """What the last line does to the game, which still waits where that line found it."""
        match self.lines[-1].statement:
            case Chose(answer):
                return answer
            case Rewind(keep):
                return Undo(keep, agreed=True)
            case Reveal(share):
                other = self.lines[-2].statement
                assert isinstance(other, Contribute) and isinstance(asked, Throw)
                return Dice(int.from_bytes(sha256(share + other.share).digest())).throw(asked)
        return None

    def _check_step_of_roll(self, statement: Statement) -> None:
        _require(isinstance(statement, self.step_of_roll), "a roll must be finished first")
        if isinstance(statement, Reveal):
            promised = self.lines[-2].statement == Commit(commitment(statement.share))
            _require(promised, "the reveal is false: it is not the share that was committed to")

    def _check_choice(self, statement: Statement) -> None:
        match statement:
            case Chose(Concede(out_of_time=True)):
                raise Unproven("this game has no clock")
            case Rewind(keep):
                plays = self._recording.plays
                _require(keep >= self._recording.beyond_recall, "a roll cannot be taken back")
                _require(keep < len(plays) and bool(plays[keep].chooser), "there is no such move")
            case Commit() | Contribute() | Reveal() | Chose(Faces()):
                raise Unproven("no dice are to be rolled")


class Audit:
    """Follows a recording as it is read, and lets by only what was signed or was no choice."""

    def __init__(self, so_far: Recording) -> None:
        self._transcript, self._dice = Transcript(so_far), so_far.header.dice
        self._due: Answer | Undo | None = None

    def check(self, line: RecordingLine, asked: AnyDecision | None) -> None:
        """Take the next line, before the recording does. Raises Unproven."""
        _require(self._dice == Dice(None), "the header has dice that did not come from both sides")
        if isinstance(line, Note):
            return
        due, self._due = self._due, None
        if due is not None:
            made = line.answer if isinstance(line, Play) else line
            _require(made == due, "it is not what the signed lines before it give")
        elif isinstance(line, Signed):
            self._transcript.check(line, asked)
            self._transcript.add(line)
            assert asked is not None
            self._due = self._transcript.result(asked)
        else:
            forced = isinstance(line, Play) and (asked is None or line.answer == asked.forced)
            _require(forced, "nobody signed it")
