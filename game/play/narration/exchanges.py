"""Groups events into exchanges: one miniature's turn with all that answers it, or a like event."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.play.narration import Sentence, sentence
from game.play.narration.clauses import Clause, clauses_of, joined
from game.rules.events import Event, rounds, withdrawal
from game.rules.kinds import RollPurpose
from game.rules.sides import Side
from game.rules.state import Miniature, Phase, State

_OPENERS = (
    rounds.StepBegan,
    rounds.Activated,
    rounds.Claimed,
    rounds.Deployed,
    rounds.GameEnded,
    withdrawal.Withdrew,
)


class ToldEvent(NamedTuple):
    """An event that the log has a sentence for."""

    moment: int
    """How many events have happened, this one included."""
    event: Event
    before: State
    sentence: Sentence


@dataclass(frozen=True)
class LoggedExchange:
    """Events that are told together. There is at least one."""

    told: tuple[ToldEvent, ...]

    @property
    def start(self) -> int:
        """The moment of its first event, which stays the same as it grows."""
        return self.told[0].moment

    @property
    def actor(self) -> Miniature | None:
        """Whoever's activation or withdrawal it is, as it stood beforehand."""
        _, event, before, _ = self.told[0]
        if isinstance(event, rounds.Activated | withdrawal.Withdrew):
            return before[event.who]
        return None

    @cached_property
    def side(self) -> Side | None:
        """The side that it is about."""
        sides = {each.sentence.side for each in self.told}
        return self.told[0].sentence.side if self.actor or len(sides) == 1 else None

    @cached_property
    def summary(self) -> str:
        """The short form: who did what to whom and what came of it, without the dice."""
        return joined(self._clauses) or self.told[-1].sentence.text

    @cached_property
    def headline(self) -> str:
        """The actor's chief deed, in a few words: whom it attacked, if it attacked anybody."""
        actor = self.actor
        own = [c for c in self._clauses if actor and c.who and c.who.id == actor.id]
        chief = (
            [c for c in own if c.target and c.target.side is not self.side] or own or self._clauses
        )
        return (joined(chief[:1]) or self.summary).removesuffix(".")

    @cached_property
    def _clauses(self) -> list[Clause]:
        return clauses_of((each.event, each.before) for each in self.told)


@dataclass(frozen=True)
class Story:
    """A game's exchanges so far. It is folded from events, as a state is."""

    closed: tuple[LoggedExchange, ...] = ()
    current: LoggedExchange | None = None
    moment: int = 0

    @property
    def exchanges(self) -> tuple[LoggedExchange, ...]:
        """All of them, oldest first."""
        return self.closed if self.current is None else (*self.closed, self.current)

    def after(self, event: Event, before: State) -> "Story":
        """The story once an event has happened, given the state before it."""
        closed, current, moment = self.closed, self.current, self.moment + 1
        if current is not None and _opens(event, current):
            closed, current = (*closed, current), None
        if (said := sentence(event, before)) is not None:
            earlier = () if current is None else current.told
            current = LoggedExchange((*earlier, ToldEvent(moment, event, before, said)))
        return Story(closed, current, moment)

    def told(self) -> Iterator[ToldEvent]:
        """The log in full."""
        return (each for exchange in self.exchanges for each in exchange.told)

    def last_move(self, now: State) -> LoggedExchange | None:
        """The latest move by the side whose turn it is not; between turns, by either side."""
        in_turn = now.phase is Phase.TURN and now.outcome is None
        sides = [now.turn.other] if in_turn else list(Side)
        return next((e for e in reversed(self.closed) if e.actor and e.side in sides), None)


def _opens(event: Event, current: LoggedExchange) -> bool:
    if isinstance(event, rounds.Rolled):
        # Withdrawals come before the initiative, in the same step.
        return event.purpose is RollPurpose.INITIATIVE and current.actor is not None
    return isinstance(event, _OPENERS)
