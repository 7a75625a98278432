"""Dice: the request for them, where their faces come from, and how a pool is read."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from hashlib import blake2b
from itertools import product

from game.rules.answers import Answer, Faces
from game.rules.decision import Decision
from game.rules.ids import Refusal, RuleId, declare_rule
from game.rules.kinds import RollPurpose
from game.rules.modifiers import NO_REROLLS, Rerolls
from game.rules.sides import Side
from game.rules.state import Id, State
from game.rules.wording import signed
from game.table.layout import Value

D6 = 6
D10 = 10
REROLL = declare_rule("skill.reroll")
LEAST_HIGH_FACE = 4
"""In a roll that is added up, a die below this counts as failed (`skill.reroll`)."""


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
    rerolls: Rerolls = NO_REROLLS
    skills: tuple[str, ...] = ()
    """The names of the skills that have changed it."""

    def __str__(self) -> str:
        return f"{self.dice if self.dice > 1 else ''}D6{signed(self.plus) if self.plus else ''}"

    def result(self, total: float) -> float:
        """What it comes to when its dice add up to a total. No distance is less than nothing."""
        return max(0.0, self.plus + total) if self.purpose.is_distance else self.plus + total

    @property
    def shortest(self) -> float:
        """The distance on the worst roll."""
        return self.result(self.dice)

    @property
    def longest(self) -> float:
        """The distance on the best roll."""
        return self.result(self.dice * D6)

    @property
    def mean(self) -> float:
        """The distance on average."""
        return _mean(self)

    def totals(self) -> Counter[int]:
        """In how many equally likely ways its dice make each total, re-rolls included."""
        ways: Counter[int] = Counter()
        for faces in product(range(1, D6 + 1), repeat=self.dice):
            again, kept = self.rerolls.split(faces, LEAST_HIGH_FACE)
            for total, some in _sums(len(again)).items():
                ways[sum(kept) + total] += some * D6 ** len(kept)
        return ways


@cache
def _sums(dice: int) -> Counter[int]:
    return Counter(map(sum, product(range(1, D6 + 1), repeat=dice)))


@lru_cache(maxsize=256)
def _mean(roll: DistanceRoll) -> float:
    totals = roll.totals()
    return sum(roll.result(total) * ways for total, ways in totals.items()) / totals.total()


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
    rerolls: Rerolls = NO_REROLLS
    """Those that will follow it. With any, a pool's ones matter too."""
    again: bool = False
    """Whether it is itself a re-roll."""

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
        return f"{'Re-roll' if self.again else 'Roll'} {self.count}D{self.sides}{whose}"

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
