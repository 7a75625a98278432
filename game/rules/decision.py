"""A question that the rules put to one side."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from game.rules.answers import Answer, Ensoulable, Pass, SpotAnswer
from game.rules.destinations import Destinations
from game.rules.ids import Refusal, RuleId
from game.rules.position import Position
from game.rules.sides import Side
from game.rules.state import Id

Plan = TypeVar("Plan")


class DecisionOrigin(NamedTuple):
    """How a procedure came to a Decision, which is all that `Rerun` needs to play on from it."""

    start: Position
    procedure: Callable[..., Coroutine["AnyDecision", Any, object]]
    plans: tuple[object, ...] = ()
    """What its earlier Decisions were answered with."""

    def after(self, plan: object) -> "DecisionOrigin":
        """The origin of the next Decision."""
        return DecisionOrigin(self.start, self.procedure, (*self.plans, plan))


@dataclass
class Decision(ABC, Generic[Plan]):
    """Names the side that must decide, and judges any answer.

    Previews, scripts, bots and the controller all ask `check`, so they cannot disagree.
    """

    position: Position
    _allowed: dict[Answer, Plan] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )
    """The plans of the offers found legal, since the one that is chosen is asked for again."""
    origin: DecisionOrigin | None = field(default=None, init=False, repr=False, compare=False)
    """Set when a game puts it."""

    takes: ClassVar[tuple[type[Answer], ...]]
    """The kinds of answer that it has an opinion on, legal or not."""
    picks_a_miniature: ClassVar[bool] = False
    """Whether those answers say which miniature acts, so that a side cannot give one itself."""

    @property
    @abstractmethod
    def side(self) -> Side:
        """Who decides, which is not always whose turn it is."""

    @property
    @abstractmethod
    def rule(self) -> RuleId:
        """The rule that asks."""

    @property
    @abstractmethod
    def question(self) -> str:
        """What is asked, in a few words."""

    @abstractmethod
    def candidates(self) -> Iterable[Answer]:
        """The answers worth a look, legal or not, less their spots and Soul dice."""

    @abstractmethod
    def _plan(self, answer: Answer) -> Plan:
        """What an answer of a kind that it takes would set going. Raises Refusal."""

    @property
    def subject(self) -> Id | None:
        """The deciding side's miniature that this is about, if it is about one."""
        return None

    @property
    def decline(self) -> Answer | None:
        """The way to say no, if the choice is optional."""
        return None

    @property
    def destinations(self) -> Destinations | None:
        """Where the offer that names a spot may go, if there is such an offer."""
        return None

    def concerns(self, answer: Answer) -> bool:
        """Whether an answer is meant for this decision, be it legal or not."""
        if isinstance(answer, Pass):
            return answer.who == self.side and self.decline is not None
        if not isinstance(answer, self.takes):
            return False
        speaker = self.position.state.miniatures.get(answer.who)
        if speaker is None:
            return answer.who == self.side and not self.picks_a_miniature
        return speaker.side is self.side

    def plan(self, answer: Answer) -> Plan:
        """What the answer would set going. Raises Refusal if a rule forbids it."""
        if answer in self._allowed:
            return self._allowed[answer]
        if not self.concerns(answer):
            raise Refusal(self.rule, f"{self.side.label} must decide first: {self.question}")
        if isinstance(answer, Pass) and self.decline is not None:
            answer = self.decline
        return self._plan(answer)

    def check(self, answer: Answer) -> Plan | Refusal:
        """What the answer would set going, or why it is forbidden."""
        try:
            return self.plan(answer)
        except Refusal as refusal:
            return refusal

    def allows(self, offer: Answer) -> bool:
        """Whether an answer is legal, or would be with the right spot."""
        if isinstance(offer, SpotAnswer) and offer.to is None:
            return self.destinations is not None and self.destinations.some_spot is not None
        try:
            self._allowed[offer] = self.plan(offer)
        except Refusal:
            return False
        return True

    @cached_property
    def offers(self) -> tuple[Answer, ...]:
        """The legal answers, less their spots and Soul dice."""
        return tuple(self._legal())

    @cached_property
    def only_offer(self) -> Answer | None:
        """The one legal answer, Soul dice aside, if there is no other."""
        legal = self._legal()
        first = next(legal, None)
        return None if isinstance(first, SpotAnswer) or next(legal, None) is not None else first

    @property
    def forced(self) -> Answer | None:
        """The answer to give when there is no choice at all."""
        only = self.only_offer
        return None if isinstance(only, Ensoulable) and self.allows(only.ensouled()) else only

    def _legal(self) -> Iterator[Answer]:
        return filter(self.allows, self.candidates())


@dataclass
class MiniatureDecision(Decision[Plan]):
    """A question about one miniature, which its owner decides."""

    @property
    @abstractmethod
    def subject(self) -> Id:
        """The miniature."""

    @property
    def side(self) -> Side:
        return self.position[self.subject].side


AnyDecision = Decision[Any]
