"""How the dice fell, against what they would give on average. The chances are exact."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum

import numpy as np

from game.rules.dice import successes
from game.rules.events import Event
from game.rules.events.rounds import Rolled
from game.rules.kinds import RollPurpose
from game.rules.sides import Side

ORDINARY = 0.2
"""Dice are unremarkable if at least this share of games would be as far out, the same way."""
REMARKABLE = 0.05
RAREST = 1_000_000


class LuckMeasure(Enum):
    """What a roll is read for. Other rolls, such as an aimline's, are neither good nor bad."""

    SUCCESSES = "successes"
    INCHES = "inches"


@dataclass(frozen=True)
class Luck:
    """What some dice gave. Bonus sixes are left out, as they were never rolled."""

    dice: int
    got: int
    expected: float
    as_good: float
    """The chance of this much or more."""
    as_bad: float
    """The chance of this little or less."""

    @property
    def chance(self) -> float:
        """The chance of a result as far out, the same way."""
        return min(self.as_good, self.as_bad)

    @property
    def sentence(self) -> str:
        """How unusual that is for a game's dice."""
        if not self.dice:
            return "No dice were rolled in combat."
        if self.chance >= ORDINARY:
            return "Ordinary dice: nothing to thank or to blame."
        word, how = ("lucky", "well") if self.as_good < self.as_bad else ("unlucky", "badly")
        degree = "A little" if self.chance >= REMARKABLE else "Very"
        odds = round(1 / max(self.chance, 1 / RAREST))
        rough = round(odds, min(0, 2 - len(str(odds))))
        about = "about" if odds < RAREST else "under"
        return f"{degree} {word}: {about} 1 game in {rough:,} rolls this {how}."


def measure_of(event: Event) -> LuckMeasure | None:
    """What an event's dice are read for, if more of it is better for whoever rolled."""
    if not isinstance(event, Rolled) or not event.faces:
        return None
    if event.target is not None:
        # A hit in crossfire may land on friend or foe.
        return None if event.purpose is RollPurpose.CROSSFIRE else LuckMeasure.SUCCESSES
    return LuckMeasure.INCHES if event.purpose.is_distance else None


def side_luck(
    events: Iterable[Event], side: Side, measure: LuckMeasure = LuckMeasure.SUCCESSES
) -> Luck:
    """All of one side's dice of a kind."""
    rolls = (event for event in events if isinstance(event, Rolled) and event.side is side)
    return luck_of([rolled for rolled in rolls if measure_of(rolled) is measure])


def luck_of(rolls: Sequence[Rolled]) -> Luck:
    """Some rolls, taken together."""
    chances, got = np.ones(1), 0
    for rolled in rolls:
        worth = [_worth(face, rolled) for face in range(1, rolled.sides + 1)]
        one_die = np.bincount(worth) / rolled.sides
        for face in rolled.faces:
            chances = np.convolve(chances, one_die)
            got += _worth(face, rolled)
    return Luck(
        sum(len(rolled.faces) for rolled in rolls),
        got,
        float(chances @ np.arange(len(chances))),
        float(chances[got:].sum()),
        float(chances[: got + 1].sum()),
    )


def faces_shown(events: Iterable[Event], side: Side) -> Counter[int]:
    """How often each face came up in a side's pools."""
    rolls = (event for event in events if isinstance(event, Rolled) and event.side is side)
    return Counter(f for r in rolls if measure_of(r) is LuckMeasure.SUCCESSES for f in r.faces)


def _worth(face: int, rolled: Rolled) -> int:
    return face if rolled.target is None else successes([face], rolled.target)
