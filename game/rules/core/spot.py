"""Asking where a miniature goes, once the rules have said how far it may."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.rules.answers import Answer, GoTo, Stay
from game.rules.decision import AnyDecision, MiniatureDecision
from game.rules.destinations import ClearOfEnemies, Destinations
from game.rules.ids import RuleId
from game.rules.kinds import SpotKind
from game.rules.position import Position
from game.rules.state import Id
from game.table import Mover, Route

FollowUp = Callable[[Position], AnyDecision]
"""The Decision that follows a movement, given the position in which it ends."""


@dataclass
class ChooseSpot(MiniatureDecision[Route | None]):
    """Where to flee, withdraw or shoot from. With no legal spot, the miniature stays."""

    within: Destinations
    threat: Id | None = None
    """The enemy that the move is about."""
    chaser: Mover | None = None
    """A charger's second leg, which will follow."""
    optional: bool = False
    """Whether it may stay where it is, even on a spot that it could not choose."""
    follow_up: FollowUp | None = None
    """The pursuit or the shot that will follow, so that the odds of a spot can include it."""
    kind: SpotKind = SpotKind.OTHER

    takes = (GoTo, Stay)

    @property
    def subject(self) -> Id:
        return self.within.who

    @property
    def rule(self) -> RuleId:
        return self.within.rule

    @property
    def question(self) -> str:
        miniature = self.position[self.subject]
        return f"Place your {'fleeing ' if miniature.fleeing else ''}{miniature.name}"

    @property
    def destinations(self) -> Destinations | None:
        return None if self.within.some_spot is None else self.within

    @property
    def decline(self) -> Answer | None:
        return Stay(self.subject) if self.optional else None

    def concerns(self, answer: Answer) -> bool:
        return super().concerns(answer) and answer.who in (self.subject, self.side)

    def candidates(self) -> Iterable[Answer]:
        if self.destinations is None:
            return (Stay(self.subject),)
        return (GoTo(self.subject), Stay(self.subject)) if self.optional else (GoTo(self.subject),)

    def _plan(self, answer: Answer) -> Route | None:
        if isinstance(answer, GoTo):
            return self.within.route(answer.to, answer.via)
        if self.optional or self.destinations is None:
            return None
        return self.within.route(self.position[self.subject].centre)


def spot_for_skill(position: Position, mover: Mover, rule: RuleId) -> ChooseSpot:
    """Where a miniature goes that a skill moves or places, if anywhere."""
    clear = ClearOfEnemies(rule, "A skill cannot leave it touching an enemy.")
    spots = Destinations(position, mover, rule, (clear,))
    return ChooseSpot(position, spots, optional=True, kind=SpotKind.SKILL)
