"""Dice: the request for them, where their faces come from, and how a pool is read."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b

from game.rules.answers import Answer, Faces
from game.rules.decision import Decision
from game.rules.ids import Refusal, RuleId
from game.rules.kinds import RollPurpose
from game.rules.sides import Side
from game.rules.state import Id, State
from game.table.layout import Value

D6 = 6
D10 = 10


def successes(faces: Iterable[int], target: int) -> int:
    """A face at or above the target is one success, and a 6 is two."""
    return sum((face >= target) + (face == D6) for face in faces)


def failures(faces: Iterable[int], target: int) -> int:
    """How many faces fall short of the target."""
    return sum(face < target for face in faces)


@dataclass(frozen=True)
class DistanceRoll:
    """Some D6s, added up with a number, in inches. The odds and the bots read it unrolled."""

    purpose: RollPurpose
    dice: int
    plus: float = 0.0

    @property
    def shortest(self) -> float:
        """The distance on the worst roll."""
        return self.plus + self.dice

    @property
    def longest(self) -> float:
        """The distance on the best roll."""
        return self.plus + self.dice * D6

    @property
    def mean(self) -> float:
        """The distance on average."""
        return (self.shortest + self.longest) / 2


@dataclass
class Throw(Decision[tuple[int, ...]]):
    """A request for dice. The controller answers it, unless the players roll real ones."""

    roller: Side
    cited: RuleId
    count: int
    sides: int = D6
    who: Id | None = None
    target: int | None = None
    """Set for a pool, of which only the successes and failures matter."""
    purpose: RollPurpose = RollPurpose.OTHER

    takes = (Faces,)

    @property
    def side(self) -> Side:
        return self.roller

    @property
    def rule(self) -> RuleId:
        return self.cited

    @property
    def subject(self) -> Id | None:
        return self.who

    @property
    def question(self) -> str:
        whose = f" for {self.position.name(self.who)}" if self.who else ""
        return f"Roll {self.count}D{self.sides}{whose}"

    def candidates(self) -> Iterable[Answer]:
        return ()

    def _plan(self, answer: Answer) -> tuple[int, ...]:
        assert isinstance(answer, Faces)
        if len(answer.faces) != self.count:
            raise Refusal(self.rule, f"This roll takes {self.count} dice.")
        for face in answer.faces:
            if not 1 <= face <= self.sides:
                raise Refusal(self.rule, f"A D{self.sides} cannot show {face}.")
        return answer.faces


class Dice(Value, frozen=True):
    """Where a game's dice come from: those listed, and then the seed or else the players."""

    seed: int | None
    """None when the players roll real dice and type them in."""
    listed: tuple[int, ...] = ()
    """The game's first dice, in order."""

    def to_come(self, state: State) -> tuple[int, ...]:
        """The listed dice that have yet to be rolled."""
        return self.listed[state.dice_rolled :]

    def throw(self, throw: Throw) -> Faces | None:
        """The faces for a request, or None if there are none, or a listed one does not fit."""
        first = throw.position.state.dice_rolled
        numbers = range(first, first + throw.count)
        if self.seed is None and numbers.stop > len(self.listed):
            return None
        faces = Faces(throw.side, tuple(self._face(number, throw.sides) for number in numbers))
        return faces if not self.listed or throw.allows(faces) else None

    def _face(self, number: int, sides: int) -> int:
        if number < len(self.listed):
            return self.listed[number]
        # A hash, so that any die can be had without the ones before it, on any Python.
        digest = blake2b(f"{self.seed}:{number}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % sides + 1
