"""What happened in one game, counted from its events."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from game.rules.core.combat import SOUL
from game.rules.events import Event
from game.rules.events.combat import Fell, SkillCast
from game.rules.events.fight_or_flight import FFGained
from game.rules.events.movement import ChargeDeclared, Fled
from game.rules.events.rounds import Rolled, RoundEnded
from game.rules.events.withdrawal import Withdrew
from game.rules.memories import Source
from game.rules.missions import mission_of
from game.rules.modules import position_of
from game.rules.sides import Side
from game.rules.state import Ending, State, Status


@dataclass
class SideCounts:
    """What one side did, and what befell it."""

    charges: int = 0
    flights: int = 0
    """From a Charge."""
    casts: Counter[str] = field(default_factory=Counter)
    """By id, of the skills that cost Soul dice."""
    sixes: int = 0
    """The Soul dice that it spent on them."""
    withdrawals: int = 0
    fall_backs: int = 0
    ff: Counter[Source] = field(default_factory=Counter)
    deaths: int = 0
    offered: Counter[str] = field(default_factory=Counter)
    """By verb, the reactions that it was offered along with another."""
    chosen: Counter[str] = field(default_factory=Counter)


@dataclass
class GameCounts:
    """Each side's counts, and how the lead went."""

    sides: dict[Side, SideCounts] = field(default_factory=lambda: {s: SideCounts() for s in Side})
    leaders: list[Side | None] = field(default_factory=list)
    """Who led after each round but the last, and then who won."""

    @property
    def flights(self) -> int:
        """From a Charge, by both sides."""
        return sum(side.flights for side in self.sides.values())

    @property
    def lead_changes(self) -> int:
        """How often the lead passed from one side to the other."""
        return sum(old is not new for old, new in pairwise(filter(None, self.leaders)))

    def leader_after(self, round: int) -> Side | None:
        """Who led then. None if nobody did, or the game went no further."""
        return self.leaders[round - 1] if round < len(self.leaders) else None

    def add_events(self, state: State, events: Iterable[Event]) -> None:
        """Count a whole game, from the state in which it started."""
        leaders = {}
        for event in events:
            state = event.apply(state)
            if isinstance(event, RoundEnded):
                leaders[event.round] = _leader(state)
            else:
                self._add(state, event)
        self.leaders = [leaders.get(round) for round in range(1, state.round)]
        self.leaders.append(None if state.outcome is None else state.outcome.winner)

    def _add(self, state: State, event: Event) -> None:
        match event:
            case ChargeDeclared():
                self.sides[state[event.who].side].charges += 1
            case Fled(under_fire=False):
                self.sides[state[event.who].side].flights += 1
            case SkillCast() if event.skill.cost:
                self.sides[state[event.who].side].casts[event.skill.id] += 1
            case Rolled() if SOUL in event.bonuses:
                self.sides[event.side].sixes += 1
            case Withdrew():
                self.sides[state[event.who].side].withdrawals += 1
                self.sides[state[event.who].side].fall_backs += event.guard is not None
            case FFGained():
                self.sides[state[event.who].side].ff[event.point.source] += 1
            case Fell(status=Status.DEAD):
                self.sides[state[event.who].side].deaths += 1


def _leader(state: State) -> Side | None:
    """Who would win if the game ended now. An edge in Wounds only breaks a tie, and is no lead."""
    outcome = mission_of(state).outcome(position_of(state))
    return None if outcome.ending is Ending.WOUNDS else outcome.winner
